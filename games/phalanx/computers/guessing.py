"""What a view leaves open: which of the unseen cards are in a hand, and which in the deck."""

from collections import Counter

from games.core.chance import Chance
from games.phalanx.data import DECK, Card
from games.phalanx.pieces import rival
from games.phalanx.state import Player, State
from games.phalanx.view import View


def unseen(view: View) -> Counter[Card]:
    return DECK - Counter(view.hand + view.face_up + view.discards + view.shown[rival(view.me)])


def hidden(view: View) -> int:
    """How many of the unseen cards the rival holds."""
    return view.hand_sizes[rival(view.me)] - len(view.shown[rival(view.me)])


def guess(view: View, chance: Chance) -> State:
    """A whole state that gives this view."""
    deck = sorted(unseen(view).elements())
    theirs = [*view.shown[rival(view.me)], *(chance.draw(deck) for _ in range(hidden(view)))]
    return State(
        field=view.field,
        players=[
            Player(list(view.hand) if seat == view.me else theirs, list(shown))
            for seat, shown in enumerate(view.shown)
        ],
        deck=deck,
        face_up=list(view.face_up),
        discards=list(view.discards),
        turn=view.waiting[0] if view.waiting else view.me,
        turns_played=view.turns_played,
        may_defer=view.may_defer,
        drawing=view.drawing,
        lull=view.lull,
        offer=view.offer,
        offered=view.offered,
        last_move=view.last_move,
        ending=view.ending,
        winners=view.winners,
    )

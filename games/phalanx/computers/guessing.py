"""What a view leaves open: which of the unseen cards are in a hand, and which in the deck."""

from collections import Counter
from collections.abc import Iterator

from games.core.chance import Chance
from games.phalanx.data import DECK, Card
from games.phalanx.pieces import rival
from games.phalanx.rules.imagining import imagined
from games.phalanx.state import State
from games.phalanx.view import View


def unseen(view: View) -> Counter[Card]:
    return DECK - Counter(view.hand + view.face_up + view.discards + view.shown[rival(view.me)])


def hidden(view: View) -> int:
    """How many of the unseen cards the rival holds."""
    return view.hand_sizes[rival(view.me)] - len(view.shown[rival(view.me)])


def guess(view: View, chance: Chance) -> State:
    """A whole state that gives this view, for the rival in `benchmarks/ismcts.py`."""
    state = imagined(view)
    state.deck = sorted(unseen(view).elements())
    theirs = state.players[rival(view.me)]
    theirs.hand = [*theirs.shown, *(chance.draw(state.deck) for _ in range(hidden(view)))]
    return state


def guessed_hands(view: View, chance: Chance) -> Iterator[tuple[Card, ...]]:
    """The rival's hand, sorted, without end. A few guesses show every card in its true share,
    because all the unseen cards are dealt before any is dealt again.
    """
    shown, cards, held = view.shown[rival(view.me)], sorted(unseen(view).elements()), hidden(view)
    while True:
        pile = chance.shuffled(cards)
        for _ in range(len(pile) // max(held, 1)):
            yield tuple(sorted([*shown, *(pile.pop() for _ in range(held))]))

"""A computer player that searches every move briefly, and the best few in depth."""

from collections import Counter
from collections.abc import Sequence

from games.core.chance import Chance
from games.phalanx.actions import Accept, Action, Advance, Discard, Draw, Manoeuvre, Move, Obstruct
from games.phalanx.computers.bitboard import ADVANCE, Bitboard
from games.phalanx.computers.evaluation import SECRECY, UNIT, VARIETY, bonus
from games.phalanx.computers.guessing import unseen
from games.phalanx.computers.planning import HandOdds, search
from games.phalanx.computers.threats import rivals_odds
from games.phalanx.data import CITY_STATES, OBSTACLE, PATH_CARDS, Card
from games.phalanx.geometry import distance
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after, has_won, manoeuvres
from games.phalanx.view import View

# The search's effort for every move, and for those on the shortlist.
QUICK_EFFORT = 1
FULL_EFFORT = 100
SHORTLIST = 10
FAR_OBSTACLES = 6
"""How many obstacle sites are tried, apart from those near its own city-state."""

FACE_UP_ODDS = 0.5
"""How often a face-up card is there to be had when it is wanted."""


def strong(view: View, chance: Chance, budget: int = FULL_EFFORT) -> Action:
    field, seat = view.field, view.me
    draws = _draws(view)
    theirs = HandOdds(rivals_odds(view), draws)
    if view.drawing:
        return Draw(_pick(view, draws, theirs))
    mine = _odds_of(view.hand, draws)
    options = chance.shuffled(manoeuvres(field, seat, view.hand))
    fields = {option: after(field, seat, option) for option in _candidates(view, options)}
    for option, then in fields.items():
        if has_won(then, seat, view.beaten_at):
            return option
    bitboards = {
        option: Bitboard.of(then, rival(seat), view.beaten_at) for option, then in fields.items()
    }

    def worth(option: Manoeuvre, effort: int) -> float:
        reply = search(bitboards[option], theirs, mine.after(_card(option)), effort)
        return bonus(view, option) - reply

    shortlist = sorted(bitboards, key=lambda option: -worth(option, QUICK_EFFORT))[:SHORTLIST]
    searched = {option: worth(option, budget) for option in shortlist}
    if view.offer == rival(seat) and max(searched.values(), default=-UNIT) <= -UNIT:
        return Accept()
    return max(searched, key=searched.__getitem__) if searched else Discard(view.hand[0])


def _candidates(view: View, options: Sequence[Manoeuvre]) -> list[Manoeuvre]:
    home = CITY_STATES[view.me]
    sites = [option for option in options if isinstance(option, Obstruct)]
    near = {site.to: site for site in sites if distance(site.to, home) <= 2}
    marches = [option for option in options if not isinstance(option, Obstruct)]
    return [*marches, *near.values(), *sites[:FAR_OBSTACLES]]


def _card(option: Manoeuvre) -> Card:
    match option:
        case Move(card):
            return card
        case Advance():
            return ADVANCE
        case Obstruct():
            return OBSTACLE


def _pick(view: View, draws: dict[Card, float], theirs: HandOdds) -> Card | None:
    bitboard = Bitboard.of(view.field, rival(view.me), view.beaten_at)

    def worth(hand: Sequence[Card]) -> float:
        paths = len(set(hand) - {OBSTACLE})
        return VARIETY * paths - search(bitboard, theirs, _odds_of(hand, draws), FULL_EFFORT)

    deck = unseen(view)
    worths = {card: worth([*view.hand, card]) for card in dict.fromkeys([*deck, *view.face_up])}
    blind = sum(worths[card] * copies for card, copies in deck.items()) / deck.total()
    best = max(view.face_up, key=worths.__getitem__)
    return best if worths[best] > blind + SECRECY else None


def _odds_of(hand: Sequence[Card], draws: dict[Card, float]) -> HandOdds:
    held = Counter(hand)
    return HandOdds({card: held[card] for card in PATH_CARDS}, draws)


def _draws(view: View) -> dict[Card, float]:
    """The chance that a draw brings each card, if about half of all draws are blind."""
    deck = unseen(view)
    return {
        card: FACE_UP_ODDS if card in view.face_up else deck[card] / deck.total() / 2
        for card in PATH_CARDS
    }

"""A computer player that glances at every move, and follows the fights of the best few."""

from collections import Counter
from collections.abc import Sequence

from games.core.chance import Chance
from games.phalanx.actions import Accept, Action, Advance, Discard, Draw, Manoeuvre, Move, Obstruct
from games.phalanx.components import CITY_STATES, OBSTACLE, PATH_CARDS, Card
from games.phalanx.field import rival
from games.phalanx.foresight import UNIT, Holding, foresee
from games.phalanx.guessing import unseen
from games.phalanx.manoeuvres import after, has_won, manoeuvres
from games.phalanx.sketch import ADVANCE, Sketch
from games.phalanx.squares import distance
from games.phalanx.threats import rivals_odds
from games.phalanx.view import View

# Efforts: for every move, and for those on the shortlist.
GLANCE = 1
STUDY = 100
SHORTLIST = 10
FAR_OBSTACLES = 6
"""How many obstacle sites are tried, apart from those on the roads to its own city-state."""

FACE_UP_ODDS = 0.5
"""How often a face-up card is there to be had when it is wanted."""

# In hundredths of a unit.
VARIETY = 6
"""Each different path in the hand."""
SECRECY = 2
RESTLESSNESS = 0.35
"""A step forward, for each turn of the lull."""


def strong(view: View, chance: Chance) -> Action:
    field, seat = view.field, view.me
    draws = _draws(view)
    theirs = Holding(rivals_odds(view), draws)
    if view.drawing:
        return Draw(_pick(view, draws, theirs))
    mine = _holding(view.hand, draws)
    options = chance.shuffled(manoeuvres(field, seat, view.hand))
    fields = {option: after(field, seat, option) for option in _worth_a_glance(view, options)}
    for option, then in fields.items():
        if has_won(then, seat):
            return option
    sketches = {option: Sketch.of(then, rival(seat)) for option, then in fields.items()}

    def worth(option: Manoeuvre, effort: int) -> float:
        reply = foresee(sketches[option], theirs, mine.after(_card(option)), effort)
        return _taste(view, option) - reply

    shortlist = sorted(sketches, key=lambda option: -worth(option, GLANCE))[:SHORTLIST]
    studied = {option: worth(option, STUDY) for option in shortlist}
    if view.offer == rival(seat) and max(studied.values(), default=-UNIT) <= -UNIT:
        return Accept()
    return max(studied, key=studied.__getitem__) if studied else Discard(view.hand[0])


def _worth_a_glance(view: View, options: Sequence[Manoeuvre]) -> list[Manoeuvre]:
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


def _taste(view: View, option: Manoeuvre) -> float:
    """What the search does not see: the hand that is left, and the draw that a lull brings."""
    card = _card(option)
    goal = CITY_STATES[rival(view.me)]
    match option:
        case Move(_, unit, to):
            steps = distance(unit, goal) - distance(to, goal)
            return RESTLESSNESS * view.lull * steps + VARIETY * (view.hand.count(card) > 1)
        case Advance(units):
            return RESTLESSNESS * view.lull * len(units)
        case Obstruct():
            return VARIETY * view.hand.count(card)


def _pick(view: View, draws: dict[Card, float], theirs: Holding) -> Card | None:
    sketch = Sketch.of(view.field, rival(view.me))

    def worth(hand: Sequence[Card]) -> float:
        paths = len(set(hand) - {OBSTACLE})
        return VARIETY * paths - foresee(sketch, theirs, _holding(hand, draws), STUDY)

    deck = unseen(view)
    worths = {card: worth([*view.hand, card]) for card in dict.fromkeys([*deck, *view.face_up])}
    blind = sum(worths[card] * copies for card, copies in deck.items()) / deck.total()
    best = max(view.face_up, key=worths.__getitem__)
    return best if worths[best] > blind + SECRECY else None


def _holding(hand: Sequence[Card], draws: dict[Card, float]) -> Holding:
    held = Counter(hand)
    return Holding({card: held[card] for card in PATH_CARDS}, draws)


def _draws(view: View) -> dict[Card, float]:
    """The chance that a draw brings each card, if about half of all draws are blind."""
    deck = unseen(view)
    return {
        card: FACE_UP_ODDS if card in view.face_up else deck[card] / deck.total() / 2
        for card in PATH_CARDS
    }

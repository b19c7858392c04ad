"""What would come of a choice, in a few words."""

from collections.abc import Iterable, Iterator

from games.core.chance import Chance
from games.core.words import listed
from games.phalanx.actions import Manoeuvre, Move
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.flow import apply
from games.phalanx.rules.imagining import imagined
from games.phalanx.rules.manoeuvres import after, captured, has_won
from games.phalanx.rules.marching import moves
from games.phalanx.view import View
from games.phalanx.words import span

WINS = "🏆"
CAPTURES = "⚔️"
VICTORY = "Wins the game"
DRAWN = "Ends the game drawn"

_NO_DICE = Chance(b"")
"""A manoeuvre draws no card."""


def of_manoeuvre(view: View, manoeuvre: Manoeuvre) -> str:
    state = imagined(view)
    apply(state, view.me, manoeuvre, _NO_DICE)
    if state.ending:
        return VICTORY if state.winners else DRAWN
    taken = captured(view.field, state.field, view.me)
    outcomes = [f"captures on {listed(taken)}"] if taken else []
    return ", ".join([*outcomes, *_phalanx_changes(view, state.field)]).capitalize()


def _phalanx_changes(view: View, then: Field) -> Iterator[str]:
    enemy = rival(view.me)
    if len(then.phalanxes(enemy)) < len(view.field.phalanxes(enemy)):
        yield "breaks their phalanx"
    old, new = view.field.phalanxes(view.me), then.phalanxes(view.me)
    formed = [row for row in new if not any(set(row) <= set(earlier) for earlier in old)]
    if sum(map(len, new)) < sum(map(len, old)):
        yield f"{'breaks' if len(new) < len(old) else 'shortens'} your phalanx"
    if formed:
        yield f"makes a phalanx on {listed(map(span, formed))}"


def of_units(view: View, only_moves: Iterable[Move]) -> str:
    """For the end of a prompt. A unit with one place to go moves at a tap, with no preview."""
    standing = len(view.field.phalanxes(view.me))
    units = [
        move.unit
        for move in only_moves
        if len(after(view.field, view.me, move).phalanxes(view.me)) < standing
    ]
    return f" Moving {listed(units, 'or')} breaks your phalanx." if units else ""


def of_card(view: View, card: Card, can: str = "Can") -> str:
    """The best that it can do as the field stands."""
    options = [] if card == OBSTACLE else list(moves(view.field, view.me, card))
    fields = [after(view.field, view.me, move) for move in options]
    if any(has_won(field, view.me, view.beaten_at) for field in fields):
        return f"{can} win the game"
    targets = {square for field in fields for square in captured(view.field, field, view.me)}
    return f"{can} capture on {listed(sorted(targets), 'or')}" if targets else ""


def of_drawing(view: View, card: Card) -> str:
    """Only a threat, because the rival moves before the card can be played."""
    return of_card(view, card, "Threatens to")


def badge(view: View, options: Iterable[Move]) -> str:
    """A sign for the best of some moves, short enough for a button."""
    fields = [after(view.field, view.me, move) for move in options]
    if any(has_won(field, view.me, view.beaten_at) for field in fields):
        return WINS
    return CAPTURES if any(captured(view.field, field, view.me) for field in fields) else ""

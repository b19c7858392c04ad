"""What would come of a choice, in a few words."""

from collections.abc import Iterable

from games.core.words import listed
from games.phalanx.actions import Manoeuvre, Move
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after, captured, has_won
from games.phalanx.rules.marching import moves
from games.phalanx.view import View
from games.phalanx.words import span

WINS = "🏆"
CAPTURES = "⚔️"


def of_manoeuvre(view: View, manoeuvre: Manoeuvre) -> str:
    seat, before = view.me, view.field
    then = after(before, seat, manoeuvre)
    if has_won(then, seat):
        return "Wins the game"
    outcomes = []
    if taken := captured(before, then, seat):
        outcomes.append(f"captures on {listed(taken)}")
    if len(then.phalanxes(rival(seat))) < len(before.phalanxes(rival(seat))):
        outcomes.append("breaks their phalanx")
    old, new = before.phalanxes(seat), then.phalanxes(seat)
    if len(new) < len(old) and sum(map(len, new)) < sum(map(len, old)):
        outcomes.append("breaks your phalanx")
    elif formed := [span(row) for row in new if row not in old]:
        outcomes.append(f"phalanx on {listed(formed)}")
    return ", ".join(outcomes).capitalize()


def of_card(view: View, card: Card) -> str:
    """The best that it can do as the field stands."""
    options = [] if card == OBSTACLE else list(moves(view.field, view.me, card))
    if badge(view, options) == WINS:
        return "Can win the game"
    targets = sorted({move.to for move in options} & view.field.armies[rival(view.me)])
    return f"Can capture on {listed(targets, 'or')}" if targets else ""


def badge(view: View, options: Iterable[Move]) -> str:
    """A sign for the best of some moves, short enough for a button."""
    fields = [after(view.field, view.me, move) for move in options]
    if any(has_won(field, view.me) for field in fields):
        return WINS
    return CAPTURES if any(captured(view.field, field, view.me) for field in fields) else ""

"""The board as text."""

from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.phalanx.data import CITY_STATES, OBSTACLES, QUICK_CAPTURES, UNITS
from games.phalanx.moves.summaries import headline
from games.phalanx.pieces import rival
from games.phalanx.rules.flow import verdict
from games.phalanx.state import LastMove
from games.phalanx.view import View
from games.phalanx.words import manoeuvring, span


def position(view: View) -> str:
    lines = [verdict(view.ending, view.winners) if view.ending else f"{headline(view)}."]
    lines += [f"{who(seat)} is up." for seat in view.waiting]
    lines += [_side(view, seat) for seat in range(len(view.field.armies))]
    lines.append(f"Obstacles: {' '.join(sorted(view.field.obstacles)) or 'none'}.")
    lines.append(f"Face up: {', '.join(view.face_up)}.")
    if view.last_move:
        lines.append(f"Last move: {caption(view.last_move)}.")
    return "\n".join([*lines, supplies(view)])


def caption(move: LastMove) -> str:
    did = manoeuvring(move.manoeuvre, move.captured) if move.manoeuvre else "discards a card"
    return f"{who(move.seat)} {did}"


def supplies(view: View) -> str:
    spare = counted(OBSTACLES - len(view.field.obstacles), "obstacle")
    return f"Deck {view.deck_size} · {spare} to place"


def standing(view: View, seat: Seat, *, brief: bool = False) -> str:
    """Its units, or in a quick game its captures. One advance may make more than it needs."""
    if not view.beaten_at:
        return counted(len(view.field.armies[seat]), "unit")
    made = min(UNITS - len(view.field.armies[rival(seat)]), QUICK_CAPTURES)
    return f"{made}/{QUICK_CAPTURES}" if brief else f"{made} of {QUICK_CAPTURES} captures"


def _side(view: View, seat: Seat) -> str:
    units = " ".join(sorted(view.field.armies[seat])) or "no units"
    text = f"{who(seat)}, defending {CITY_STATES[seat]}: {units}."
    if view.beaten_at:
        text += f" Has made {standing(view, seat)}."
    if rows := view.field.phalanxes(seat):
        text += f" Phalanx on {listed(map(span, rows))}."
    return f"{text} Holds {tallied(view.shown[seat])}." if view.shown[seat] else text

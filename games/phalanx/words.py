"""Rows of units and manoeuvres in words."""

from games.core.words import listed
from games.phalanx.actions import Advance, Manoeuvre, Move, Obstruct
from games.phalanx.data import Square
from games.phalanx.pieces import Row


def span(row: Row) -> str:
    return f"{row[0]}–{row[-1]}"


def manoeuvring(manoeuvre: Manoeuvre, captured: tuple[Square, ...]) -> str:
    """What its maker does, as the rest of a sentence."""
    taking = f", capturing on {listed(captured)}" if captured else ""
    match manoeuvre:
        case Move(card, unit, to):
            return f"moves {unit} to {to} with {card}{' and captures' if captured else ''}"
        case Advance(units):
            return f"advances {span(units)}{taking}"
        case Obstruct(to, lifted):
            if lifted:
                return f"moves an obstacle from {lifted} to {to}"
            return f"puts an obstacle on {to}"

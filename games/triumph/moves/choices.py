"""How units, players and cards are offered in a question."""

from msgspec import structs

from games.core.ask import Choice
from games.core.seats import Seat, who
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Held
from games.triumph.words import aim_of, held_name


def for_own(unit: Unit, preview: str) -> Choice:
    return Choice(unit.hex, f"{unit.kind} {unit.hex}", preview)


def for_target(unit: Unit, preview: str) -> Choice:
    return Choice(unit.hex, f"{unit.title} {unit.hex}", preview)


def for_seat(seat: Seat, preview: str) -> Choice:
    return Choice(f"seat-{seat}", who(seat), preview)


def for_held(held: Held, preview: str) -> Choice:
    return Choice(f"{held.card}/{_holding(held)}", held_name(held), preview)


def for_order(old: Held, new: Held) -> Choice:
    if new == structs.replace(old, kept=True):
        return Choice("keep", "Keep", aliases=("anyone",) if new.armed else ())
    if new.armed:
        return Choice(_holding(new), f"Arm against {aim_of(new)}")
    return Choice("plain", "Disarm" if old.armed else "Let go", aliases=("disarm", "let go"))


def _holding(held: Held) -> str:
    if held.armed:
        if not held.kept:
            return "armed"
        return "anyone" if held.against is None else f"seat-{held.against}"
    return "keep" if held.kept else "plain"

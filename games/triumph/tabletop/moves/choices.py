"""The questions that ask for a player or a unit."""

from collections.abc import Callable, Sequence

from games.core.ask import Ask, Choice, allowed
from games.core.seats import Seat, who
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.view import View


def for_player(seat: Seat) -> Choice:
    return Choice(f"seat-{seat}", who(seat))


def ask_player(
    view: View, ask: Ask, name: str, prompt: str, why_not: Callable[[Seat], str | None] = allowed
) -> Seat:
    return ask.one(name, prompt, view.seats, for_player, why_not)


def ask_unit(view: View, ask: Ask, prompt: str, why_not: Callable[[Unit], str | None]) -> Unit:
    """Without previews, so that up to 20 units are buttons."""
    return ask.one("unit", prompt, _distinct(view), _for_unit, why_not)


def _distinct(view: View) -> Sequence[Unit]:
    """Of units that are alike in every way, one stands for all."""
    alike = {(u.owner, u.name, u.points, u.fall): u for u in reversed(view.units.values())}
    return sorted(alike.values(), key=lambda unit: (unit.owner == view.active, unit.number))


def _for_unit(unit: Unit) -> Choice:
    aliases = unit.name, f"{who(unit.owner)} {unit.name}"
    return Choice(f"unit-{unit.number}", f"{unit.title} · {unit.points}", aliases=aliases)

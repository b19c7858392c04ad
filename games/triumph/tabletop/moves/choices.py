"""The questions that ask for a player or a unit, and the values of a turn's steps."""

from collections.abc import Callable, Sequence
from itertools import filterfalse

from games.core.ask import Ask, Choice, allowed
from games.core.seats import Seat, who
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.rules.phases import coming
from games.triumph.tabletop.view import View


def stamped(view: View, value: str) -> str:
    """It names the moment, so two people who tap together move the turn on only once."""
    return f"{value}-{view.moment}-{(coming(view) or view.phase).title}"


def for_player(seat: Seat) -> Choice:
    return Choice(f"seat-{seat}", who(seat))


def ask_player(
    view: View, ask: Ask, name: str, prompt: str, why_not: Callable[[Seat], str | None] = allowed
) -> Seat:
    return ask.one(name, prompt, view.seats, for_player, why_not)


def ask_unit(view: View, ask: Ask, prompt: str, why_not: Callable[[Unit], str | None]) -> Unit:
    """Without previews, so that up to 20 units are buttons."""
    units = _distinct(view)
    numbers: dict[str, list[int]] = {}
    for unit in filterfalse(why_not, units):
        numbers.setdefault(_label(unit), []).append(unit.number)

    def describe(unit: Unit) -> Choice:
        """Units that differ only in how they fell are told apart by a count."""
        earlier = sum(number < unit.number for number in numbers.get(_label(unit), ()))
        label = _label(unit)
        if earlier and not why_not(unit):
            label += f" ({earlier + 1})"
        aliases = unit.name, f"{who(unit.owner)} {unit.name}"
        return Choice(f"unit-{unit.number}", label, aliases=aliases)

    return ask.one("unit", prompt, units, describe, why_not)


def _distinct(view: View) -> Sequence[Unit]:
    """Of units that are alike in every way, one stands for all."""
    alike = {(u.owner, u.name, u.points, u.fall): u for u in reversed(view.units.values())}
    return sorted(alike.values(), key=lambda unit: (unit.owner == view.active, unit.number))


def _label(unit: Unit) -> str:
    return f"{unit.title} · {unit.points}"

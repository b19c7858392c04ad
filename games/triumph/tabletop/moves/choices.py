"""The questions that ask for a player or a unit, and the values of a turn's steps."""

from collections.abc import Callable, Sequence

from games.core.ask import Ask, Choice, allowed
from games.core.seats import Seat, who
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.record import Moment
from games.triumph.tabletop.rules.phases import coming
from games.triumph.tabletop.view import View
from games.triumph.tabletop.words import when


def stamped(view: View, value: str) -> str:
    """It names the moment, so two people who tap together move the turn on only once."""
    return f"{value}-{view.steps}-{(coming(view) or view.phase).title}"


def for_player(seat: Seat) -> Choice:
    return Choice(f"seat-{seat}", who(seat))


def for_moment(view: View, latest_first: Sequence[Moment], moment: Moment) -> Choice:
    """A phase's bare name means the latest of that name."""
    latest = next(each for each in latest_first if each.phase is moment.phase)
    label = when(moment, view.turns, len(view.players))
    aliases = (moment.phase.title,) if moment == latest else ()
    return Choice(f"{moment.turn}-{moment.phase.title}", label, aliases=aliases)


def ask_player(
    view: View, ask: Ask, name: str, prompt: str, why_not: Callable[[Seat], str | None] = allowed
) -> Seat:
    return ask.one(name, prompt, view.seats, for_player, why_not)


def ask_unit(
    view: View, ask: Ask, prompt: str, why_not: Callable[[Unit], str | None], name: str = "unit"
) -> Unit:
    """Without previews, so that up to 20 units are buttons."""

    def describe(unit: Unit) -> Choice:
        aliases = unit.name, f"{who(unit.owner)} {unit.name}"
        return Choice(f"unit-{unit.number}", _label(view, unit), aliases=aliases)

    return ask.one(name, prompt, _distinct(view), describe, why_not)


def ask_moment(
    view: View, ask: Ask, why_not: Callable[[Moment | None], str | None] = allowed
) -> Moment | None:
    moments = view.moments()

    def describe(moment: Moment | None) -> Choice:
        if moment is None:
            return Choice("unknown", "Not known: no bonus", aliases=("unknown", "none"))
        return for_moment(view, moments, moment)

    prompt = "In which phase was it? That decides the bonus."
    return ask.one("phase", prompt, [None, *moments], describe, why_not)


def like_units(view: View, unit: Unit) -> list[Unit]:
    """Those of its roster with its name and points, itself included."""
    roster = view.roster(unit.owner)
    return [each for each in roster if (each.name, each.points) == (unit.name, unit.points)]


def _distinct(view: View) -> Sequence[Unit]:
    """Of like units that still stand, the first is offered for them all."""
    fallen = [view.units[number] for number in view.falls]
    standing = {
        (unit.owner, unit.name, unit.points): unit
        for unit in reversed(view.units.values())
        if unit.number not in view.falls
    }
    units = [*fallen, *standing.values()]
    return sorted(units, key=lambda unit: (unit.owner == view.active, unit.number))


def _label(view: View, unit: Unit) -> str:
    """Like units are numbered, so that the button for the next is not taken for the last."""
    like = like_units(view, unit)
    if len(like) > 1 and any(each.number in view.falls for each in like):
        return f"{unit.title} #{like.index(unit) + 1} · {unit.points}"
    return f"{unit.title} · {unit.points}"

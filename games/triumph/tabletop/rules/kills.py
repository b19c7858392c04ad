"""Recording what earns coins during a turn: a unit destroyed, and a laurel."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.printed.pieces import Phase, Scenario
from games.triumph.printed.rules.paychests import pay_bounty, pay_laurel
from games.triumph.tabletop.actions import Kill, Laurel
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.record import Fall, Feat
from games.triumph.tabletop.rules.mustering import why_not_scorekeeper
from games.triumph.tabletop.rules.phases import why_no_turn
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def likely_slayers(view: View, owner: Seat) -> list[Seat]:
    """Who has fought this player's units in this phase or, for Battleshock, in this turn."""
    foes = view.foes if view.phase is Phase.BATTLESHOCK else [view.enemy]
    if owner == view.active:
        return [foe for foe in foes if foe is not None]
    return [view.active] if owner in foes and view.active is not None else []


def why_not_alive(view: View, number: int) -> str | None:
    if number not in view.units:
        return "That unit is on no roster."
    if fall := view.falls.get(number):
        return f"That unit is already recorded as destroyed by {who(fall.slayer)}."
    return None


def why_not_slayer(view: View, unit: Unit, slayer: Seat) -> str | None:
    return None if slayer in view.rivals_of(unit.owner) else "A bounty goes to an opponent."


def why_not_victim(view: View, unit: Unit) -> str | None:
    """Any rival may claim one of the active player's units, since a neutral's card can kill."""
    if reason := why_no_turn(view) or why_not_alive(view, unit.number):
        return reason
    if unit.owner == view.seat:
        return "A kill is recorded by whoever made it, or by the scorekeeper."
    if unit.owner == view.active and not view.keeps_score:
        return None
    if view.turn_is_fresh:
        return "The Hero phase has no enemy yet."
    if not likely_slayers(view, unit.owner):
        return "That unit is neutral, and cannot be attacked."
    if not view.keeps_score and view.seat != view.active:
        return "In another player’s turn you can destroy only that player’s units."
    return None


def why_not_kill(view: View, action: Kill) -> str | None:
    return (
        why_not_alive(view, action.unit)
        or why_not_victim(view, view.units[action.unit])
        or why_not_slayer(view, view.units[action.unit], action.slayer)
        or why_not_for(view, action.slayer)
    )


def kill(state: State, _seat: Seat, action: Kill, _chance: Chance) -> Iterator[Event]:
    unit = state.units[action.unit]
    state.kills += 1
    state.record.append(Fall(state.now, state.kills, unit.number, action.slayer))
    yield pay_bounty(state.printed, action.slayer, unit.title, unit.points)


def why_not_for(view: View, earner: Seat) -> str | None:
    if earner not in view.seats:
        return "There is no such player."
    if earner != view.seat and why_not_scorekeeper(view):
        return "Only the scorekeeper records another player’s earnings."
    return None


def why_no_laurel(view: View) -> str | None:
    if view.scenario is not Scenario.BLOOD:
        return f"Laurels are earned only in {Scenario.BLOOD.full_name}."
    return None if view.round else why_no_turn(view)


def why_not_laurel(view: View, action: Laurel) -> str | None:
    return why_no_laurel(view) or why_not_for(view, action.earner)


def laurel(state: State, _seat: Seat, action: Laurel, _chance: Chance) -> Iterator[Event]:
    state.record.append(Feat(state.now, action.earner))
    return pay_laurel(state.printed, action.earner, "a feat of arms")

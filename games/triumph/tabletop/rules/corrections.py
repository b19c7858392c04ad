"""The scorekeeper's ways of correcting a mistake. Each is logged with its reason."""

from collections import Counter
from collections.abc import Iterator, Mapping

from msgspec import structs

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.printed.data import Token
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import turns
from games.triumph.printed.rules.paychests import bonus_earners, bounty, pay
from games.triumph.tabletop.actions import Adjust, LateKill, Revive, SetPhase, StrikeOff
from games.triumph.tabletop.events import Corrected
from games.triumph.tabletop.pieces import Fall
from games.triumph.tabletop.rules.kills import why_not_alive, why_not_for, why_not_slayer
from games.triumph.tabletop.rules.phases import why_no_turn
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_not_adjust(view: View, action: Adjust) -> str | None:
    if not action.amount or action.amount % Token.BRASS:
        return f"Coins come in multiples of {Token.BRASS.value}."
    if reason := why_not_for(view, action.player):
        return reason
    paychest = view.players[action.player].paychest
    return f"{who(action.player)} has {paychest}." if paychest + action.amount < 0 else None


def adjust(state: State, _seat: Seat, action: Adjust, _chance: Chance) -> Iterator[Event]:
    yield _settle(state, "corrects a Paychest", action.note, {action.player: action.amount})


def why_not_revive(view: View, action: Revive) -> str | None:
    unit = view.units.get(action.unit)
    return None if unit and unit.fall else "That unit has not been destroyed."


def revive(state: State, _seat: Seat, action: Revive, _chance: Chance) -> Iterator[Event]:
    """The bounty goes back, and the bonus of the kill's phase is worked out afresh."""
    unit = state.units[action.unit]
    fall = unit.fall
    assert fall
    gains = Counter({fall.slayer: -fall.bounty})
    earned = _bonuses(state, fall.moment)
    state.units[unit.number] = structs.replace(unit, fall=None)
    state.fallen = tuple(number for number in state.fallen if number != unit.number)
    if fall.moment == state.moment:
        state.printed.players[fall.slayer].slain -= unit.points
        state.spoils = None
    elif fall.moment is not None:
        gains.subtract(earned)
        gains.update(_bonuses(state, fall.moment))
    yield _settle(state, f"takes back the kill of {unit.title}", action.note, gains)


def why_not_late_kill(view: View, action: LateKill) -> str | None:
    reason = why_not_alive(view, action.unit)
    return reason or why_not_slayer(view, view.units[action.unit], action.slayer)


def late_kill(state: State, _seat: Seat, action: LateKill, _chance: Chance) -> Iterator[Event]:
    unit = state.units[action.unit]
    fall = Fall(action.slayer, bounty(unit.points, state.printed.round_down), None)
    state.units[unit.number] = structs.replace(unit, fall=fall)
    state.fallen += (unit.number,)
    what = f"records the missed kill of {unit.title}"
    yield _settle(state, what, action.note, {fall.slayer: fall.bounty})


def why_not_strike_off(view: View, action: StrikeOff) -> str | None:
    return why_not_alive(view, action.unit)


def strike_off(state: State, _seat: Seat, action: StrikeOff, _chance: Chance) -> Iterator[Event]:
    yield Corrected(f"strikes {state.units.pop(action.unit).title} off the roster", action.note)


def why_not_set_phase(view: View, action: SetPhase) -> str | None:
    if reason := why_no_turn(view):
        return reason
    if action.enemy is None:
        return None if action.phase is Phase.BATTLESHOCK else "That phase needs an enemy."
    return turns.why_not_enemy(action.enemy, view.rivals_of(view.active), action.phase, ())


def set_phase(state: State, _seat: Seat, action: SetPhase, _chance: Chance) -> Iterator[Event]:
    """Nobody rolls, and no bonus is paid or taken back."""
    state.printed.phase, state.printed.enemy = action.phase, action.enemy
    state.stopped_for = ()
    against = ""
    if action.enemy is not None:
        state.enemies[action.phase] = action.enemy
        against = f", against {who(action.enemy)}"
    yield Corrected(f"sets the turn to its {action.phase.title} phase{against}", action.note)


def _bonuses(state: State, moment: int | None) -> dict[Seat, int]:
    slain = [0 for _ in state.printed.seats]
    for unit in state.units.values():
        if unit.fall and unit.fall.moment == moment:
            slain[unit.fall.slayer] += unit.points
    return dict.fromkeys(bonus_earners(slain), Token.BRASS.value)


def _settle(state: State, what: str, note: int, gains: Mapping[Seat, int]) -> Corrected:
    """Coins that have been spent cannot be taken back: no Paychest goes below 0."""
    paid = [(seat, max(gain, -state.printed.paychests[seat])) for seat, gain in gains.items()]
    for seat, gain in paid:
        pay(state.printed, seat, gain)
    return Corrected(what, note, tuple(paid))

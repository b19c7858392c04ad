"""The scorekeeper's ways of correcting a mistake. Each is logged with its reason.

A correction changes the record, and everyone's coins are then worked out from it again.
"""

from collections.abc import Iterator

from msgspec import structs

from games.core.chance import Chance
from games.core.events import Event, Points
from games.core.referees import Worded
from games.core.seats import Seat, who
from games.triumph.printed.data import Token
from games.triumph.printed.events import earnings
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import turns
from games.triumph.printed.rules.paychests import pay
from games.triumph.tabletop.actions import (
    Adjust,
    Amend,
    LateKill,
    Revive,
    SetPhase,
    StrikeOff,
    WrongAdjust,
    WrongLaurel,
)
from games.triumph.tabletop.books import CORRECTIONS, books, recount
from games.triumph.tabletop.events import Corrected
from games.triumph.tabletop.pieces import Shown
from games.triumph.tabletop.record import Fall, Feat, Item, Moment, Payment, Purse, Revived
from games.triumph.tabletop.rules.kills import why_not_alive, why_not_for, why_not_slayer
from games.triumph.tabletop.rules.phases import why_no_turn
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View
from games.triumph.tabletop.words import when


def why_not_adjust(view: View, action: Adjust) -> str | None:
    if not action.amount or action.amount % Token.BRASS:
        return f"Coins come in multiples of {Token.BRASS.value}."
    return why_not_for(view, action.player)


def adjust(state: State, _seat: Seat, action: Adjust, _chance: Chance) -> Iterator[Event]:
    state.record.append(Payment(state.now, action.player, action.amount))
    pay(state.printed, action.player, action.amount)
    gains = earnings(CORRECTIONS, (action.player, action.amount))
    yield _corrected(state, "corrects a Paychest", action, gains)


def why_not_revive(view: View, action: Revive) -> str | None:
    return None if action.unit in view.falls else "That unit has not been destroyed."


def revive(state: State, _seat: Seat, action: Revive, _chance: Chance) -> Iterator[Event]:
    before, fall = books(state), _fall_of(state, action.unit)
    state.record[state.record.index(fall)] = Revived(fall.moment, fall)
    what = f"takes back the kill of {state.units[action.unit].title}"
    yield _corrected(state, what, action, recount(state, before))


def why_not_late_kill(view: View, action: LateKill) -> str | None:
    return why_not_alive(view, action.unit) or _why_not_kill(view, action)


def late_kill(state: State, _seat: Seat, action: LateKill, _chance: Chance) -> Iterator[Event]:
    """A kill that was taken back returns with its place and number, and so with its thefts."""
    before = books(state)
    if revived := _revived(state, action):
        fall = structs.replace(revived.fall, slayer=action.slayer)
        state.record[state.record.index(revived)] = fall
    else:
        state.kills += 1
        moment, is_known = action.moment or state.now, action.moment is not None
        state.record.append(Fall(moment, state.kills, action.unit, action.slayer, is_known))
    title, phase = state.units[action.unit].title, _phase_named(state, action.moment)
    what = f"records that {who(action.slayer)} destroyed {title} in {phase}"
    yield _corrected(state, what, action, recount(state, before))


def as_recorded(fall: Fall) -> Amend:
    """The correction of a kill that would change nothing."""
    return Amend(fall.unit, fall.unit, fall.slayer, fall.moment if fall.for_bonus else None)


def why_not_amend(view: View, action: Amend) -> str | None:
    if reason := why_not_revive(view, Revive(action.recorded)):
        return reason
    recorded = as_recorded(view.falls[action.recorded])
    if structs.replace(action, note=0) == recorded:
        return "That is what is recorded already."
    if action.unit != action.recorded and (reason := why_not_alive(view, action.unit)):
        return reason
    if action.moment == recorded.moment:
        return why_not_slayer(view, view.units[action.unit], action.slayer)
    return _why_not_kill(view, action)


def amend(state: State, _seat: Seat, action: Amend, _chance: Chance) -> Iterator[Event]:
    """The kill keeps its number, so a Jackal's Share of it follows."""
    before, old = books(state), _fall_of(state, action.recorded)
    moment, is_known = action.moment or old.moment, action.moment is not None
    new = Fall(moment, old.number, action.unit, action.slayer, is_known)
    state.record[state.record.index(old)] = new
    changes = []
    if new.unit != old.unit:
        changes.append(f"of {state.units[new.unit].title}")
    if new.slayer != old.slayer:
        changes.append(f"by {who(new.slayer)}")
    if action.moment != as_recorded(old).moment:
        changes.append(f"in {_phase_named(state, action.moment)}")
    what = f"changes the kill of {state.units[old.unit].title} to one {' '.join(changes)}"
    yield _corrected(state, what, action, recount(state, before))


def why_not_wrong_laurel(view: View, action: WrongLaurel) -> str | None:
    is_recorded = Feat(action.moment, action.earner) in view.feats
    return None if is_recorded else "That player has no such laurel."


def wrong_laurel(state: State, _seat: Seat, action: WrongLaurel, _: Chance) -> Iterator[Event]:
    before = books(state)
    _remove_last(state, Feat(action.moment, action.earner))
    what = f"takes back a laurel of {who(action.earner)}’s"
    yield _corrected(state, what, action, recount(state, before))


def why_not_wrong_adjust(view: View, action: WrongAdjust) -> str | None:
    is_recorded = Payment(action.moment, action.player, action.amount) in view.payments
    return None if is_recorded else "No such coins were given or taken."


def wrong_adjust(state: State, _seat: Seat, action: WrongAdjust, _: Chance) -> Iterator[Event]:
    before = books(state)
    _remove_last(state, Payment(action.moment, action.player, action.amount))
    yield _corrected(state, "takes back a change to a Paychest", action, recount(state, before))


def why_not_strike_off(view: View, action: StrikeOff) -> str | None:
    return why_not_alive(view, action.unit)


def strike_off(state: State, _seat: Seat, action: StrikeOff, _chance: Chance) -> Iterator[Event]:
    what = f"strikes {state.units.pop(action.unit).title} off the roster"
    yield _corrected(state, what, action, ())


def why_not_set_phase(view: View, action: SetPhase) -> str | None:
    if reason := why_no_turn(view):
        return reason
    if action.enemy is None:
        return None if action.phase is Phase.BATTLESHOCK else "That phase needs an enemy."
    return turns.why_not_enemy(action.enemy, view.rivals_of(view.active), action.phase, ())


def set_phase(state: State, _seat: Seat, action: SetPhase, _chance: Chance) -> Iterator[Event]:
    """Nobody rolls. Each kill stays in its phase, and only the phases before this one are over."""
    before = books(state)
    if action.phase is not state.printed.phase:
        state.latest, state.spies = (), ()
    state.printed.phase, state.printed.enemy = action.phase, action.enemy
    state.stopped_for = ()
    against = ""
    if action.enemy is not None:
        state.enemies[action.phase] = action.enemy
        _aim_cards_at(state, action.enemy)
        against = f", against {who(action.enemy)}"
    what = f"sets the turn to its {action.phase.title} phase{against}"
    yield _corrected(state, what, action, recount(state, before))


def _aim_cards_at(state: State, enemy: Seat) -> None:
    """This phase's Cutpurses, and its Spies that have yet to look, were meant for its enemy."""
    for place, item in enumerate(state.record):
        if isinstance(item, Purse) and item.moment == state.now:
            state.record[place] = structs.replace(item, victim=enemy)

    def aimed(card: Shown) -> Shown:
        return card if card.victim is None else structs.replace(card, victim=enemy)

    state.latest, state.spies = tuple(map(aimed, state.latest)), tuple(map(aimed, state.spies))


def _why_not_kill(view: View, action: LateKill | Amend) -> str | None:
    if action.moment and action.moment not in view.moments():
        return "The battle has had no such phase."
    return why_not_slayer(view, view.units[action.unit], action.slayer)


def _fall_of(state: State, unit: int) -> Fall:
    return next(fall for fall in state.falls if fall.unit == unit)


def _revived(state: State, action: LateKill) -> Revived | None:
    """The last kill of that unit in that phase to have been taken back."""
    for item in reversed(state.record):
        if isinstance(item, Revived):
            kill = as_recorded(item.fall)
            if (kill.unit, kill.moment) == (action.unit, action.moment):
                return item
    return None


def _remove_last(state: State, item: Item) -> None:
    places = [place for place, each in enumerate(state.record) if each == item]
    del state.record[places[-1]]


def _phase_named(state: State, moment: Moment | None) -> str:
    if moment is None:
        return "an unknown phase"
    return when(moment, state.turns, len(state.printed.players))


def _corrected(state: State, what: str, action: Worded, gains: tuple[Points, ...]) -> Corrected:
    paychests, changed = state.printed.paychests, sorted({gain.seat for gain in gains})
    debts = tuple((seat, -paychests[seat]) for seat in changed if paychests[seat] < 0)
    return Corrected(what, action.note, gains, debts)

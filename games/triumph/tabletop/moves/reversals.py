"""The correction to offer when one of the scorekeeper's acts can no longer be undone."""

from collections import Counter
from collections.abc import Sequence

from games.core.referees import Divergence, Reversal
from games.core.scores import gained
from games.core.seats import REFEREE, who
from games.triumph.tabletop import actions
from games.triumph.tabletop.actions import Correction
from games.triumph.tabletop.record import Item, Moment
from games.triumph.tabletop.rules import corrections
from games.triumph.tabletop.rules.flow import why_not
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View, view


def reversal(games: Divergence, now: State) -> Reversal | str:
    seen = view(now, REFEREE)
    opposite = _opposite(games, seen)
    if opposite is None or why_not(seen, opposite[0]):
        return ""
    correction, what = opposite
    preview = f"You can reverse it instead: {what}. Everyone’s coins are then worked out again."
    return Reversal(correction, "Reverse it", preview)


def _opposite(games: Divergence, now: View) -> tuple[Correction, str] | None:
    """The correction, and what it does in words."""
    wrong, without = view(games.wrong, REFEREE), view(games.right, REFEREE)
    match games.act:
        case actions.Kill(unit=unit) | actions.LateKill(unit=unit):
            if _is_same_kill(unit, wrong, now):
                return actions.Revive(unit), f"{now.units[unit].title} stands again"
        case actions.Revive(unit=unit) if unit in without.falls:
            kill = corrections.as_recorded(without.falls[unit])
            what = f"{who(kill.slayer)} has destroyed {without.units[unit].title} after all"
            return actions.LateKill(unit, kill.slayer, kill.moment), what
        case actions.Amend(recorded=recorded, unit=unit) if recorded in without.falls:
            kill = corrections.as_recorded(without.falls[recorded])
            what = f"the kill of {without.units[recorded].title} is as it was first recorded"
            return actions.Amend(unit, recorded, kill.slayer, kill.moment), what
        case actions.Laurel(earner=earner):
            if moment := _added_at(wrong.feats, without.feats):
                return actions.WrongLaurel(earner, moment), f"{who(earner)} loses that laurel"
        case actions.Adjust(player=player, amount=amount):
            if moment := _added_at(wrong.payments, without.payments):
                what = f"{who(player)} {gained(-amount)}"
                return actions.WrongAdjust(player, amount, moment), what
        case actions.Battleshock() | actions.SetPhase() if _is_in_this_turn(without, now):
            what = f"the turn goes back to its {without.phase.title} phase"
            return actions.SetPhase(without.phase, without.enemy), what
    return None


def _is_same_kill(unit: int, then: View, now: View) -> bool:
    """It is not if the kill was taken back, and the unit has been destroyed again since."""
    first, latest = then.falls.get(unit), now.falls.get(unit)
    return first is not None and latest is not None and first.number == latest.number


def _added_at(wrong: Sequence[Item], without: Sequence[Item]) -> Moment | None:
    """When the act wrote its item in the record."""
    return next((item.moment for item in Counter(wrong) - Counter(without)), None)


def _is_in_this_turn(without: View, now: View) -> bool:
    return without.now.turn == now.now.turn and without.phase is not now.phase

"""Goals and feeding, first come first served, and the goals that Control certifies."""

from games.core.events import Event
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.herald.control.actions import Certify
from games.herald.control.events.factions import Supplied
from games.herald.control.events.rulings import Certified
from games.herald.control.state import State
from games.herald.printed.events import Delivered
from games.herald.printed.pieces import Goal
from games.herald.printed.rules import goals
from games.herald.printed.state import Economy


def why_not_deliverable(goal: Goal) -> str | None:
    return None if goal.needs else f"{goal.name} takes no goods. Ask Control to certify it."


def why_not_certifiable(goal: Goal) -> str | None:
    return f"{goal.name} is met with goods, which its faction delivers." if goal.needs else None


def deliver(state: State, seat: Seat, name: str) -> Event:
    goal, able = _goal(state, name), _payable(state.economy)
    refuse_if(why_not_deliverable(goal))
    return _recorded(state, _complete(state, seat, goal), able)


def feed(state: State, seat: Seat, good: str) -> Event:
    if good not in state.economy.tracks:
        raise Refused(f"There is no track for {good}.")
    able = _payable(state.economy)
    return _recorded(state, goals.feed(state.economy, seat, good), able)


def certify(state: State, ruling: Certify) -> Event:
    goal = _goal(state, ruling.goal)
    refuse_if(why_not_certifiable(goal))
    _complete(state, ruling.seat, goal)
    return Certified(ruling.seat, goal.name, ruling.note)


def _goal(state: State, name: str) -> Goal:
    if name not in state.economy.catalogue.goals:
        raise Refused(f"There is no {name} goal.")
    return state.economy.catalogue.goals[name]


def _complete(state: State, seat: Seat, goal: Goal) -> Delivered:
    delivered = goals.complete(state.economy, seat, goal)
    state.deeds[seat].trade += goal.act
    return delivered


def _payable(economy: Economy) -> set[tuple[Seat, str]]:
    return {
        (seat, name)
        for seat, faction in enumerate(economy.factions)
        for name in faction.goals
        if not goals.why_not_complete(economy, seat, economy.catalogue.goals[name])
    }


def _recorded(state: State, done: Delivered, able: set[tuple[Seat, str]]) -> Event:
    """A rival is foiled if it could pay for a goal before this delivery, and now cannot."""
    record = state.deeds[done.seat]
    priced_out = {seat for seat, _ in able - _payable(state.economy)} - {done.seat}
    record.foiled = sorted({*record.foiled, *priced_out})
    for good in done.paid:
        state.feeders.setdefault(good, []).append(done.seat)
    return Supplied(done.seat, done.goal, done.paid, state.economy.act)

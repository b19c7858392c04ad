"""The plan that a computer would leave, as a person could."""

from collections.abc import Callable

from games.core.plans import MOST_MOVES, Plan, Planned
from games.iliad.actions import Action, Pass
from games.iliad.computers.easy import best_take, far_ahead
from games.iliad.moves.planning import IF_LEADING, PRIZE, foresee, leads
from games.iliad.view import View


def suggest(view: View, think: Callable[[View], Action]) -> Plan[Action]:
    """A pass that rests on a lead is made only if the lead has held.

    A wide lead over rivals who have yet to answer it is no reason to plan one.
    """
    plan: Plan[Action] = ()
    while len(plan) < MOST_MOVES and not (view.pickers or view.me.passed):
        foreseen = foresee(view, plan)
        action = think(foreseen)
        if action == Pass() and far_ahead(foreseen) and not all(r.passed for r in view.rivals):
            break
        ahead = action == Pass() and not view.oracle.gorgon and leads(foreseen)
        plan += (Planned((action,), IF_LEADING if ahead else ""),)
        if action == Pass():
            break
    if len(set(view.on_offer)) > 1:
        plan += (Planned((best_take(view),), PRIZE),)
    return plan

"""The plan that a computer would leave, as a person could."""

from collections.abc import Callable

from msgspec import structs

from games.core.plans import MOST_MOVES, Plan, Planned
from games.iliad.actions import Action, Pass
from games.iliad.moves.planning import IF_LEADING, PRIZE, foresee, leads
from games.iliad.view import View


def suggest(view: View, think: Callable[[View], Action]) -> Plan[Action]:
    """A pass that rests on a lead is made only if the lead has held."""
    plan: Plan[Action] = ()
    while len(plan) < MOST_MOVES and not (view.pickers or view.me.passed):
        foreseen = foresee(view, plan)
        action = think(foreseen)
        ahead = action == Pass() and not view.oracle.gorgon and leads(foreseen)
        plan += (Planned((action,), IF_LEADING * ahead),)
        if action == Pass():
            break
    if len(set(view.on_offer)) > 1:
        picking = structs.replace(view, pickers=(view.me.seat,), waiting=(view.me.seat,))
        plan += (Planned((think(picking),), PRIZE),)
    return plan

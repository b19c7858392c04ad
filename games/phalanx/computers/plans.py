"""The plan that a computer would leave, as a person could."""

from collections.abc import Callable

from games.core.plans import Plan, Planned
from games.phalanx.actions import Action, Draw
from games.phalanx.moves.planning import MOST_REPLIES, answerable, following, foresee, recaptures
from games.phalanx.rules.manoeuvres import manoeuvres
from games.phalanx.view import View

HORIZON = 3
"""Moves. Later ones would rest on a field and a hand that have changed too much."""


def suggest(view: View, think: Callable[[View], Action]) -> Plan[Action]:
    """It takes back wherever it can, and otherwise goes on as if the rival stood still."""
    seen = foresee(view, ())
    replies = [
        Planned[Action]((recaptures(seen, square)[0], Draw()), square)
        for square in answerable(seen)[:MOST_REPLIES]
    ]
    turns: list[Planned[Action]] = []
    while (
        len(turns) < HORIZON and not seen.ending and any(manoeuvres(seen.field, seen.me, seen.hand))
    ):
        actions = [think(seen)]
        seen = following(seen, actions[0])
        if seen.drawing:
            actions.append(think(seen))
            seen = following(seen, actions[1])
        turns.append(Planned(tuple(actions)))
    return (*replies, *turns)

"""The plan that a computer would leave, as a person could."""

from collections.abc import Callable

from games.core.plans import MOST_MOVES, Plan, Planned
from games.phalanx.actions import Action, Draw
from games.phalanx.moves.planning import MOST_REPLIES, following, foresee, recaptures, threatened
from games.phalanx.rules.manoeuvres import manoeuvres
from games.phalanx.view import View


def suggest(view: View, think: Callable[[View], Action]) -> Plan[Action]:
    """It takes back wherever it can, and otherwise goes on as if the rival stood still."""
    seen = foresee(view, ())
    replies = [
        Planned[Action]((move, Draw()), square)
        for square in sorted(threatened(seen.field, seen.me))
        for move in recaptures(seen, square)[:1]
    ]
    turns: list[Planned[Action]] = []
    while (
        len(turns) < MOST_MOVES
        and not seen.ending
        and any(manoeuvres(seen.field, seen.me, seen.hand))
    ):
        actions = [think(seen)]
        seen = following(seen, actions[0])
        if seen.drawing:
            actions.append(think(seen))
            seen = following(seen, actions[1])
        turns.append(Planned(tuple(actions)))
    return (*replies[:MOST_REPLIES], *turns)

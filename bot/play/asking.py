"""Which question a player is being asked."""

from dataclasses import replace
from typing import Any

from bot.model.player import Player
from games.core.game import AnyGame
from games.core.steps import Step, walk


def asked(game: AnyGame, player: Player, view: Any) -> tuple[AnyGame, Any]:
    """The game and view from which to ask a player's questions: the real ones, or their plan's."""
    if not (game.planning and player.planning):
        return game, view
    plan = game.load_plan(player.plan)
    return replace(game, verbs=game.planning.verbs(plan)), game.planning.foresee(view, plan)


def open_step(game: AnyGame, view: Any, picks: list[str]) -> Step:
    """The question that follows these picks.

    If they would make a whole move, the last is dropped.
    """
    reached = walk(game, view, picks)
    return reached if isinstance(reached, Step) else open_step(game, view, picks[:-1])

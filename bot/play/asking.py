"""Which question a player is being asked."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from bot.model.player import Player
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.refusal import Refused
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


def answers_making(action: object, game: AnyGame, view: Any, picks: list[str]) -> list[Choice]:
    """The choices that these picks stand for, or none if they do not make this action."""
    with suppress(Refused):
        if walk(game, view, picks) == action:
            step = open_step(game, view, picks)
            last = [choice for choice in step.choices if choice.value == picks[-1]]
            return [*(choice for _, choice in step.trail), *last]
    return []

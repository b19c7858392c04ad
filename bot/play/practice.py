"""Teaching: the lessons that a learner has yet to be shown, and hints."""

from typing import Any

from msgspec import json

from bot.model.ids import UserId
from bot.model.player import Hinted, Player
from bot.model.table import Table
from bot.play.asking import open_step
from bot.play.change import Change
from games.core.ask import VERB
from games.core.refusal import Refused
from games.core.steps import Step

GOAL = "goal"
"""The key among a player's lessons that says that they have read how the game is won."""


def is_new(player: Player) -> bool:
    """Whether they have yet to be told how the game is won. That is told outside practice too."""
    return not player.told.story_from and GOAL not in player.told.lessons


def lesson_due(table: Table, player: Player, view: Any, step: Step) -> str | None:
    coach = table.game.coach
    if not (has_coach(table) and coach) or player.planning:
        return None
    verb = step.chosen(VERB)
    keys = [f"{verb} {step.name}", verb] if verb else []
    if not (step.picks or is_new(player)):
        keys += [key for key, relevant in coach.relevant_lessons(view).items() if relevant]
        keys += [] if verb else [choice.value for choice in step.choices if not choice.seldom]
    untaught = (key for key in keys if key in coach.lessons and key not in player.told.lessons)
    return next(map(coach.lessons.get, untaught), None)


def learn(table: Table, player: Player, view: Any, step: Step) -> None:
    """Mark the step's lesson as read, because they have answered the step or asked for a hint."""
    lesson = lesson_due(table, player, view, step)
    lessons = table.game.coach.lessons if table.game.coach else {}
    read = [key for key, text in lessons.items() if text == lesson]
    player.told.lessons_read([*read, GOAL] if is_new(player) else read)


def has_coach(table: Table) -> bool:
    """Whether this table has lessons and hints."""
    return table.practice and not table.puzzle and table.game.coach is not None


def check_hint(table: Table, user_id: UserId) -> None:
    if not table.practice:
        raise Refused("Only practice games have hints.")
    if not has_coach(table):
        raise Refused(f"{table.game.title} has no hints.")
    table.check_running()
    if not table.waits_for(user_id):
        raise Refused("There is nothing to decide just now.")


async def offer_hint(change: Change, user_id: UserId, view: Any, action: object) -> None:
    """Hold a computer's move ready for one tap, unless the game has moved on from `view`."""
    table, player = change.table, change.player(user_id)
    if change.view(player.seat) == view:
        learn(table, player, view, open_step(table.game, view, player.picks))
        player.hold(Hinted(json.encode(action).decode()))

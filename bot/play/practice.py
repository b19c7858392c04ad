"""Practice: the lessons that a learner has yet to be shown, and hints."""

from typing import Any

from msgspec import json

from bot.model.ids import UserId
from bot.model.player import Hinted, Player
from bot.model.table import Table
from bot.play.change import Change
from bot.play.scene import open_step
from games.core.ask import VERB
from games.core.coaching import GOAL
from games.core.refusal import Refused
from games.core.steps import Step

ROOM = 900
"""Characters of lessons on one panel. What does not fit waits for its next chance."""


def lessons_due(table: Table, player: Player, step: Step) -> dict[str, str]:
    if not (table.practice and table.rules.coach):
        return {}
    verb = step.chosen(VERB)
    keys = [verb, f"{verb} {step.name}"] if verb else [choice.value for choice in step.choices]
    due: dict[str, str] = {}
    for key in (GOAL, *keys):
        lesson = table.rules.coach.lessons.get(key)
        if (
            lesson
            and key not in player.taught
            and sum(map(len, due.values())) + len(lesson) <= ROOM
        ):
            due[key] = lesson
    return due


def learn(table: Table, player: Player, step: Step) -> None:
    """Someone who answers a step, or asks for a hint at it, has read its lessons."""
    player.taught = [*player.taught, *lessons_due(table, player, step)]


def check_hint(table: Table, user_id: UserId) -> None:
    if not table.practice:
        raise Refused("Only practice games have hints.")
    table.check_running()
    if not table.waits_for(user_id):
        raise Refused("There is nothing to decide just now.")


async def offer_hint(change: Change, user_id: UserId, view: Any, action: object) -> None:
    """Hold a computer's move ready for one tap, unless the game has moved on from `view`."""
    table, player = change.table, change.player(user_id)
    if change.view(player.seat) == view:
        learn(table, player, open_step(table.rules, view, player.picks))
        player.hold(Hinted(json.encode(action).decode()))

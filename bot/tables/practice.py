"""Practice: which lessons a learner has yet to be shown."""

from bot.tables.player import Player
from bot.tables.table import Table
from games.core.ask import VERB
from games.core.coaching import GOAL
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

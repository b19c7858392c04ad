"""A person's move, from its first answer to the action."""

from collections.abc import Mapping

from bot.tables.scene import open_step
from bot.tables.sitting import Sitting
from bot.tables.table import Player, UserId
from games.core.refusal import Refused
from games.core.steps import Step, walk, walk_typed

STALE = "That button was out of date, so nothing was changed. Here is the game now."


async def pick(sitting: Sitting, user_id: UserId, prompt: int, value: str) -> None:
    player, step = await _answering(sitting, user_id, prompt)
    if all(choice.value != value for choice in step.choices):
        raise Refused("That is not one of your choices now.")
    view = await sitting.view(player.seat)
    await _advance(sitting, player, walk(sitting.table.rules, view, [*step.picks, value]))


async def back(sitting: Sitting, user_id: UserId, prompt: int) -> None:
    player, step = await _answering(sitting, user_id, prompt)
    player.ask_anew(list(step.picks[:-1]))


async def command(sitting: Sitting, user_id: UserId, typed: Mapping[str, str]) -> None:
    table = sitting.table
    table.check_running()
    player = table.player(user_id)
    view = await sitting.view(player.seat)
    await _advance(sitting, player, walk_typed(table.rules, view, typed, table.names))


async def _answering(sitting: Sitting, user_id: UserId, prompt: int) -> tuple[Player, Step]:
    player = sitting.table.player(user_id)
    if prompt != player.prompt:
        raise Refused(STALE)
    sitting.table.check_running()
    return player, open_step(sitting.table.rules, await sitting.view(player.seat), player.draft)


async def _advance(sitting: Sitting, player: Player, reached: object) -> None:
    if isinstance(reached, Step):
        player.ask_anew(list(reached.picks))
    else:
        await sitting.move_in_person(player, reached)

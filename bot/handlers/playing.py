"""Making moves, by button and by command."""

from collections.abc import Awaitable, Callable, Mapping

from bot.handlers.finding import candidates
from bot.handlers.visit import Visit
from bot.messages.board import notice
from bot.messages.drawing import drawn
from bot.messages.ids import Press, Verb
from bot.messages.listing import listing
from bot.messages.panel import panel, resignation
from bot.messages.text import named
from bot.tables import moving
from bot.tables.scene import present
from bot.tables.sitting import Sitting
from bot.tables.table import TableId
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.suggestions import suggest


async def pick(visit: Visit, press: Press) -> None:
    value = visit.selected or press.value
    await _attempt(
        visit, press.table_id, lambda s: moving.pick(s, visit.user_id, press.number, value)
    )


async def back(visit: Visit, press: Press) -> None:
    await _attempt(visit, press.table_id, lambda s: moving.back(s, visit.user_id, press.number))


async def command(visit: Visit, game: AnyGame, typed: Mapping[str, str]) -> None:
    await visit.begin()
    table, *others = tables = await candidates(visit, game)
    if others:
        why = notice("That could mean several games. Type it in the game's thread, or play here.")
        await visit.show([why, *listing(tables, visit.user_id, Verb.PLAY)])
    else:
        await _attempt(visit, table.id, lambda s: moving.command(s, visit.user_id, typed))


async def complete(
    visit: Visit, game: AnyGame, typed: Mapping[str, str], option: str
) -> list[Choice]:
    table, *others = await candidates(visit, game)
    if others:
        return []
    scene = await visit.hall.scene(table.id, visit.user_id)
    return [named(c, table.names) for c in suggest(game, scene.view, typed, option, table.names)]


async def ask_to_resign(visit: Visit, press: Press) -> None:
    await visit.begin()
    table = await visit.hall.table(press.table_id)
    table.check_running()
    table.player(visit.user_id)
    await visit.show(resignation(table))


async def resign(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        await sitting.resign(sitting.table.player(visit.user_id))
    await visit.show([f"You have resigned from **{sitting.table.title}**."])


async def _attempt(
    visit: Visit, table_id: TableId, step: Callable[[Sitting], Awaitable[None]]
) -> None:
    """Take one step and show what came of it, or show the present and why it was refused."""
    await visit.begin()
    note = ""
    try:
        async with visit.hall.change(table_id) as sitting:
            await step(sitting)
            scene = await present(sitting.tx, sitting.table, visit.user_id)
    except Refused as refusal:
        note = str(refusal)
        scene = await visit.hall.scene(table_id, visit.user_id)
    await visit.show(await drawn(panel, scene, note=note))

"""Commands and buttons that change nothing."""

from bot.handlers.visit import Visit
from bot.messages import board as boards
from bot.messages.drawing import drawn
from bot.messages.history import history
from bot.messages.ids import Press, Verb, number_in
from bot.messages.listing import listing
from bot.messages.panel import panel
from bot.store import log as logs
from bot.store import tables
from bot.tables.scene import Scene
from bot.tables.table import Status


async def play(visit: Visit, press: Press) -> None:
    await visit.show(await drawn(panel, await _scene(visit, press)))


async def turn_page(visit: Visit, press: Press) -> None:
    page = number_in(press.value)
    await visit.show(await drawn(panel, await _scene(visit, press), page=page))


async def board(visit: Visit, press: Press) -> None:
    await visit.show(await drawn(boards.board, await _scene(visit, press)))


async def hand(visit: Visit, press: Press) -> None:
    scene = await _scene(visit, press)
    scene.table.player(visit.user_id)
    await visit.show(await drawn(boards.hand, scene))


async def sheet(visit: Visit, press: Press) -> None:
    await visit.show(await drawn(boards.sheet, await _scene(visit, press), visit.selected))


async def log(visit: Visit, press: Press) -> None:
    scene = await _scene(visit, press)
    table = scene.table
    first, _, last = map(table.entry_at, press.value.partition("-"))
    span = range(first or 0, table.entries if last is None else last + 1)
    async with visit.hall.database.reading() as tx:
        lines = await logs.heard(tx, table.id, scene.view.seat, span)
    await visit.show(history(table, lines, press))


async def games(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        theirs = await tables.of_person(tx, visit.user_id, visit.interaction.guild_id)
    verb = next((verb for verb in Verb if verb == press.value), Verb.PLAY)
    if verb is not Verb.PLAY:
        theirs = [table for table in theirs if table.status is Status.RUNNING]
    await visit.show(listing(theirs, visit.user_id, verb, press.number))


async def _scene(visit: Visit, press: Press) -> Scene:
    await visit.begin()
    return await visit.hall.scene(press.table_id, visit.user_id)

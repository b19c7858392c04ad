"""Making moves, by button and by command."""

from collections.abc import Awaitable, Callable, Mapping

from bot import permissions
from bot.handlers.finding import candidates
from bot.handlers.visit import Visit
from bot.messages.board import notice
from bot.messages.drawing import drawn
from bot.messages.ids import Press, Verb
from bot.messages.listing import listing
from bot.messages.panel import panel
from bot.messages.text import named
from bot.refereeing import hats
from bot.tables import moving, rewinding
from bot.tables.scene import asked_view, present
from bot.tables.sitting import Sitting
from bot.tables.table import Table, TableId
from games.core.ask import VERB, Choice
from games.core.game import AnyGame
from games.core.refusal import Refused
from games.core.suggestions import suggest


async def pick(visit: Visit, press: Press) -> None:
    value = visit.selected or press.value
    await attempt(
        visit, press.table_id, lambda s: moving.pick(s, visit.user_id, press.number, value)
    )


async def back(visit: Visit, press: Press) -> None:
    await attempt(visit, press.table_id, lambda s: moving.back(s, visit.user_id, press.number))


async def command(visit: Visit, game: AnyGame, typed: Mapping[str, str]) -> None:
    queueing = moving.QUEUE in typed
    await attempt_in(visit, game, lambda s: moving.command(s, visit.user_id, typed), queueing)


async def attempt_in(
    visit: Visit, game: AnyGame, step: Callable[[Sitting], Awaitable[None]], out_of_turn: bool
) -> None:
    """Take a typed step at the table that it must mean."""
    await visit.begin()
    table, *others = tables = await candidates(visit, game, out_of_turn=out_of_turn)
    if others:
        why = notice("That could mean several games. Type it in the game's thread, or play here.")
        await visit.show([why, *listing(tables, visit.user_id, Verb.PLAY)])
    else:
        await attempt(visit, table.id, step)


async def complete(
    visit: Visit, game: AnyGame, typed: Mapping[str, str], option: str
) -> list[Choice]:
    table, *others = await candidates(visit, game)
    if others:
        return []
    player = table.player(visit.user_id)
    if game.referee:
        player.hat = hats.hat_for(table, player, typed[VERB], typed.get(moving.GUEST))
    player.queueing = moving.QUEUE in typed and player.seat not in table.waiting
    async with visit.hall.database.reading() as tx:
        view = asked_view(game, player, (await present(tx, table, visit.user_id)).view)
    choices = suggest(game, view, moving.answers(typed), option, table.names)
    return [named(choice, table.names) for choice in choices]


async def undo(visit: Visit, press: Press) -> None:
    await attempt(visit, press.table_id, lambda s: rewinding.undo(s, visit.user_id))


async def queue(visit: Visit, press: Press) -> None:
    await attempt(
        visit, press.table_id, lambda s: moving.queue(s, visit.user_id, bool(press.value))
    )


async def attempt(
    visit: Visit, table_id: TableId, step: Callable[[Sitting], Awaitable[None]]
) -> None:
    """Take one step and show what came of it, or show the present and why it was refused."""
    await visit.begin()
    note = ""
    try:
        async with visit.hall.change(table_id) as sitting:
            await step(sitting)
            if sitting.table.trouble and _may_post_here(visit, sitting.table):
                await sitting.hurry()
    except Refused as refusal:
        note = str(refusal)
    scene = await visit.hall.scene(table_id, visit.user_id)
    await visit.show(await drawn(panel, scene, note=note))
    # In a DM a new panel comes with the next turn. In a server this one is brought up to date.
    if scene.table.computers_up and not note and visit.interaction.guild_id:
        await visit.service.computers_done(table_id)
        await visit.show(await drawn(panel, await visit.hall.scene(table_id, visit.user_id)))


def _may_post_here(visit: Visit, table: Table) -> bool:
    in_thread = visit.interaction.channel_id == table.thread_id
    return in_thread and not permissions.missing(visit.interaction.app_permissions)

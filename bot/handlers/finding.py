"""Which table a command means, so that nobody ever types an id."""

from collections.abc import Mapping

from bot.handlers.context import Context
from bot.model.ids import TableId
from bot.model.table import Status, Table
from bot.play import finding
from games.core.ask import Choice
from games.core.fuzzy import words_in
from games.core.game import AnyGame
from games.core.refusal import Refused


async def candidates(
    ctx: Context, game: AnyGame | None = None, *, out_of_turn: bool = False
) -> list[Table]:
    """The tables that a command could mean.

    In a game's thread that is its table. Elsewhere it is this person's games that wait for them. If
    there are none, or the command can come `out_of_turn`, it is all their running games.
    """
    if table := await in_thread(ctx):
        if game and table.game is not game:
            raise Refused(f"This thread is a game of {table.game.title}, not {game.title}.")
        return [table]
    running = [table for table in await running_games(ctx) if game in (None, table.game)]
    running = finding.real_ones_first(running)
    if not running:
        what = f"game of {game.title}" if game else "game"
        raise Refused(f"You are in no running {what} here. Get one with /find, or see /games.")
    waiting = [table for table in running if table.waits_for(ctx.user_id)]
    return waiting if waiting and not out_of_turn else running


async def only_table(ctx: Context, game: AnyGame | None = None) -> Table:
    table, *others = await candidates(ctx, game, out_of_turn=True)
    if others:
        raise Refused("That could mean several games. Type it in the game's thread.")
    return table


async def dealing_table(ctx: Context) -> Table:
    """The one table with deals that a command means. Whose turn it is plays no part in that."""
    if table := await in_thread(ctx):
        return table
    dealing = [table for table in await running_games(ctx) if table.game.trading]
    dealing = finding.real_ones_first(dealing)
    if not dealing:
        raise Refused("You are in no running game with deals here.")
    if len(dealing) > 1:
        raise Refused("You are in several games with deals. Type this in the thread of one.")
    return dealing[0]


async def in_thread(ctx: Context) -> Table | None:
    return await ctx.read(finding.in_thread, ctx.interaction.channel_id)


async def live_tables(ctx: Context) -> list[Table]:
    return await ctx.read(finding.of_person, ctx.user_id, ctx.interaction.guild_id)


async def running_games(ctx: Context) -> list[Table]:
    return [table for table in await live_tables(ctx) if table.status is Status.RUNNING]


def choices_like(text: str, labels: Mapping[TableId, str], *, unfinished: bool) -> list[Choice]:
    """The tables whose labels fit what has been typed; or all, if that is nothing yet."""
    meant = finding.tables_like(text, labels, unfinished=unfinished) if words_in(text) else labels
    return [Choice(str(table_id), labels[table_id]) for table_id in meant]

"""Making moves, by button and by command."""

from collections.abc import Awaitable, Callable, Mapping
from copy import copy
from typing import Concatenate

from bot import permissions
from bot.handlers import panels
from bot.handlers.context import Context, P
from bot.handlers.finding import candidates
from bot.handlers.members import check_may_write
from bot.messages.blocks import Field, Form
from bot.messages.ids import Press, Route
from bot.messages.listing import game_list
from bot.messages.text import named, notice
from bot.model.ids import TableId
from bot.model.player import NeedsWords
from bot.model.table import Table
from bot.play import moves
from bot.play.change import Change
from bot.play.moves import PlanIntent
from bot.play.referees import LONGEST_NOTE
from bot.play.telling import live
from bot.play.venue import venue_of
from games.core.ask import Choice
from games.core.game import AnyGame
from games.core.refusal import Refused


async def pick(ctx: Context, press: Press) -> None:
    value = ctx.selected or press.value
    await attempt(ctx, press.table_id, moves.pick, ctx.user_id, press.number, value)


async def back(ctx: Context, press: Press) -> None:
    await attempt(ctx, press.table_id, moves.back, ctx.user_id, press.number)


async def ask_words(ctx: Context, press: Press) -> None:
    table = await ctx.table(press.table_id)
    player = table.seating.player(ctx.user_id)
    if press.number != player.prompt or not isinstance(player.held, NeedsWords):
        raise Refused(moves.STALE)
    field = Field("words", table.game.load_action(player.held.action).asks, "", LONGEST_NOTE)
    await ctx.ask(Form(table.title, press._replace(route=Route.FINISH), [field]))


async def finish(ctx: Context, press: Press) -> None:
    words, table = ctx.entered.get("words", ""), await ctx.table(press.table_id)
    if venue_of(table).face_to_face:  # There it brings in their own words, or their file's.
        await check_may_write(ctx, table.id)
    await attempt(ctx, press.table_id, moves.finish, ctx.user_id, press.number, words)


async def plan(ctx: Context, press: Press) -> None:
    intent = next((each for each in PlanIntent if each == press.value), PlanIntent.DONE)
    # The Drop plan buttons of earlier releases carry no digest.
    has_digest = ctx.interaction.message and (press.number or intent is not PlanIntent.DROP)
    seen = press.number if has_digest else None
    await attempt(ctx, press.table_id, moves.plan, ctx.user_id, intent, seen)


async def command(ctx: Context, game: AnyGame, typed: Mapping[str, str]) -> None:
    if table := await table_typed_at(ctx, game, out_of_turn=moves.QUEUE in typed):
        if any(option in typed for option in moves.WORDS):
            await check_may_write(ctx, table.id)
        await attempt(ctx, table.id, moves.command, ctx.user_id, typed)


async def complete(
    ctx: Context, game: AnyGame, typed: Mapping[str, str], option: str
) -> list[Choice]:
    table, *others = await candidates(ctx, game)
    if others:
        return []
    choices = await ctx.read(moves.suggestions, table, ctx.user_id, typed, option)
    return [named(choice, table.names) for choice in choices]


async def table_typed_at(ctx: Context, game: AnyGame, *, out_of_turn: bool) -> Table | None:
    """The table that a command means. If it could mean several, list them and return None."""
    await ctx.begin()
    table, *others = tables = await candidates(ctx, game, out_of_turn=out_of_turn)
    if not others:
        return table
    why = notice("That could mean several games. Type it in the game's thread, or play here.")
    await ctx.show([why, *game_list(tables, ctx.user_id, Route.PLAY)])
    return None


async def attempt(
    ctx: Context,
    table_id: TableId,
    step: Callable[Concatenate[Change, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Run one step of a move and show the panel, with the reason if the step was refused."""

    async def take(change: Change) -> int | None:
        """If the step makes a move, returns how much the thread had been told before it."""
        table, player = change.table, change.player(ctx.user_id)
        entries, planned, told = table.entries, player.plan, copy(player.told)
        await step(change, *args, **kwargs)
        moved = table.entries != entries
        if moved:
            await live.correct_pending_panel(change, ctx.user_id)
        if (moved or planned != player.plan) and not ctx.pressed_dm:
            await venue_of(table).moved_outside_dms(change, player, told)
        return table.delivery.posted if moved else None

    await panels.begin(ctx, table_id)
    try:
        posted = await ctx.change(table_id, take)
    except Refused as refusal:
        await panels.show_refusal(ctx, await ctx.scene(table_id), str(refusal))
        return
    scene = await ctx.scene(table_id)
    if scene.table.delivery.trouble and _may_post_here(ctx, scene.table):
        await ctx.change(table_id, Change.retry_letters)
    if posted is None:
        await panels.show(ctx, scene)
    else:
        await panels.show_after_move(ctx, scene, posted)


def _may_post_here(ctx: Context, table: Table) -> bool:
    in_thread = ctx.interaction.channel_id == table.delivery.thread_id
    needed = permissions.IN_A_FORUM if table.delivery.in_forum else permissions.NAMES
    return in_thread and not permissions.missing(ctx.interaction.app_permissions, needed)

"""Showing a person their panel, where they will look for it."""

from bot.handlers.context import Context
from bot.messages.blocks import Buttons, Link
from bot.messages.drawing import drawn
from bot.messages.ids import Press
from bot.messages.links import table_url
from bot.messages.panel import panel
from bot.messages.panel_buttons import more
from bot.messages.story import Paged
from bot.model.ids import TableId
from bot.play import finding
from bot.play.scene import Scene
from bot.play.telling import live


async def play(ctx: Context, press: Press) -> None:
    await begin(ctx, press.table_id)
    await show(ctx, await ctx.scene(press.table_id), page=press.value)


async def show_more(ctx: Context, press: Press) -> None:
    await begin(ctx, press.table_id)
    await ctx.show(await drawn(more, await ctx.scene(press.table_id)))


async def next_game(ctx: Context, press: Press) -> None:
    await ctx.begin()
    waiting = await ctx.read(finding.waiting_for, ctx.user_id)
    here = [
        table
        for table in waiting
        if table.is_private or ctx.interaction.guild_id in (None, table.guild_id)
    ]
    if here:
        await begin(ctx, here[0].id)
        await show(ctx, await ctx.scene(here[0].id))
    elif waiting:
        link = Link(f"Go to {waiting[0].title}", table_url(waiting[0]))
        await ctx.show(["The next game that waits for you is in another server.", Buttons([link])])
    else:
        await show_refusal(ctx, await ctx.scene(press.table_id), "No other game waits for you now.")


async def begin(ctx: Context, table_id: TableId) -> None:
    """Acknowledge a press, and make a pressed DM their panel.

    Call this before making a move, since the move may bring a newer panel.
    """
    await ctx.begin()
    if ctx.pressed_dm and not await ctx.read(live.is_panel, table_id, ctx.user_id, ctx.pressed_dm):
        await ctx.change(table_id, live.adopt_as_panel, ctx.user_id, ctx.pressed_dm)


async def show_refusal(ctx: Context, scene: Scene, reason: str) -> None:
    """Show their panel with a reason. It is one message, so that they cannot miss the reason."""
    in_dms = ctx.pressed_dm is not None
    await _answer(ctx, scene, await drawn(panel, scene, refusal=reason, in_dms=in_dms))


async def show(ctx: Context, scene: Scene, *, page: str = "") -> None:
    """Show their panel. If its story is too long, the start of that goes in earlier messages."""
    shown = await _drawn_panel(ctx, scene, page)
    if shown.earlier and ctx.pressed_dm:
        await ctx.show(shown.message)
        # A follow-up has no nonce, so it could leave two panels in their DMs.
        await ctx.change(scene.table.id, live.tell_story, ctx.user_id)
        return
    if shown.earlier:
        await ctx.show_anew([*shown.earlier, shown.message])
    else:
        await _answer(ctx, scene, shown)
    await _note_shown(ctx, scene, shown)


async def show_after_move(ctx: Context, scene: Scene, posted: int) -> None:
    """Show the panel after a move. `posted` is how much the thread had been told before the move.

    In a server the panel is shown again once the computers have moved, under the thread's new
    posts. In a DM there is no need to wait, since a new panel comes with their next turn,
    unless it is a puzzle.
    """
    table = scene.table
    in_thread = ctx.interaction.channel_id == table.delivery.thread_id
    if table.computers_up and (ctx.interaction.guild_id or table.puzzle):
        await ctx.show((await _drawn_panel(ctx, scene)).message)
        await ctx.service.computers_done(table.id)
        scene = await ctx.scene(table.id)
    if in_thread and scene.table.delivery.posted != posted:
        await show_last(ctx, scene)
    else:
        await show(ctx, scene)


async def show_last(ctx: Context, scene: Scene) -> None:
    """Show the panel at once, and again under the posts that the thread is about to get."""
    shown = await _drawn_panel(ctx, scene)
    await ctx.show(shown.message)
    await ctx.service.thread_told(scene.table.id)
    await ctx.show_anew([*shown.earlier, shown.message])
    await _note_shown(ctx, scene, shown)


async def _drawn_panel(ctx: Context, scene: Scene, page: str = "") -> Paged:
    in_dms = ctx.pressed_dm is not None
    return await drawn(panel, scene, page=page, one_screen=True, in_dms=in_dms)


async def _answer(ctx: Context, scene: Scene, shown: Paged) -> None:
    """A slow answer may write over a newer panel in their DMs, which is then drawn again."""
    await ctx.show(shown.message)
    table_id, reader = scene.table.id, scene.player
    if ctx.pressed_dm and reader and await ctx.read(live.is_behind, table_id, reader):
        await ctx.change(table_id, live.refresh_if_panel, ctx.user_id, ctx.pressed_dm)


async def _note_shown(ctx: Context, scene: Scene, shown: Paged) -> None:
    table, player = scene.table, scene.player
    if player and scene.shows_story and (shown.pages or player.told.shown_until < table.entries):
        await ctx.change(table.id, live.note_story_shown, player, table.entries, shown.pages)

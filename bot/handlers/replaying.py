"""`/replay`, and what a finished game can be kept as."""

import asyncio

from bot.handlers.visit import Visit
from bot.messages.blocks import Animation, Button, Buttons, Download, Message, title_link
from bot.messages.board import board_picture
from bot.messages.drawing import drawn, drawn_in_turn
from bot.messages.ids import Press, Verb, number_in
from bot.messages.replay import replay
from bot.store import tables
from bot.tables import replay as past
from bot.tables.table import Status, Table, TableId
from games.core.ask import Choice
from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from renderers.kit.animation import animated
from renderers.renderer import Picture

FRAMES = 40


async def command(visit: Visit, which: str | None) -> None:
    """The game named, or the thread's, or this person's latest."""
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        here = None if which else await tables.in_thread(tx, visit.interaction.channel_id)
    theirs = await choices(visit, which or "")
    if not (here or theirs):
        raise Refused("You have played no such game here. For another's, type this in its thread.")
    await show(visit, Press(Verb.REPLAY, here.id if here else TableId(number_in(theirs[0].value))))


async def choices(visit: Visit, text: str) -> list[Choice]:
    async with visit.hall.database.reading() as tx:
        labels = await tables.labels_of(tx, visit.user_id, visit.interaction.guild_id)
    played = [Choice(str(table_id), label) for table_id, label in labels.items()]
    exact = [choice for choice in played if choice.value == text]
    return exact or (best_matches(text, played, lambda c: [c.label]) if words_in(text) else played)


async def show(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        frame = await past.frame(tx, await tables.load(tx, press.table_id), press.number)
    await visit.show(await drawn(replay, frame))


async def animate(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        table = await tables.load(tx, press.table_id)
        if table.status is not Status.OVER:
            raise Refused("A game can be animated once it is over.")
        scenes = await past.highlights(tx, table, FRAMES)
    # A frame at a time, so that letters are drawn in between.
    boards = [await drawn_in_turn(board_picture, scene) for scene in scenes]
    gif = await asyncio.to_thread(animated, [b.png for b in boards if isinstance(b, Picture)])
    await visit.show(_keepsake(table, [Animation(gif, f"{table.title}, from start to end")]))


async def export(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.database.reading() as tx:
        table = await tables.load(tx, press.table_id)
        file = Download(f"{table.game}-{table.id}.json", await past.export(tx, table))
    await visit.show(_keepsake(table, [file, "-# `polemos verify FILE` checks its dice."]))


def _keepsake(table: Table, blocks: Message) -> Message:
    return [title_link(table), *blocks, Buttons([Button("Replay", Press(Verb.REPLAY, table.id))])]

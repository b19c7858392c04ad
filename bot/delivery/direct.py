"""Letters by DM, and what happens when someone's DMs are closed."""

import discord

from bot import clock
from bot.clocks.quiet import quiet_around
from bot.deals.desk import desk_of
from bot.delivery.sending import is_refusal, send
from bot.messages import notices
from bot.messages.blocks import Message
from bot.messages.drawing import drawn_in_turn
from bot.messages.offers import offer_card
from bot.messages.panel import panel
from bot.messages.reading_aloud import without_pictures
from bot.refereeing import hats
from bot.store import letters, outbox, people, tables
from bot.store.outbox import Destination, Owed
from bot.store.people import Person
from bot.tables.hall import Hall
from bot.tables.player import Standing, UserId
from bot.tables.scene import present
from bot.tables.seating import vacate
from bot.tables.table import Status, Table, TableId
from games.core.seats import who

UNKNOWN_MEMBER = 10007
NO_SHARED_SERVER = 50278

CALL = letters.Panel(calls=True)


async def send_to_person(
    client: discord.Client, hall: Hall, table_id: TableId, user_id: UserId, owed: Owed
) -> None:
    async with hall.database.reading() as tx:
        table, person = await tables.load(tx, table_id), await people.load(tx, user_id)
    calls = owed.letter in (CALL, letters.Reminder()) and table.waits_for(user_id)
    if person.takes_dms:
        message, rings = await _written(hall, table, user_id, owed)
        if not message or await _dm(client, hall, table, person, message, owed, rings or calls):
            return
    # Only a call goes to the thread instead. A ping about an offer would tell the table of it.
    if calls:
        async with hall.change(table_id) as sitting:
            sitting.owe(letters.Ping(user_id))
            await outbox.settle(sitting.tx, owed)


async def _written(hall: Hall, table: Table, user_id: UserId, owed: Owed) -> tuple[Message, bool]:
    """The message, empty if events have overtaken it, and whether it rings though no turn waits."""
    match owed.letter:
        case letters.Panel():
            return await _panel(hall, table.id, user_id, owed), False
        case letters.Deal(offer_id):
            async with hall.database.reading() as tx:
                table = await tables.load(tx, table.id)
                if player := table.find(user_id):
                    await hats.wear_for_offer(tx, table, player, offer_id)
                desk = await desk_of(tx, table, user_id)
            offer = desk.find(offer_id)
            if offer and offer.concerns(desk.seat):
                return offer_card(desk, offer), offer.author is not None
            return [], False
        case letter:
            return notices.to_person(table, user_id, letter), isinstance(letter, letters.Minded)


async def _panel(hall: Hall, table_id: TableId, user_id: UserId, owed: Owed) -> Message:
    """A panel shows the present, so of several that are owed only the last call is sent."""
    async with hall.database.reading() as tx:
        queue = await outbox.queue(tx, Destination(table_id, user_id))
        scene = await present(tx, await tables.load(tx, table_id), user_id)
    panels = [each for each in queue if isinstance(each.letter, letters.Panel)]
    worthiest = max(panels, key=lambda each: (each.letter == CALL, each.id), default=owed)
    return await drawn_in_turn(panel, scene) if scene.player and worthiest.id == owed.id else []


async def _dm(
    client: discord.Client,
    hall: Hall,
    table: Table,
    person: Person,
    message: Message,
    owed: Owed,
    rings: bool,
) -> bool:
    """False if their DMs turn out to be closed."""
    silent = not rings or quiet_around(person, clock.now()) is not None
    try:
        dm_id = person.dm_id or await _open_dm(client, hall, person.user_id)
        shown = without_pictures(message) if person.text_only else message
        await send(client, dm_id, shown, owed.nonce, silent=silent)
    except discord.HTTPException as error:
        if not is_refusal(error):
            raise
        gone = error.code == NO_SHARED_SERVER and await _has_left(client, table, person.user_id)
        await _give_up(hall, person.user_id, table.guild_id if gone else None)
        return False
    return True


async def _open_dm(client: discord.Client, hall: Hall, user_id: UserId) -> int:
    channel = await client.create_dm(discord.Object(user_id))
    async with hall.database.writing() as tx:
        await people.change(tx, user_id, dm_id=channel.id)
    return channel.id


async def _has_left(client: discord.Client, table: Table, user_id: UserId) -> bool:
    try:
        if guild := client.get_guild(table.guild_id):
            await guild.fetch_member(user_id)
    except discord.NotFound as error:
        return error.code == UNKNOWN_MEMBER
    return False


async def _give_up(hall: Hall, user_id: UserId, left_guild: int | None) -> None:
    """Stop knocking; and if they have left a server, have computers mind their seats there."""
    async with hall.round() as visits:
        await people.change(visits.tx, user_id, dms_closed=True, dm_id=None)
        for table in await tables.of_person(visits.tx, user_id, left_guild) if left_guild else ():
            if table.status is Status.RUNNING and table.find(user_id):
                async with visits.at(table.id) as sitting:
                    player = sitting.table.player(user_id)
                    news = f"{who(player.seat)} has left the server."
                    await vacate(sitting, player, Standing.MINDED, news)

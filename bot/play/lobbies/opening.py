"""Opening a table, as a lobby or a rematch."""

import secrets
from collections.abc import Sequence

from bot import utc
from bot.model import letters
from bot.model.delivery import Delivery, Destination
from bot.model.ids import TableId, UserId
from bot.model.people import Account, Invitee
from bot.model.player import NO_SEAT, Player, SeatStatus
from bot.model.table import Status, Table
from bot.play import contact
from bot.play.admission import check_may_open, has_free_seat
from bot.play.batch import Batch
from bot.play.change import Change
from bot.play.lobbies import invitations, joining
from bot.play.names import name_at
from bot.play.seats import send_invitation
from bot.play.venue import venue_of
from bot.store import moderation, outbox, tables
from games.core.game import LENGTH, AnyGame
from games.core.refusal import Refused
from games.core.seats import Seat

TIME_TO_ANSWER = 2 * utc.MINUTE


def new_key() -> bytes:
    return secrets.token_bytes(32)


def new_table(
    game: AnyGame, guild_id: int, channel_id: int, host: Account | None, *, seated: bool = True
) -> Table:
    """A table that is not yet stored, so that its seats and options can be changed first."""
    table = Table(
        game_key=game.key,
        guild_id=guild_id,
        delivery=Delivery(channel_id),
        options={},
        level=game.levels[0],
        key=new_key(),
        opened=utc.now(),
    )
    if host is None:
        return table
    if seated:
        venue_of(table).seat_host(table, host)
    else:
        name = name_at(table, host)
        table.seating.players = [Player(host.user_id, NO_SEAT, name, SeatStatus.HOSTING)]
    return table


async def open_table(batch: Batch, table: Table, post_at: int = 0) -> None:
    """Store a new table, if its server allows it, and have its lobby posted."""
    await check_may_open(batch.tx, table)
    table.holiday = (await moderation.setup_of(batch.tx, table.guild_id)).holiday
    await tables.add(batch.tx, table)
    async with batch.changing(table.id) as change:
        await change.owe(letters.Lobby(), due=post_at)


async def open_lobby(
    batch: Batch, table: Table, invitees: Sequence[Invitee] = (), *, as_an_answer: bool
) -> None:
    """Open a lobby at the server's usual pace and length.

    If the caller shows it `as_an_answer`, the outbox posts it only if that answer never arrives.
    """
    setup = await moderation.setup_of(batch.tx, table.guild_id)
    table.pace = setup.pace
    if setup.length and table.game.has_quick_version:
        table.options = {LENGTH: setup.length} | table.options
    for invitee in invitees:
        invitations.keep_seat(table, invitee.account)
    await open_table(batch, table, utc.now() + TIME_TO_ANSWER if as_an_answer else 0)
    for invitee in invitees:
        async with batch.changing(table.id) as change:
            await send_invitation(change, table.seating.host.user_id, invitee)


async def lobby_shown(change: Change, message_id: int | None) -> None:
    """Remember the lobby's message, from which the thread is made."""
    table = change.table
    if table.status is Status.LOBBY and not table.delivery.lobby_id:
        await outbox.withdraw(change.tx, Destination(table.id), letters.Lobby())
        await change.retry_letters()
        table.delivery.lobby_id = message_id


async def rematch(batch: Batch, table_id: TableId, host: Account, not_before: int) -> Table:
    """Open the rematch, with seats kept for the others; or join it, if it is gathering."""
    async with batch.changing(table_id) as change:
        old = change.table
        table, played = _same_again(old, host), old.seating.record_of(host.user_id)
        assert played is not None
        earlier = await tables.load(batch.tx, old.rematch_id) if old.rematch_id else None
        if earlier and earlier.status is not Status.CANCELLED:
            return await _join_rematch(batch, earlier, host, played.seat)
        table.not_before = not_before
        others = [
            player
            for player in old.seating.people
            if player is not played
            and await contact.may_invite(batch.tx, host.user_id, player.user_id)
        ]
        for player in others:
            if venue_of(table).lobby_keeps_seats and has_free_seat(table):
                invitations.keep_seat(table, Account(player.user_id, player.name, player.name))
        await open_table(batch, table)
        old.rematch_id = table.id
        await change.owe(letters.Rematch())
        for player in others:
            await change.owe(letters.Rematch(), player.user_id)
            await contact.note_invitation(batch.tx, table, host.user_id, player.user_id)
    return table


def check_may_ask_for_rematch(old: Table, user_id: UserId) -> None:
    if old.status is not Status.OVER:
        raise Refused("This game is not over yet.")
    if not old.seating.record_of(user_id):
        raise Refused("Only someone who played can ask for a rematch. Start your own with /new.")


def _same_again(old: Table, host: Account) -> Table:
    """A table for its rematch, not yet stored, with only the host and the computers seated."""
    check_may_ask_for_rematch(old, host.user_id)
    table = new_table(old.game, old.guild_id, old.delivery.channel_id, host)
    table.level, table.pace = old.level, old.pace
    defaults = {option.key: option.default(old.options) for option in old.game.options}
    table.options = {key: value for key, value in old.options.items() if value != defaults[key]}
    if venue_of(table).has_computers:
        table.seating.size += old.seating.size - len({p.seat for p in old.seating.players})
    return table


async def lobby_deleted(change: Change) -> None:
    if change.table.status is Status.LOBBY:
        await joining.close_lobby(change)


async def _join_rematch(batch: Batch, table: Table, account: Account, team: Seat) -> Table:
    async with batch.changing(table.id) as change:
        if table.status is Status.LOBBY and not table.seating.find(account.user_id):
            await joining.join(change, account, team)
            await change.owe(letters.Lobby())
    return change.table

"""Who is owed which message after something has happened at a table."""

from bot.store import log, offers, outbox, people
from bot.tables.sitting import Sitting
from bot.tables.table import Player, Status


async def hand_off(sitting: Sitting) -> None:
    """Waits while a computer is to move, so that computers' moves in a row share one post."""
    table = sitting.table
    if table.computers_up:
        return
    calling = [p for p in table.people if p.seat in table.waiting and not p.called]
    pings = []
    for player in table.people:
        calls = player in calling
        if not calls and not await _has_news(sitting, player):
            continue
        player.called |= calls
        player.hand_shown = await sitting.hand(player)
        if not (await people.load(sitting.tx, player.user_id)).dms_closed:
            await sitting.owe(outbox.Panel(calls), player.user_id)
        elif calls:
            pings.append(player.user_id)
    if table.status is Status.OVER and await offers.accepted(sitting.tx, table.id):
        await sitting.owe(outbox.Ledger())
    if calling or table.status is Status.OVER or await _passed_a_landmark(sitting):
        await sitting.owe(outbox.Post(table.posted, table.entries - 1, pings))
        table.posted = table.entries


async def _has_news(sitting: Sitting, player: Player) -> bool:
    table = sitting.table
    missed_the_end = table.status is Status.OVER and player.last_move != table.entries - 1
    return missed_the_end or await sitting.hand(player) != player.hand_shown


async def _passed_a_landmark(sitting: Sitting) -> bool:
    table = sitting.table
    unposted = await log.heard(sitting.tx, table.id, None, range(table.posted, table.entries))
    return any(line.landmark for line in unposted)

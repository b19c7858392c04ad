"""Who is owed which message after something has happened at a table."""

from bot.store import letters, log, offers
from bot.tables.player import Player
from bot.tables.sitting import Sitting
from bot.tables.table import Status


async def hand_off(sitting: Sitting) -> None:
    """Waits while a computer is to move, so that computers' moves in a row share one post."""
    table = sitting.table
    if table.computers_up:
        return
    over = table.status is Status.OVER
    calling = [p for p in table.people if table.is_up(p) and not p.called]
    # A call needs a post anyway, so the log is asked only when nobody is called.
    posting = bool(calling) or over or await log.has_landmark(sitting.tx, table.id, table.posted)
    # In a team, someone is always changing the hand. Its people hear of that at turning points.
    hushed = table.rules.referee and table.refereeing.teams and not posting
    pings = []
    for player in table.people:
        calls = player in calling
        player.called |= calls
        news = not hushed and _has_news(sitting, player)
        if not (news or calls):
            continue
        if sitting.person(player).takes_dms:
            sitting.owe(letters.Panel(calls), player.user_id)
        elif calls:
            pings.append(player.user_id)
    if over and await offers.accepted(sitting.tx, table.id):
        sitting.owe(letters.Ledger())
    if posting:
        sitting.owe(letters.Post(table.posted, table.entries - 1, pings))
        table.posted = table.entries


def _has_news(sitting: Sitting, player: Player) -> bool:
    table = sitting.table
    if table.status is Status.OVER:
        return player.last_move != table.entries - 1
    if not sitting.state_changed:
        return False
    shown, player.hand_shown = player.hand_shown, sitting.hand(player)
    return player.hand_shown != shown

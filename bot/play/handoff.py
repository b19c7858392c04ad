"""Who is owed which message after something has happened at a table."""

from bot.model import letters
from bot.model.player import Player
from bot.model.table import Status
from bot.play import live
from bot.play.change import Change
from bot.play.rooms import tell_the_room
from bot.store import log


async def hand_off(change: Change, first: int) -> None:
    """For the log's entries from `first` on.

    Waits while a computer is to move, so that computers' moves in a row share one post.
    """
    table = change.table
    if table.computers_up and not table.pause:
        return
    if table.status is Status.OVER:
        await _tell_the_result(change)
        return
    if table.game.referee:
        await tell_the_room(change, first)
        return
    calling = [p for p in table.seating.people if table.is_up(p) and not p.called]
    # A call needs a post anyway, so the log is asked only when nobody is called.
    posting = bool(calling) or await log.has_landmark(change.tx, table.id, table.delivery.posted)
    for player in table.seating.people:
        calls = player in calling
        passed_on = player.called and not table.is_up(player)
        player.called = table.is_up(player)
        if change.renews_hand(player) or passed_on or calls:
            await live.send_panel(change, player, calls=calls)
    if posting:
        await _post(change, [] if table.pause else calling)


async def _tell_the_result(change: Change) -> None:
    everyone = change.table.seating.all_who_played
    for player in everyone:
        await live.send_panel(change, player, calls=True)
    await _post(change, everyone)
    if change.table.game.referee:
        await change.owe(letters.Tidy())  # The live board goes.
    await change.owe(letters.Lobby())


async def _post(change: Change, called: list[Player]) -> None:
    """It pings those of the `called` who take no DMs."""
    table = change.table
    pings = [player.user_id for player in called if not change.person(player).takes_dms]
    await change.owe(letters.Post(table.delivery.posted, table.entries - 1, pings))
    table.delivery.posted = table.entries


async def call_again(change: Change) -> None:
    """For when the clocks have been stopped, and are about to run."""
    for player in [] if change.table.game.referee else change.table.seating.people:
        if player.called and change.table.waits_for(player.user_id):
            await change.owe(letters.CALL, player.user_id)

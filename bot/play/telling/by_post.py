"""Who is told what in a game by post: each player is called to their turn."""

from bot.model import letters
from bot.model.player import Player
from bot.model.told import Told
from bot.play.change import Change
from bot.play.telling import live
from bot.play.telling.panels import panel_is_outdated, renew_panel, send_panel, turn_is_news
from bot.store import log


async def tell_news(change: Change, _first: int) -> None:
    """Call whoever is now up, renew outdated panels, and post what the thread has not been told.

    This waits while a computer is to move, so that computers' moves in a row share one post.
    """
    table = change.table
    if table.computers_up and not table.pause:
        return
    called = []
    for player in table.seating.people:
        if turn_is_news(change, player) and table.is_up(player):
            called.append(player)
            await renew_panel(change, player, rings=True)
        elif turn_is_news(change, player) or panel_is_outdated(change, player):
            await renew_panel(change, player, rings=False)
    if called or await log.has_landmark(change.tx, table.id, table.delivery.posted):
        await _post(change, [] if table.pause else called)


async def tell_result(change: Change, _first: int) -> None:
    everyone = change.table.seating.all_who_played
    for player in everyone:
        await send_panel(change, player, rings=not change.table.is_idle)
    await _post(change, [] if change.table.is_idle else everyone)
    await change.owe(letters.Lobby())


async def call_again(change: Change) -> None:
    """Call those who are up once more, because their stopped clocks are about to run."""
    for player in change.table.seating.people:
        if player.told.is_up and change.table.waits_for(player.user_id):
            await change.owe(letters.CALL, player.user_id)


async def moved_outside_dms(change: Change, player: Player, _before: Told) -> None:
    """The panel in their DMs no longer shows the game as it is, so it is removed."""
    await live.remove_panel(change, player.user_id)


async def _post(change: Change, called: list[Player]) -> None:
    """The post pings those of the `called` who take no DMs."""
    table = change.table
    pings = [player.user_id for player in called if not change.person(player).takes_dms]
    await change.owe(letters.Post(table.delivery.posted, table.entries - 1, pings))
    table.delivery.posted = table.entries

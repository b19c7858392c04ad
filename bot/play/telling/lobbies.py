"""Telling a lobby's people that they can start its game."""

from bot.model import letters
from bot.model.player import Player
from bot.play.change import Change
from bot.play.contact import MOST_RECALLS
from bot.play.telling import live


async def tell_can_start(change: Change, player: Player) -> None:
    """Tell them that their lobby can start, unless they know it or keep being told it."""
    if not player.told.can_start:
        player.told.lobby_can_start()
        if player.told.times_unready <= MOST_RECALLS:
            await change.owe(letters.LobbyNews(), player.user_id)


async def withdraw_can_start(change: Change, player: Player) -> None:
    """Remove the DM that says so, because the lobby needs players again."""
    if player.told.can_start:
        player.told.lobby_needs_players()
        await live.remove_panel(change, player.user_id)

"""Whether someone's panel is out of date, and sending them a new one."""

from bot.model import letters
from bot.model.player import Player
from bot.play.change import Change
from bot.play.telling import live
from games.core.events import Event


def turn_is_news(change: Change, player: Player) -> bool:
    """Whether the game has begun or stopped waiting for them since they were last told."""
    return player.told.is_up != change.table.is_up(player)


def panel_is_outdated(change: Change, player: Player) -> bool:
    return player.told.panel_outdated or player.told.hand != _hand(change, player)


def note_panel_shown(change: Change, player: Player) -> None:
    """Record that they are about to see the game as it is now."""
    hand = change.table.game.hand(change.view(player.seat))
    player.told.panel_shown(hand, is_up=change.table.is_up(player))
    player.told.story_shown(change.table.entries)


async def renew_panel(change: Change, player: Player, *, rings: bool) -> None:
    """Send a panel, and record what it shows."""
    player.told.panel_shown(_hand(change, player), is_up=change.table.is_up(player))
    if change.person(player).takes_dms:
        player.told.story_shown(change.table.entries)
    await send_panel(change, player, rings=rings)


async def send_panel(change: Change, player: Player, *, rings: bool) -> None:
    """DM them the game as it is now. Someone who takes no DMs loses any old panel instead."""
    if change.person(player).takes_dms:
        await change.owe(letters.Panel(calls=rings), player.user_id)
    else:
        await live.remove_panel(change, player.user_id)


async def alert(change: Change, player: Player, event: Event) -> None:
    """Ring them about an event that cannot wait for their turn.

    Someone who takes no DMs is pinged in the thread, unless that would give away a secret event.
    """
    if event.audience() is None and not change.person(player).takes_dms:
        await change.owe(letters.Ping(player.user_id))
    else:
        await change.owe(letters.Alert(), player.user_id)


def _hand(change: Change, player: Player) -> str:
    """Their hand now. If this change has not read the game's state, it is the hand last shown.

    The state is then left unread, so that a game whose state is damaged can still be told things.
    """
    if not change.has_read_state:
        return player.told.hand
    return change.table.game.hand(change.view(player.seat))

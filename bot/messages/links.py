"""Links to a game, a channel or a message."""

from bot.model.table import Table


def title_link(table: Table) -> str:
    return f"**{linked(table.title, table)}**"


def linked(text: str, table: Table) -> str:
    """The text as a link to the game. A private game has no place to link to."""
    return text if table.is_private else f"[{text}]({table_url(table)})"


def channel_url(guild_id: int | None, channel_id: int, message_id: int | None = None) -> str:
    """With no `guild_id`, the channel is someone's DMs."""
    url = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{url}/{message_id}" if message_id else url


def table_url(table: Table) -> str:
    """A link to a game's thread, or else its lobby.

    A thread has the id of the message that it is made from, so the link is known before the thread
    is.
    """
    delivery = table.delivery
    if table.entries and (thread_id := delivery.thread_id or delivery.lobby_id):
        return channel_url(table.guild_id, thread_id)
    return channel_url(table.guild_id, delivery.lobby_place, delivery.lobby_id)

"""Where a table's messages go, and how far they have got."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.ids import TableId, UserId
from bot.model.letters import Letter
from games.core.stored import Stored


class Trouble(StrEnum):
    """What the players were last told is wrong, so that they are told only once."""

    NONE = ""
    FAULT = "rules"
    LOCKED = "locked"
    FORBIDDEN = "forbidden"
    NO_CHANNEL = "no channel"
    NO_THREAD = "no thread"
    REFUSED = "refused"


class Delivery(Stored):
    channel_id: int
    lobby_id: int | None = None
    thread_id: int | None = None
    posted: int = 0
    """How much of the log the thread has been told."""
    trouble: Trouble = Trouble.NONE
    archived: bool = False
    animation_posted: bool = False
    """A player has had its animation posted to the thread, which can be done once."""
    in_forum: bool = False
    """Its thread is a forum post, whose first message is its lobby."""

    @property
    def lobby_place(self) -> int:
        """The channel or forum post that holds the lobby's message."""
        return self.thread_id if self.in_forum and self.thread_id else self.channel_id

    @property
    def is_cut_off(self) -> bool:
        """The thread cannot be posted to, so some players cannot be called."""
        return self.trouble not in (Trouble.NONE, Trouble.FAULT)


class Posted(Stored):
    """A message that stays in a channel, and is edited in place."""

    message_id: int | None = None
    digest: str = ""
    """A digest of what that message shows, to tell when it needs an edit."""
    post_id: int | None = None
    """The forum post that it is the first message of."""

    def place(self, channel_id: int) -> int:
        """Where it is, given its channel. Nothing can be sent to a forum itself."""
        return self.post_id or channel_id


class Destination(NamedTuple):
    """Where letters go, in order.

    That is a table's thread, or one player's DMs about that table. With NO_TABLE it is someone's
    DMs about their leagues and searches, or else the log channel of the server `guild_id`.
    """

    table_id: TableId
    user_id: UserId | None = None
    guild_id: int | None = None

    @property
    def in_words(self) -> str:
        """For the operator's log, which names nobody."""
        if self.guild_id:
            return f"the log channel of server {self.guild_id}"
        return f"table {self.table_id}" if self.table_id else "someone's DMs"


class Owed(Stored):
    """A letter that waits in the outbox."""

    id: int
    letter: Letter
    nonce: str
    """Makes Discord drop a second copy, if the first arrived but we never heard so."""
    attempts: int
    due: int


class Live(Stored):
    """A posted message that is edited or removed once it is out of date.

    It shows an open offer, a panel or a live board.
    """

    message_id: int
    offer_id: int | None = None
    outdated: bool = False

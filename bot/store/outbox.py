"""Messages that are owed. A letter says what to send; its words are made when it goes out."""

import secrets
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from bot import clock
from bot.store.database import Transaction
from bot.tables.table import TableId, UserId


class Destination(NamedTuple):
    """A table's thread, or one player's DMs about that table. Its letters go out in order."""

    table_id: TableId
    user_id: UserId | None = None


class Lobby(Struct, tag=True):
    """Post the lobby of a rematch."""


class Thread(Struct, tag=True):
    """Make the game's thread."""


class Post(Struct, tag=True):
    """Tell the thread of the log's entries from `first` to `last`."""

    first: int
    last: int
    pings: list[UserId]


class Ping(Struct, tag=True):
    """Call someone in the thread, because their DM was refused."""

    user_id: UserId


class Panel(Struct, tag=True):
    """DM the game as it stands. It rings only if it `calls` the player to act."""

    calls: bool


class Deal(Struct, tag=True):
    """Show an offer as it stands: to one of its parties, or to the thread if it is public."""

    offer_id: int


class Ledger(Struct, tag=True):
    """Publish a finished game's deals."""


Letter: TypeAlias = Lobby | Thread | Post | Ping | Panel | Deal | Ledger


class Owed(Struct):
    id: int
    letter: Letter
    nonce: str
    """Makes Discord drop a second copy, if the first arrived but we never heard so."""
    attempts: int
    due: int


async def owe(tx: Transaction, to: Destination, letter: Letter) -> None:
    await tx.insert("outbox", {**to._asdict(), "letter": letter, "nonce": secrets.token_hex(12)})


async def queue(tx: Transaction, to: Destination) -> list[Owed]:
    return await tx.records(
        Owed, "SELECT * FROM outbox WHERE table_id = ? AND user_id IS ? ORDER BY id", *to
    )


async def settle(tx: Transaction, owed: Owed) -> None:
    await tx.run("DELETE FROM outbox WHERE id = ?", owed.id)


async def postpone(tx: Transaction, owed: Owed, seconds: int) -> None:
    await tx.update(
        "outbox", owed.id, {"attempts": owed.attempts + 1, "due": clock.now() + seconds}
    )


async def destinations_due(tx: Transaction) -> list[Destination]:
    rows = await tx.run(
        """SELECT table_id, user_id FROM outbox GROUP BY table_id, user_id
           HAVING max(due) <= ? ORDER BY min(id)""",
        clock.now(),
    )
    return [Destination(*row) for row in rows]

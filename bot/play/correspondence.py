"""What a `Batch` and a `Change` have in common: a transaction, and the letters owed in it."""

from bot.model.delivery import Destination
from bot.model.ids import NO_TABLE
from bot.model.letters import Letter
from bot.store import moderation, outbox
from bot.store.database import Transaction


class Correspondence:
    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.addressed: set[Destination] = set()
        """The destinations that have been owed letters, which are sent once it is committed."""

    async def owe_at(self, to: Destination, letter: Letter, due: int = 0) -> None:
        await outbox.owe(self.tx, to, letter, due)
        self.addressed.add(to)

    async def owe_the_log(self, guild_id: int, letter: Letter) -> None:
        """Owe a letter to a server's log channel, if it has one."""
        if (await moderation.setup_of(self.tx, guild_id)).log_channel_id:
            await self.owe_at(Destination(NO_TABLE, guild_id=guild_id), letter)

"""One transaction, which can change any number of tables."""

from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from bot.model.ids import LeagueId, TableId
from bot.model.leagues import Season
from bot.model.table import Table
from bot.play.change import Change
from bot.play.correspondence import Correspondence
from bot.store import front_door, leagues, log, people, tables
from bot.store.database import Transaction
from games.core.refusal import Refused
from games.core.seats import with_names


class Batch(Correspondence):
    def __init__(
        self, tx: Transaction, follow_up: Callable[[Change, Table], Awaitable[None]]
    ) -> None:
        """`follow_up` runs before each change is saved, and is given the table as it was."""
        super().__init__(tx)
        self._follow_up = follow_up
        self.changes: list[Change] = []
        self.leagues: set[LeagueId] = set()
        """The leagues that may have changed."""
        self.front_doors: set[int] = set()
        """The servers whose front doors are to be looked at, once it is committed."""

    async def season(self, league_id: LeagueId) -> Season:
        """Read a league in order to change it."""
        self.leagues.add(league_id)
        return await leagues.season(self.tx, league_id)

    async def openings_changed(self, guild_id: int) -> None:
        """Have a server's searches, home posts and pings looked at again, if it has any."""
        if await front_door.set_due(self.tx, guild_id, 0):
            self.front_doors.add(guild_id)

    @asynccontextmanager
    async def changing(self, table_id: TableId) -> AsyncIterator[Change]:
        table = await tables.load(self.tx, table_id)
        before = table.copy()
        packed = await log.packed_after(self.tx, table_id, table.entries - 1)
        change = Change(self.tx, table, await people.at_table(self.tx, table_id), packed)
        try:
            yield change
        except Refused as refusal:
            raise Refused(with_names(str(refusal), before.names)) from refusal
        await self._follow_up(change, before)
        await tables.save(self.tx, table, before)
        self.changes.append(change)
        self.addressed |= change.addressed
        if table.league and _for_its_league(table) != _for_its_league(before):
            self.leagues.add(table.league.id)
        if not table.is_private and _as_an_opening(table) != _as_an_opening(before):
            await self.openings_changed(table.guild_id)


def _for_its_league(table: Table) -> tuple[object, ...]:
    """All that a league must look at again if it changes."""
    return table.outcome, table.voided, table.seating.unheld


def _as_an_opening(table: Table) -> tuple[object, ...]:
    """All that matters to people who look for a seat."""
    players = [(player.user_id, player.status) for player in table.seating.players]
    seats = table.seating.size, players
    return table.status, table.delivery.lobby_id, table.options, table.pause, seats

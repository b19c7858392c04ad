"""One person's record, as far as whoever asks may see it."""

from collections.abc import Container
from dataclasses import dataclass
from typing import NamedTuple

from bot.model.ids import UserId
from bot.model.ratings import Participation, Title
from bot.model.table import Table
from bot.store import leagues, puzzles, tables
from bot.store import ratings as results
from bot.store.database import Transaction

MOST_LATEST = 5


class Viewer(NamedTuple):
    user_id: UserId
    guild_id: int | None
    """The server in which they ask, or None in a DM."""
    channels: Container[int]
    """Those of its channels that they can see."""


@dataclass(frozen=True)
class Stats:
    parts: list[Participation]
    """Their finished games, the latest first."""
    latest: list[tuple[Participation, Table]]
    meetings: list[tuple[Participation, Participation]]
    """The viewer's part and theirs, in each game that counts for both as rivals."""
    titles: list[Title]
    promises: list[bool]
    """Whether each of their marked promises was kept."""
    puzzles_solved: int

    @property
    def ladders(self) -> dict[str, int]:
        """For each game, the server in which they last played it for a rating."""
        return {part.game: part.guild_id for part in reversed(self.parts) if part.rated}


async def of_person(tx: Transaction, user_id: UserId, viewer: Viewer) -> Stats:
    """A game or league is left out unless the viewer was in it, or can see its channel."""
    guild_id, channels = viewer.guild_id, viewer.channels
    own = {part.table_id: part for part in await results.of_person(tx, viewer.user_id, guild_id)}
    parts = {
        part.table_id: part
        for part in await results.of_person(tx, user_id, guild_id)
        if part.table_id in own or part.channel_id in channels
    }
    entered = await leagues.entered_by(tx, viewer.user_id, guild_id)
    titles = await leagues.titles_of(tx, user_id, guild_id)
    promises = await results.promises(tx, user_id, guild_id)
    shared = [(own[table_id], part) for table_id, part in parts.items() if table_id in own]
    return Stats(
        [*parts.values()],
        [(part, await tables.load(tx, part.table_id)) for part in [*parts.values()][:MOST_LATEST]],
        [(a, b) for a, b in shared if a.seat != b.seat and a.counts and b.counts],
        [each for each in titles if each.league_id in entered or each.channel_id in channels],
        [kept for table_id, kept in promises if table_id in parts],
        await puzzles.count_solved(tx, user_id),
    )

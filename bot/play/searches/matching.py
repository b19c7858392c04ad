"""Choosing who gets a seat next, of those who are looking, and seating them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from secrets import SystemRandom
from typing import NamedTuple

from bot import utc
from bot.model import letters
from bot.model.ids import TableId, UserId
from bot.model.searches import Search
from bot.model.table import Table
from bot.play.batch import Batch
from bot.play.lobbies import joining, opening
from bot.play.lobbies.starting import start_game
from bot.play.openings import GRACE, Openings, openings_in
from bot.play.venue import venue_of
from bot.store import contact, moderation, searches, tables
from bot.store.database import Transaction
from games.core.game import LENGTH, QUICK, AnyGame


class Placing(NamedTuple):
    searches: Sequence[Search]
    game: AnyGame
    channel_id: int
    lobby_id: TableId | None = None
    """The lobby that they join. With none, a game opens for them and starts."""


@dataclass(frozen=True)
class _Queue:
    """The searches whose people have room for another game, the oldest first."""

    searches: list[Search]
    blocks: set[frozenset[UserId]]
    declined: set[tuple[UserId, TableId]]

    def can_join(self, search: Search, lobby: Table) -> bool:
        others = (player.user_id for player in lobby.seating.players)
        # A host gets time to invite friends, unless this person began to look after it opened.
        joins_at_once = lobby.opened <= search.since and not lobby.seating.invited
        return (
            lobby.game_key in search.games
            and lobby.delivery.channel_id in search.channels
            and not lobby.seating.record_of(search.user_id)
            and all(frozenset([search.user_id, other]) not in self.blocks for other in others)
            and (search.user_id, lobby.id) not in self.declined
            and (joins_at_once or lobby.opened + GRACE <= utc.now())
        )

    def best_game(self, search: Search, games: list[AnyGame]) -> Placing | None:
        """Of the games that this person could have now, the one whose people have waited longest.

        If they take computers, fewer people will do, and it is the game that has the most.
        """
        wanted = [game for game in games if game.key in search.games]
        full = (self._first_group(search, game, game.seats[0]) for game in wanted)
        best = min(filter(None, full), key=self._places_in_queue, default=None)
        if best or not search.takes_computers:
            return best
        short = (
            self._first_group(search, game, size)
            for game in wanted
            for size in range(1, game.seats[0])
        )
        return max(filter(None, short), key=lambda placing: len(placing.searches), default=None)

    def _first_group(self, search: Search, game: AnyGame, size: int) -> Placing | None:
        """The first group of this size that includes `search` and can sit down together."""
        willing = [
            other
            for other in self.searches
            if other is not search and game.key in other.games and self._no_blocks([search, other])
        ]
        for others in filter(self._no_blocks, combinations(willing, size - 1)):
            shared = (c for c in search.channels if all(c in other.channels for other in others))
            if channel_id := next(shared, None):
                return Placing([search, *others], game, channel_id)
        return None

    def _no_blocks(self, group: Sequence[Search]) -> bool:
        pairs = combinations((search.user_id for search in group), 2)
        return all(frozenset(pair) not in self.blocks for pair in pairs)

    def _places_in_queue(self, placing: Placing) -> list[int]:
        """The added last place is behind everyone, so that a larger group wins a tie."""
        return [*sorted(map(self.searches.index, placing.searches)), len(self.searches)]


async def next_placing(tx: Transaction, guild_id: int) -> Placing | None:
    """A seat for whoever has waited longest, of those who can have one now."""
    if not await searches.in_server(tx, guild_id):
        return None
    setup, openings = await moderation.setup_of(tx, guild_id), await openings_in(tx, guild_id)
    lobbies, playing = quick_lobbies(openings), await tables.count_by_person(tx, guild_id)
    has_room = await tables.count_in(tx, guild_id) < setup.most_tables
    free = [each for each in openings.searches if playing[each.user_id] < setup.most_each]
    seated = [player.user_id for lobby in lobbies for player in lobby.seating.players]
    looking = [search.user_id for search in free]
    blocks = await contact.blocks_among(tx, [*looking, *seated])
    queue = _Queue(free, blocks, await contact.declined_by(tx, looking))
    for search in queue.searches:
        for lobby in lobbies:
            if queue.can_join(search, lobby):
                return Placing([search], lobby.game, lobby.delivery.channel_id, lobby.id)
        if has_room and (placing := queue.best_game(search, setup.offered)):
            return placing
    return None


def quick_lobbies(openings: Openings) -> list[Table]:
    """The lobbies that someone who is looking could be seated in, the oldest first."""
    return [
        lobby
        for lobby in reversed(openings.lobbies)
        if venue_of(lobby).lobby_runs_itself
        and lobby.game.settings(lobby.options).get(LENGTH, QUICK) == QUICK
    ]


async def seat(batch: Batch, placing: Placing) -> None:
    table_id = placing.lobby_id or await _open_table(batch, placing)
    async with batch.changing(table_id) as change:
        for search in placing.searches:
            await searches.remove(batch.tx, search.guild_id, search.user_id)
            await change.owe(letters.Found(search.user_id), search.user_id)
        if placing.lobby_id:
            await joining.join(change, placing.searches[0].account, None)
            await change.owe(letters.Lobby())
        else:
            await start_game(change)


async def _open_table(batch: Batch, placing: Placing) -> TableId:
    first = placing.searches[0]
    table = opening.new_table(placing.game, first.guild_id, placing.channel_id, None)
    for search in SystemRandom().sample(placing.searches, len(placing.searches)):
        venue_of(table).seat(table, search.account, None)
    table.seating.size, table.not_before = placing.game.seats[0], first.not_before
    table.options = placing.game.quick_options
    await opening.open_lobby(batch, table, as_an_answer=False)
    return table.id

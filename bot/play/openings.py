"""What is open in a server: its lobbies, free seats, searches and league sign-ups."""

from collections.abc import Container
from typing import NamedTuple

from msgspec import structs

from bot import utc
from bot.model.leagues import League, LeagueStage
from bot.model.searches import Search
from bot.model.table import Table
from bot.play.admission import has_free_seat
from bot.play.finding import MOST_LISTED
from bot.play.seats import vacancies
from bot.play.venue import venue_of
from bot.store import leagues, moderation, searches, tables
from bot.store.database import Transaction
from games.core.game import AnyGame

GRACE = 2 * utc.MINUTE
"""How long a host has to invite friends or add computers, before others are called in."""


class Openings(NamedTuple):
    games: list[AnyGame]
    """Those that the server offers. Nothing below is of any other."""
    lobbies: list[Table]
    """Those with a free seat, the newest first."""
    short_handed: list[Table]
    """The running games in which a seat needs a substitute."""
    searches: list[Search]
    """The oldest first. Each has only the games and channels that the server allows now."""
    sign_ups: list[League]

    def within(self, channels: Container[int]) -> "Openings":
        return self._replace(
            lobbies=[each for each in self.lobbies if each.delivery.channel_id in channels],
            short_handed=[t for t in self.short_handed if t.delivery.channel_id in channels],
            sign_ups=[league for league in self.sign_ups if league.channel_id in channels],
        )

    def looking_for(self, game: AnyGame) -> int:
        return sum(game.key in search.games for search in self.searches)


async def openings_in(tx: Transaction, guild_id: int) -> Openings:
    setup = await moderation.setup_of(tx, guild_id)
    offered = {game.key for game in setup.offered}

    def is_on_offer(table: Table) -> bool:
        return table.game.online_key in offered and not (table.practice or table.pause)

    def as_allowed(search: Search) -> Search:
        games = [key for key in search.games if key in offered]
        return structs.replace(
            search, games=games, channels=[*filter(setup.allows, search.channels)]
        )

    lobbies = filter(is_on_offer, await tables.lobbies_in(tx, guild_id, MOST_LISTED))
    left = filter(is_on_offer, await tables.with_leavers(tx, guild_id))
    allowed = map(as_allowed, await searches.in_server(tx, guild_id))
    known = await leagues.in_server(tx, guild_id)
    return Openings(
        setup.offered,
        [*filter(has_free_seat, lobbies)],
        [table for table in left if _needs_a_substitute(table)],
        [search for search in allowed if search.games and search.channels],
        [each for each in known if each.stage is LeagueStage.SIGN_UP and each.game_key in offered],
    )


def players_needed(lobby: Table) -> int:
    """How many more it needs in order to start, if all who are invited come."""
    return max(lobby.game.seats[0] - lobby.seating.size - len(lobby.seating.invited), 0)


def _needs_a_substitute(table: Table) -> bool:
    kept = {player.seat for player in table.seating.invited}
    return not venue_of(table).face_to_face and bool(set(vacancies(table)) - kept)

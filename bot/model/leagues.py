"""A league: who has entered, and every game that they are to play."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from msgspec import field

from bot.model.delivery import Posted
from bot.model.ids import LeagueId, TableId, UserId
from bot.model.player import Counting
from bot.model.table import Table
from games.core.game import AnyGame
from games.core.stored import Stored
from games.registry import ONLINE

WIN, SHARE = 2, 1
LONGEST_NAME = 50
LONGEST_SIGN_UP = 60
"""In days."""
MOST_ENTRANTS = 1000
MOST_LEAGUES = 25
"""The most leagues that a server can have going at a time."""


class LeagueStage(StrEnum):
    SIGN_UP = "sign-up"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"


class LeaguePosted(Posted):
    """What a league's channel has been shown."""

    champions: list[int] | None = None
    """The entrants whom the last post named as champions, or None before there is one."""
    crownings: int = 0
    """How many such posts there have been. Each has its own nonce, even if it repeats another."""


class League(Stored, kw_only=True):
    id: LeagueId = LeagueId(0)
    guild_id: int
    channel_id: int
    name: str
    game_key: str = field(name="game")
    options: dict[str, str]
    seats: int
    pace: int
    at_a_time: int
    """The most of its games that one entrant plays at once."""
    final: bool
    """Whether pool winners go on to play each other."""
    sign_up_days: int | None = None
    starts: int | None = None
    """From this moment it begins by itself, as soon as it has enough entrants."""
    follows: LeagueId | None = None
    """The league whose next season this is."""
    stage: LeagueStage = LeagueStage.SIGN_UP
    began: int = 0
    not_before: int = 0
    """A Discord id from just before it was created. See `Table.not_before`."""
    paused: bool = False
    """The bot has been removed from its server."""
    crowned: list[int] = field(default_factory=list)
    """The entrants who have been told that they hold its title."""
    posted: LeaguePosted = field(default_factory=LeaguePosted)

    @property
    def game(self) -> AnyGame:
        return ONLINE[self.game_key]

    @property
    def title(self) -> str:
        return f"{self.game.title} league #{self.id}"

    @property
    def is_live(self) -> bool:
        return self.stage in (LeagueStage.SIGN_UP, LeagueStage.RUNNING)


class Entrant(Stored):
    number: int
    user_id: UserId | None
    """None once they have had their data deleted."""
    name: str
    withdrawn: bool = False
    absent: bool = False
    """They were put out of a game and have not moved elsewhere, so they are to be withdrawn."""
    removed_by: int | None = None
    """The number of the moderator who withdrew them, if that moderator is an entrant too."""
    cannot_be_champion: bool = False
    """They are a moderator, and have removed an entrant who stood in their way."""

    @property
    def contends(self) -> bool:
        """Whether they can go on to a final, and win the league."""
        return not (self.withdrawn or self.cannot_be_champion)


class Fixture(Stored):
    """One game of the schedule."""

    number: int
    round: int
    """Rounds are numbered from 1. Each later one is played by the winners of the one before."""
    pool: int
    entrants: list[int]
    """The number of the entrant in each seat."""
    table_id: TableId | None = None
    points: list[int] | None = None
    """The points of each seat, once it has a result."""
    void: bool = False
    forfeited_by: int | None = None
    """The entrant who lost this duel by missing their turns."""

    @property
    def is_settled(self) -> bool:
        return self.void or self.points is not None

    @property
    def is_running(self) -> bool:
        return self.table_id is not None and not self.is_settled

    @property
    def is_to_come(self) -> bool:
        return self.table_id is None and not self.is_settled

    def points_of(self, entrant: int) -> int | None:
        """None if the game has no result yet, or is void."""
        if self.points is None or self.void:
            return None
        return self.points[self.entrants.index(entrant)]


class Season(NamedTuple):
    league: League
    entrants: dict[int, Entrant]
    """Each entrant by their number."""
    fixtures: list[Fixture]

    def entrant(self, user_id: UserId) -> Entrant | None:
        return next((each for each in self.entrants.values() if each.user_id == user_id), None)

    @property
    def remaining(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants.values() if not entrant.withdrawn]

    def games_of(self, entrant: Entrant) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if entrant.number in fixture.entrants]


def running_tables(fixtures: Iterable[Fixture]) -> list[TableId]:
    return [fixture.table_id for fixture in fixtures if fixture.table_id and fixture.is_running]


def points_won(table: Table) -> list[int]:
    """Each seat's league points.

    A computer scores nothing: if it wins, those who stayed have drawn.
    """
    assert table.outcome is not None
    stayed, winners = table.seating.people, table.outcome.winners
    victors = [player for player in stayed if player.seat in winners]
    each = WIN if victors and len(winners) == 1 else SHARE
    scorers = {player.seat for player in victors or stayed if player.counting is Counting.ALWAYS}
    return [each if seat in scorers else 0 for seat in range(table.seating.size)]

"""Ratings, which are worked out afresh from the results."""

import asyncio
from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import groupby, takewhile

from openskill.models import PlackettLuce, PlackettLuceRating

from bot import utc
from bot.model.ids import ANY_DELETED, TableId, UserId
from bot.model.player import Counting
from bot.model.ratings import NewRating, Participation
from bot.model.table import Table
from bot.model.unrated import Unrated
from bot.play.venue import venue_of
from bot.store import moderation
from bot.store import ratings as results
from bot.store.database import Transaction

ENOUGH_OPPONENTS = 3
_MODEL = PlackettLuce()


@dataclass(frozen=True)
class Rating:
    user_id: UserId
    name: str
    skill: PlackettLuceRating
    games: int = 0
    wins: int = 0
    opponents: frozenset[UserId] = frozenset()

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky game does not top the ladder. Starts at 1000."""
        return round(self.skill.ordinal(alpha=24, target=1000))

    @property
    def is_provisional(self) -> bool:
        """Whether it could have come from beating one or two friends, or second accounts."""
        return len(self.opponents) < ENOUGH_OPPONENTS


async def ladder(played: list[Participation], banned: Container[UserId] = ()) -> list[Rating]:
    """Rate everyone from these games, the best first and the provisional after the others."""
    ratings = await _ratings_after(played)
    # Those who have deleted their data are rated under a number below 0, and are not shown.
    shown = [each for each in ratings.values() if each.user_id > 0 and each.user_id not in banned]
    return sorted(shown, key=lambda rating: (rating.is_provisional, -rating.points))


def why_unrated(table: Table) -> Unrated | None:
    """Why a finished game is rated for nobody. None if it is one of the `rated_games`."""
    if not table.rated:
        return venue_of(table).why_unrated or table.why_unrated or Unrated.UNKNOWN
    return Unrated.VOIDED if table.voided else None


async def changes_by(
    table_id: TableId, played: list[Participation]
) -> dict[UserId, NewRating | Unrated]:
    """What one of these games did to each of its players' ratings. Later games play no part."""
    before = await _ratings_after(takewhile(lambda part: part.table_id != table_id, played))
    parts = [part for part in played if part.table_id == table_id]
    after = _rate_game(before, parts)

    def change(part: Participation) -> NewRating | Unrated:
        if why := _why_unchanged(part, parts):
            return why
        old, new = _rating_of(part, before), after[part.user_id]
        return NewRating(new.points, new.points - old.points, new.is_provisional)

    return {part.user_id: change(part) for part in parts}


async def _ratings_after(played: Iterable[Participation]) -> dict[UserId, Rating]:
    ratings: dict[UserId, Rating] = {}
    for _, at_table in groupby(played, lambda part: part.table_id):
        # A thread would stall the loop: openskill's many UUIDs let it keep the interpreter's lock.
        await asyncio.sleep(0)
        ratings |= _rate_game(ratings, [*at_table])
    return ratings


def _rate_game(ratings: dict[UserId, Rating], parts: list[Participation]) -> dict[UserId, Rating]:
    """The new ratings of those whose ratings one game changes."""
    rivals = [part for part in parts if part.rank]
    if len(rivals) < 2:
        return {}
    before = [_rating_of(part, ratings) for part in rivals]
    ranks: list[float] = [part.rank for part in rivals if part.rank]
    rated = _MODEL.rate([[rating.skill] for rating in before], ranks=ranks)
    changed = {}
    for old, part, (skill,) in zip(before, rivals, rated, strict=True):
        if not _why_unchanged(part, parts):
            # All who have deleted their data count as one opponent, since they may be one person.
            met = {max(other.user_id, ANY_DELETED) for other in rivals if other is not part}
            games, wins, opponents = old.games + 1, old.wins + part.won, old.opponents | met
            changed[part.user_id] = Rating(part.user_id, part.name, skill, games, wins, opponents)
    return changed


def _rating_of(part: Participation, ratings: dict[UserId, Rating]) -> Rating:
    return ratings.get(part.user_id) or Rating(part.user_id, part.name, _MODEL.rating())


def _why_unchanged(part: Participation, parts: list[Participation]) -> Unrated | None:
    """Why a rated game leaves this person's rating as it was. None if it changes it."""
    rivals = [each for each in parts if each.rank]
    if part.counting is Counting.NEVER or (part.won and part.counting is Counting.ONLY_A_LOSS):
        return Unrated.RIVAL_REMOVED
    if not part.rank:
        return Unrated.SUBSTITUTE
    if len(rivals) < 2:
        return Unrated.NO_RIVAL
    if part.under_way or part.counting is Counting.ONLY_A_LOSS:
        return None
    # Whoever gives up a duel keeps their seat, since the game ends there.
    leavers = [p for p in rivals if not p.stayed] or [p for p in rivals if not p.won]
    return None if part in leavers else Unrated.LEFT_EARLY


async def banned_in(tx: Transaction, guild_id: int) -> set[UserId]:
    return await moderation.banned_in(tx, guild_id)


async def rated_games(
    tx: Transaction, guild_id: int, game: str, days: int | None
) -> list[Participation]:
    """The parts that people had in rated games which ended in the last `days`, or at any time."""
    return await results.rated_in(tx, guild_id, game, utc.now() - days * utc.DAY if days else 0)

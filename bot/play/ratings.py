"""Ratings, which are worked out afresh from the results, and statistics."""

import asyncio
from collections.abc import Container
from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot import utc
from bot.model.ids import UserId
from bot.model.player import Counting
from bot.model.ratings import Participation
from bot.store import moderation
from bot.store import ratings as results
from bot.store.database import Transaction

ENOUGH_OPPONENTS = 3
_ANY_DELETED = UserId(-1)
"""All who have deleted their data count as one opponent, since they may be one person."""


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
    model = PlackettLuce()
    ratings: dict[UserId, Rating] = {}
    for _, at_table in groupby(played, lambda part: part.table_id):
        # A thread would stall the loop: openskill's many UUIDs let it keep the interpreter's lock.
        await asyncio.sleep(0)
        rivals = [part for part in at_table if part.rank]
        if len(rivals) < 2:
            continue
        before = [
            ratings.get(p.user_id) or Rating(p.user_id, p.name, model.rating()) for p in rivals
        ]
        ranks: list[float] = [part.rank for part in rivals if part.rank]
        rated = model.rate([[rating.skill] for rating in before], ranks=ranks)
        for old, part, (skill,) in zip(before, rivals, rated, strict=True):
            if _changes_rating(part, rivals):
                met = {max(other.user_id, _ANY_DELETED) for other in rivals if other is not part}
                games, wins, opponents = old.games + 1, old.wins + part.won, old.opponents | met
                ratings[part.user_id] = Rating(
                    part.user_id, part.name, skill, games, wins, opponents
                )
    # Those who have deleted their data are rated under a number below 0, and are not shown.
    shown = [each for each in ratings.values() if each.user_id > 0 and each.user_id not in banned]
    return sorted(shown, key=lambda rating: (rating.is_provisional, -rating.points))


def _changes_rating(part: Participation, rivals: list[Participation]) -> bool:
    """A game that never got under way changes only the ratings of those who left it."""
    if part.counting is not Counting.ALWAYS:
        return part.counting is Counting.ONLY_A_LOSS
    # Whoever gives up a duel keeps their seat, since the game ends there.
    leavers = [p for p in rivals if not p.stayed] or [p for p in rivals if not p.won]
    return part.under_way or part in leavers


async def banned_in(tx: Transaction, guild_id: int) -> set[UserId]:
    return await moderation.banned_in(tx, guild_id)


async def rated_games(
    tx: Transaction, guild_id: int, game: str, days: int | None
) -> list[Participation]:
    """The parts that people had in rated games which ended in the last `days`, or at any time."""
    return await results.rated_in(tx, guild_id, game, utc.now() - days * utc.DAY if days else 0)


async def statistics(
    tx: Transaction, user_id: UserId, guild_id: int | None
) -> tuple[list[Participation], list[bool]]:
    """Someone's finished games, and whether each of their marked promises was kept."""
    played = await results.of_person(tx, user_id, guild_id)
    return played, await results.promises(tx, user_id, guild_id)

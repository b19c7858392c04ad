"""Ratings, which are worked out afresh from the results, and statistics."""

import asyncio
from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot import utc
from bot.model.ids import UserId
from bot.model.ratings import Participation
from bot.store import ratings as results
from bot.store.database import Transaction


@dataclass(frozen=True)
class Rating:
    user_id: UserId
    name: str
    skill: PlackettLuceRating
    games: int = 0
    wins: int = 0

    @property
    def points(self) -> int:
        """A cautious estimate, so that one lucky game does not top the ladder. Starts at 1000."""
        return round(self.skill.ordinal(alpha=24, target=1000))


async def ladder(played: list[Participation]) -> list[Rating]:
    """Rate everyone from these games, the best first.

    In each game the winners rank first, then those who stayed to the end, then those who left. A
    game that never got under way changes only the ratings of those who left it.
    """
    model = PlackettLuce()
    ratings: dict[UserId, Rating] = {}
    for _, at_table in groupby(played, lambda part: part.table_id):
        # A thread would stall the loop: openskill's many UUIDs let it keep the interpreter's lock.
        await asyncio.sleep(0)
        rivals = [part for part in at_table if part.won or not part.substitute]
        if len(rivals) < 2:
            continue
        before = [
            ratings.get(p.user_id) or Rating(p.user_id, p.name, model.rating()) for p in rivals
        ]
        ranks: list[float] = [3 - part.won - part.stayed for part in rivals]
        rated = model.rate([[rating.skill] for rating in before], ranks=ranks)
        # Whoever gives up a duel keeps their seat, since the game ends there.
        leavers = [p for p in rivals if not p.stayed] or [p for p in rivals if not p.won]
        for rating, part, (skill,) in zip(before, rivals, rated, strict=True):
            if part.under_way or part in leavers:
                games, wins = rating.games + 1, rating.wins + part.won
                ratings[part.user_id] = Rating(part.user_id, part.name, skill, games, wins)
    # Those who have deleted their data are rated under a number below 0, and are not shown.
    shown = [rating for rating in ratings.values() if rating.user_id > 0]
    return sorted(shown, key=lambda rating: -rating.points)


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

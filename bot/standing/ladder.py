"""Ratings. They are worked out afresh from the results, so deleting a person leaves no trace."""

from dataclasses import dataclass
from itertools import groupby

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.standing.outings import Outing
from bot.tables.player import UserId


@dataclass
class Rung:
    user_id: UserId
    name: str
    skill: PlackettLuceRating
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate, so that one lucky game does not top the ladder. Starts at 1000."""
        return round(self.skill.ordinal(alpha=24, target=1000))


def ladder(outings: list[Outing]) -> list[Rung]:
    """Winners come first, then those who stayed to the end, then those who left."""
    model = PlackettLuce()
    rungs: dict[UserId, Rung] = {}
    for _, at_table in groupby(outings, lambda outing: outing.table_id):
        rivals = [outing for outing in at_table if outing.counts]
        if len(rivals) < 2:
            continue
        climbers = [
            rungs.setdefault(o.user_id, Rung(o.user_id, o.name, model.rating())) for o in rivals
        ]
        ranks: list[float] = [3 - outing.won - outing.stayed for outing in rivals]
        rated = model.rate([[rung.skill] for rung in climbers], ranks=ranks)
        for rung, outing, (skill,) in zip(climbers, rivals, rated, strict=True):
            rung.skill, rung.name = skill, outing.name
            rung.games += 1
            rung.wins += outing.won
    return sorted(rungs.values(), key=lambda rung: -rung.rating)

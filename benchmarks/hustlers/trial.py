"""Finding the best of many tricks, and measuring what it gains over an honest twin."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean, stdev
from time import process_time

from benchmarks.hustlers.table import Hustler, Outcome, Table
from games.core.game import LENGTH, AnyGame


@dataclass(frozen=True)
class Trial:
    game: AnyGame
    length: str
    level: str
    """Of the two computers."""
    hustlers: Sequence[Hustler]
    heat_games: int
    """For each hustler in the first heat."""
    final_games: int

    def run(self) -> dict[str, object]:
        """The best of many reads high, so its gain is measured on seeds that did not choose it."""
        began = process_time()
        best, *others = self.ranked()
        hustled = self.play(best, "final", range(self.final_games))
        honest = self.play(best.twin, "final", range(self.final_games))
        return {
            "game": self.game.key,
            LENGTH: self.length,
            "against": self.level,
            "best_trick": best.name,
            "games": self.final_games,
            **figures(hustled, honest),
            "next_best": [hustler.name for hustler in others[:3]],
            "cpu_seconds": round(process_time() - began),
        }

    def ranked(self) -> list[Hustler]:
        """Successive halving: the better half go on, and play until they have twice the games.

        All play the same seeds. They are ranked by their lead in points, which is steadier than
        their wins.
        """
        leads: dict[Hustler, list[int]] = {hustler: [] for hustler in self.hustlers}
        ranking, left, games = list(self.hustlers), len(self.hustlers), self.heat_games
        while left > 1:
            for hustler in ranking[:left]:
                numbers = range(len(leads[hustler]), games)
                leads[hustler] += [each.lead for each in self.play(hustler, "heats", numbers)]
            ranking[:left] = sorted(ranking[:left], key=lambda hustler: -fmean(leads[hustler]))
            left, games = left // 2, 2 * games
        return ranking

    def play(self, hustler: Hustler, seed: str, numbers: range) -> list[Outcome]:
        return [Table(self.game, self.length, self.level, hustler, n, seed).run() for n in numbers]


def figures(hustled: Sequence[Outcome], honest: Sequence[Outcome]) -> dict[str, object]:
    """The interval is of 95%, from the differences between games on the same seed."""
    gains = [100 * (one.share - twin.share) for one, twin in zip(hustled, honest, strict=True)]
    gain = fmean(gains)
    reach = NormalDist().inv_cdf(0.975) * stdev(gains) / sqrt(len(gains))
    return {
        "wins": round(fmean(one.share for one in hustled), 3),
        "honest_wins": round(fmean(twin.share for twin in honest), 3),
        "gain_in_points": round(gain, 1),
        "interval": (round(gain - reach, 1), round(gain + reach, 1)),
        "its_deals_a_game": round(fmean(one.own_deals for one in hustled), 1),
        "honest_games_where_computers_deal": round(
            fmean(twin.other_deals > 0 for twin in honest), 3
        ),
    }

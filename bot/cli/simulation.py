"""Many games between computer players, and who won them."""

from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from math import sqrt
from statistics import NormalDist, median
from time import perf_counter
from typing import Any

from msgspec import Struct

from bot.cli.visits import play_by_post
from games.core.game import AnyGame, Options
from games.core.match import Match
from games.core.refusal import Refused
from games.core.words import listed


class Tally(Struct):
    game: str
    seats: list[str]
    games: int
    finished: int
    draws: int
    wins: list[float]
    """A share for each entry of `seats`. A shared win is split, and a draw among everyone."""
    intervals: list[tuple[float, float]]
    """The 95% interval of each share of `wins`."""
    wins_by_position: list[float]
    """A share for each seat, counting clockwise from the one that moved first."""
    median_handoffs: float
    median_days: float
    moves_per_second: int


def interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which is accurate even for a share near 0 or 1."""
    z = NormalDist().inv_cdf(0.975)
    centre = (wins + z**2 / 2) / (games + z**2)
    reach = z * sqrt(max(wins * (games - wins), 0) / games + z**2 / 4) / (games + z**2)
    return round(centre - reach, 3), round(centre + reach, 3)


class Simulation:
    def __init__(
        self,
        game: AnyGame,
        levels: Sequence[str],
        options: Options,
        seed: int,
        planners: Collection[int] = (),
    ) -> None:
        """`planners` are the entries of `levels` that leave plans, in a game that has them."""
        for level in levels:
            if level not in game.levels:
                raise Refused(f"There is no player “{level}”. Choose {listed(game.levels, 'or')}.")
        game.check_seats(len(levels))
        self.game = game
        self.levels = list(levels)
        self._options = game.settings(options)
        self._seed = seed
        self._planners = planners

    def match(self, number: int) -> Match[Any, Any, Any]:
        key = sha256(f"{self._seed}/{number}".encode()).digest()
        size = len(self.levels)
        planning = [(entrant - number) % size for entrant in self._planners]
        return Match(self.game, size, key, self._options, planning)

    def play(self, numbers: Iterable[int]) -> Tally:
        size = len(self.levels)
        wins, by_position = [0.0] * size, [0.0] * size
        handoffs, days = [], []
        finished = draws = moves = 0
        began = perf_counter()
        for number in numbers:
            match = self.match(number)
            first = match.waiting[0]
            entrants = [(seat + number) % size for seat in range(size)]
            days.append(play_by_post(match, [self.levels[entrant] for entrant in entrants]))
            result = match.result
            handoffs.append(match.handoffs)
            moves += match.moves
            if result:
                finished += 1
                draws += not result.winners
                for seat in (sharing := result.winners or range(size)):
                    wins[entrants[seat]] += 1 / len(sharing)
                    by_position[(seat - first) % size] += 1 / len(sharing)
        games = len(handoffs)
        return Tally(
            game=self.game.key,
            seats=self.levels,
            games=games,
            finished=finished,
            draws=draws,
            wins=[won / games for won in wins],
            intervals=[interval(won, games) for won in wins],
            wins_by_position=[won / games for won in by_position],
            median_handoffs=median(handoffs),
            median_days=round(median(days), 1),
            moves_per_second=round(moves / (perf_counter() - began)),
        )

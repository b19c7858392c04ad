"""How often a third seed agrees with the moments that reviews show, and the CPU that they take."""

from collections.abc import Iterator
from statistics import mean
from time import process_time
from typing import Any, NamedTuple

from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.core.chance import Chance, derived_key
from games.core.game import LENGTH, QUICK, AnyGame
from games.core.reviewing import Mistake, examine, worst
from games.registry import GAMES

MATCHES = {"full": 24, QUICK: 72}


class Reviewed(NamedTuple):
    moments: list[tuple[Any, Mistake[Any], bytes]]
    """Each with its view and its key."""
    slices: list[float]
    """The CPU seconds that each move took."""


def run(quick: bool) -> Rows:
    return [
        figures(game, length, 1 if quick else matches)
        for game in GAMES.values()
        if game.reviewer
        for length, matches in MATCHES.items()
    ]


def figures(game: AnyGame, length: str, matches: int) -> dict[str, object]:
    """A third seed agrees if it too finds the better move clearly better, and has a reason."""
    assert game.reviewer is not None
    reviews = list(reviewed(game, length, range(matches)))
    thirds = [
        game.reviewer.judge(view, mistake.played, mistake.better, Chance(key, "third"))
        for review in reviews
        for view, mistake, key in review.moments
    ]
    agreed = sum(third is not None for third in thirds)
    seconds = [sum(review.slices) for review in reviews]
    return {
        "game": game.key,
        LENGTH: length,
        "reviews": len(reviews),
        "with_no_moment": sum(not review.moments for review in reviews),
        "moments": len(thirds),
        "agreed": agreed,
        "interval": interval(agreed, len(thirds)) if thirds else None,
        "mean_cpu_seconds": round(mean(seconds), 1),
        "most_cpu_seconds": round(max(seconds), 1),
        "longest_slice_seconds": round(max(max(review.slices) for review in reviews), 2),
    }


def reviewed(game: AnyGame, length: str, numbers: range) -> Iterator[Reviewed]:
    """One seat's review of each of some seeded games between `easy` players."""
    assert game.reviewer is not None
    simulation = Simulation(game, ["easy"] * game.seats[0], {LENGTH: length}, seed=1)
    for number in numbers:
        match, positions, mistakes, slices = simulation.match(number), {}, {}, []
        while match.waiting:
            seat = match.waiting[0]
            played = match.think("easy", seat)
            if seat == number % game.seats[0]:
                view, key = match.view(seat), derived_key(match.key, f"review {match.moves}")
                began = process_time()
                if mistake := examine(game.reviewer, view, played, key):
                    mistakes[match.moves] = mistake
                    positions[match.moves] = view, mistake, key
                slices.append(process_time() - began)
            match.play(seat, played)
        yield Reviewed([positions[move] for move in worst(mistakes)], slices)

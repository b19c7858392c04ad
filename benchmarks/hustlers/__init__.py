"""What a person gains by trying to cheat the computers in deals."""

from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from itertools import repeat

from benchmarks.hustlers import herald, triumph
from benchmarks.timing import Rows

TRIALS = (*herald.TRIALS, *triumph.TRIALS)


def run(quick: bool, games: Sequence[str] = ("herald", "triumph")) -> Rows:
    """A row for each trial of these games. The trials share out the machine's cores."""
    numbers = [number for number, trial in enumerate(TRIALS) if trial.game.key in games]
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_run_trial, numbers, repeat(quick)))


def _run_trial(number: int, quick: bool) -> dict[str, object]:
    """It is given by its number, since a hustler's tricks cannot be sent to another process."""
    trial = TRIALS[number]
    return (replace(trial, heat_games=1, final_games=2) if quick else trial).run()

"""The trials of the hustlers benchmark, with made-up outcomes in place of games."""

from dataclasses import replace

import pytest

from benchmarks.hustlers import TRIALS
from benchmarks.hustlers.table import Hustler, Outcome
from benchmarks.hustlers.trial import Trial


def test_the_best_trick_of_the_heats_is_measured_on_other_seeds(monkeypatch):
    played = []

    def play(_trial, hustler, seed, numbers):
        """In the heats a trick leads by its number, and wins. In the final it wins half."""
        played.extend((hustler.name, seed, number) for number in numbers)
        if seed == "heats":
            return [Outcome(1, int(hustler.name), 0, 0) for _ in numbers]
        return [Outcome(0 if hustler.name == "honest" else n % 2, 0, 0, 0) for n in numbers]

    monkeypatch.setattr(Trial, "play", play)
    hustlers = [Hustler(name, "easy") for name in "30516274"]
    row = replace(TRIALS[0], hustlers=hustlers, heat_games=10, final_games=100).run()
    assert (row["best_trick"], row["next_best"]) == ("7", ["6", "5", "4"])
    assert (row["gain_in_points"], row["interval"]) == (50, (40.2, 59.8))
    assert len(set(played)) == len(played) == 8 * 10 + 4 * 10 + 2 * 20 + 2 * 100


@pytest.mark.thorough
@pytest.mark.parametrize(("key", "length"), [("herald", "quick"), ("triumph", "full")])
def test_every_trick_plays_a_game(key, length):
    (trial,) = (t for t in TRIALS if (t.game.key, t.length, t.level) == (key, length, "easy"))
    assert sum(trial.play(each, "test", range(1))[0].own_deals for each in trial.hustlers)

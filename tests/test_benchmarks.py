"""The benchmark that reaches deepest into the bot must keep up with it. Nothing here is timed."""

import pytest

from benchmarks import club


@pytest.mark.thorough
def test_every_command_of_the_club_benchmark_runs():
    commands = [row["what"] for row in club.run(quick=True)]
    assert (commands[0], commands[-1]) == ("/games", "upkeep that crowns")

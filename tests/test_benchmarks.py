"""The benchmarks must keep up with the bot. Nothing here is timed."""

from importlib import import_module

import pytest

from benchmarks import club


@pytest.mark.parametrize("name", ["faults", "finding", "load", "screens", "size", "store"])
def test_a_benchmark_of_the_bot_finds_all_that_it_imports(name):
    assert import_module(f"benchmarks.{name}").__doc__


@pytest.mark.thorough
def test_every_command_of_the_club_benchmark_runs():
    commands = [row["what"] for row in club.run(quick=True)]
    assert (commands[0], commands[-1]) == ("/games", "upkeep that crowns")

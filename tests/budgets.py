"""Tests give each `strong` that thinks long a small budget. A test of strength imports its own."""

from functools import partial

from games.registry import ONLINE

SMALL_BUDGETS = {
    "phalanx": 200,
}
"""By game, in whatever its `strong` counts."""


def use_small_budgets():
    """For the rest of this process."""
    for key, budget in SMALL_BUDGETS.items():
        computers = ONLINE[key].computers
        computers["strong"] = partial(computers["strong"], budget=budget)

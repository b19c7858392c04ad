"""Timing two things side by side."""

from collections.abc import Callable
from statistics import median
from time import perf_counter
from typing import TypeAlias

Rows: TypeAlias = list[dict[str, object]]


def side_by_side(
    ours: Callable[[], object], peer: Callable[[], object], rounds: int
) -> tuple[float, float]:
    """Median seconds of each. They take turns, so that a busy machine slows both alike."""
    times: tuple[list[float], list[float]] = [], []
    for _ in range(rounds + 1):
        for work, taken in zip((ours, peer), times, strict=True):
            began = perf_counter()
            work()
            taken.append(perf_counter() - began)
    return median(times[0][1:]), median(times[1][1:])

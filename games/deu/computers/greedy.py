"""The computer players' way of choosing several blocks or Tactics."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from games.deu.view import View

T = TypeVar("T")


def greedily(
    view: View,
    options: Callable[[View, Sequence[T]], list[T]],
    gain: Callable[[tuple[T, ...]], float],
) -> tuple[T, ...]:
    """Add whichever block or play gains most, for as long as any gains."""
    made: tuple[T, ...] = ()
    while (best := max([made, *((*made, o) for o in options(view, made))], key=gain)) != made:
        made = best
    return made

"""What a game tells the conformance suite, as SUBJECT in tests/games/<key>/subject.py."""

from collections.abc import Callable
from dataclasses import dataclass
from importlib import import_module


@dataclass(frozen=True, kw_only=True)
class Subject:
    redeal: Callable
    """(state, seat, chance): deal again, in place, all that the seat may not know.

    The seat is None for the spectators. Write it from the rules, without calling the game's
    `view`, which is what it tests.
    """
    check_conserved: Callable
    """(state): assert that no card or coin has appeared or vanished."""
    reveals: tuple[type, ...]
    """The events that lawfully show something hidden. A private draw need not be listed."""
    claims: tuple = ()
    """Each kind of phrase in its previews, with its check: see promises.py."""
    positions_previewed: int = 40
    """In each setup."""
    rare_steps: tuple[Callable, ...] = ()
    """For the phrases that no recorded game shows: each builds a state, a seat and its picks."""


def subject_of(game):
    package = f"{game.referee.mode_of}.{game.key}" if game.referee else game.key
    return import_module(f"tests.games.{package}.subject").SUBJECT

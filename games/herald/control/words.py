"""Phrases for factions, whose names are plurals, and for their attempts."""

from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.pieces import Attempt, Success

BONUSES = {2: " with a double", 3: " with a triple"}


def the(seat: Seat) -> str:
    return f"the {who(seat)}"


def named(attempt: Attempt) -> str:
    """'Piracy by the Medes against the Tyrants'. It never gives a plan's words."""
    against = "" if attempt.target is None else f" against {the(attempt.target)}"
    return f"{attempt.card or 'A plan'} by {the(attempt.seat)}{against}"


def with_bonus(success: Success) -> str:
    return named(success.attempt) + BONUSES.get(success.alike, "")


def in_brief(attempt: Attempt, alike: int = 1) -> str:
    """'Medes’ Piracy on Tyrants', for a button."""
    aim = "" if attempt.target is None else f" on {who(attempt.target)}"
    return f"{who(attempt.seat)}’ {attempt.card or 'plan'}{aim}{BONUSES.get(alike, '')}"


def placed(work: str) -> str:
    return f"Placed {work}"


def factions(seats: tuple[Seat, ...]) -> str:
    return f"the {listed(map(who, seats))}" if seats else "nobody"

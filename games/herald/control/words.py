"""Phrases for factions, whose names are plurals, and for their attempts and cards."""

from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.pieces import Attempt, Success
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.words import card_text

BONUSES = {2: " with a double", 3: " with a triple"}


def the(seat: Seat) -> str:
    return f"the {who(seat)}"


def named(attempt: Attempt) -> str:
    """'Piracy by the Medes against the Tyrants'. It never gives a plan's words."""
    against = "" if attempt.target is None else f" against {the(attempt.target)}"
    return f"{attempt.card or 'A plan'} by {the(attempt.seat)}{against}"


def with_bonus(success: Success) -> str:
    return named(success.attempt) + BONUSES.get(success.alike, "")


def placed(work: str) -> str:
    return f"Placed {work}"


def factions(seats: tuple[Seat, ...]) -> str:
    return f"the {listed(map(who, seats))}" if seats else "nobody"


def card_and_roll(card: Card) -> str:
    roll = "" if card.roll is Roll.AUTOMATIC else f" The roll is {card.roll}."
    return card_text(card) + roll

"""The printed numbers: Victory Tokens, the scenarios' prizes and the hand limit."""

from enum import IntEnum

from games.triumph.printed.pieces import Scenario

COINS = "coins"

KILLS, BONUSES, LAURELS, THEFTS = "kills", "phase bonuses", "laurels", "thefts"
"""Headings of the final breakdown."""

SEATS = range(3, 6)
HAND_LIMIT = 5


class Token(IntEnum):
    """A Paychest is one number, so any exchange of tokens is free."""

    INGOT = 1500
    GOLD = 250
    SILVER = 150
    BRASS = 50


PRIZES = {
    Scenario.ARTEFACT: ("The Artefact", 2 * Token.GOLD),
    Scenario.MIGHT: ("Territory", 2 * Token.BRASS),
    Scenario.TOWER: ("The Tower", 2 * Token.GOLD),
}
"""What each objective pays at the end. Field of Blood pays laurels as it goes instead."""

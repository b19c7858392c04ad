"""The record of an evening: everything that has moved coins, with the phase that it was in."""

from typing import TypeAlias

from games.core.seats import Seat
from games.core.stored import StoredValue
from games.triumph.printed.pieces import Phase


class Moment(StoredValue, frozen=True, order=True):
    """One phase of one turn."""

    turn: int
    """Counted from 1, through all the rounds."""
    phase: Phase


class _Item(StoredValue, frozen=True, tag=True):
    moment: Moment


class Fall(_Item, frozen=True):
    """A kill."""

    number: int
    """It stays the same if the kill is corrected, and is never given to another."""
    unit: int
    slayer: Seat
    for_bonus: bool = True
    """False for a missed kill whose phase nobody knows. Its moment is when it was recorded."""


class Revived(_Item, frozen=True):
    """A kill that was taken back. It pays nothing, but keeps its place in case it is put back."""

    fall: Fall


class Theft(_Item, frozen=True, kw_only=True):
    thief: Seat
    crossed: bool = False


class Share(Theft, frozen=True, kw_only=True):
    """A Jackal's Share."""

    fall: int
    """The number of the kill whose bounty is shared."""


class Purse(Theft, frozen=True, kw_only=True):
    """A Cutpurse."""

    victim: Seat


class Feat(_Item, frozen=True):
    """A laurel."""

    earner: Seat


class Payment(_Item, frozen=True):
    """Coins that depend on nothing else: a side of a deal, a card's cost or an adjustment."""

    seat: Seat
    amount: int


Item: TypeAlias = Fall | Revived | Share | Purse | Feat | Payment

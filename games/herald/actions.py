"""The moves of the trade race."""

from typing import TypeAlias

from games.core.deals import Exchange
from games.core.stored import StoredValue
from games.herald.pieces import Orders


class Seal(StoredValue, frozen=True, tag=True):
    """Replace one's orders. A faction that is Ready stays so."""

    orders: Orders
    ready: bool = False


class Buy(StoredValue, frozen=True, tag=True):
    payment: dict[str, int]


class DrawGoal(StoredValue, frozen=True, tag=True):
    pass


class Place(StoredValue, frozen=True, tag=True):
    work: str
    home: str = ""
    """The commodity that a Megaproject adds."""


class Vote(StoredValue, frozen=True, tag=True):
    outlaw: bool


Action: TypeAlias = Seal | Buy | DrawGoal | Place | Vote | Exchange

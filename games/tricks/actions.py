"""What a player can do."""

from typing import TypeAlias

from games.core.stored import StoredValue
from games.tricks.data import Card


class Play(StoredValue, frozen=True, tag="play"):
    card: Card


class Pass(StoredValue, frozen=True, tag="pass"):
    pass


Action: TypeAlias = Play | Pass

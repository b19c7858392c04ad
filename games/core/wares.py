"""Things that change hands in a deal, and their names."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from games.core.words import listed

Bundle: TypeAlias = dict[str, int]
"""An amount for each ware's key."""

MOST = 100_000


class Nature(Enum):
    COUNTED = auto()
    """All alike, as coins are."""
    NAMED = auto()
    """One particular card."""
    ANY = auto()
    """A card of the giver's choice, among the named wares whose `kind` is this ware's key."""
    PLEDGE = auto()
    """A promise that the game can watch, and so a computer can make. It is never enforced."""


class Ware(Struct, frozen=True):
    key: str
    one: str
    """What one is called: 'a card', 'Ambush', '1 Talent'.

    It has no comma, and no number but a leading 1, since typed lists are split at those.
    """
    many: str
    """What several are called: 'cards', 'Ambush cards', 'Talents'."""
    nature: Nature = Nature.COUNTED
    kind: str = ""
    step: int = 1
    aliases: tuple[str, ...] = ()
    tokens: tuple[tuple[str, int], ...] = ()
    """Each name that stands for several of it, and how many."""
    forbidden: str = ""
    """The rule against trading it, if there is one."""
    small_print: str = ""
    """For a pledge: what breaks it, and what does not."""
    is_money: bool = False
    """Someone who asks for money in two offers wants both sums."""
    lasts_a_round: bool = False
    """Every one that is held expires when the round ends."""

    def amount(self, number: int) -> str:
        return self.one if number == 1 else f"{number} {self.many}"

    @property
    def label(self) -> str:
        name = self.many if self.nature is Nature.COUNTED else self.one
        return name[0].upper() + name[1:]


Wares: TypeAlias = Mapping[str, Ware]
"""The wares by their keys. A number that is typed alone means the first ware."""


def told(bundle: Bundle, wares: Wares) -> str:
    return listed(wares[key].amount(number) for key, number in bundle.items())


def of_nature(nature: Nature, bundle: Bundle, wares: Wares) -> Bundle:
    return {key: number for key, number in bundle.items() if wares[key].nature is nature}

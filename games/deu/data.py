"""The hundred cards, and the numbers on them."""

from collections import Counter
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    LIGHT_INFANTRY = "Light Infantry"
    MEDIUM_INFANTRY = "Medium Infantry"
    HEAVY_INFANTRY = "Heavy Infantry"
    WARBAND = "Warband"
    LIGHT_CAVALRY = "Light Cavalry"
    HEAVY_CAVALRY = "Heavy Cavalry"
    ELEPHANT = "Elephant"
    WAR_WAGON = "War Wagon"


CODES = dict(zip(Kind, ("LI", "MI", "HI", "WB", "LC", "HC", "EL", "WW"), strict=True))
"""What the pictures call each kind."""


class Card(StrEnum):
    SLINGERS = "Slingers"
    BOWMEN = "Bowmen"
    JAVELINEERS = "Javelineers"
    PSILOI = "Psiloi"
    AUXILIA = "Auxilia"
    PELTASTS = "Peltasts"
    LEGIONAIRES = "Legionaires"
    HOPLITE_PHALANX = "Hoplite Phalanx"
    BARBARIANS = "Barbarians"
    HORDE = "Horde"
    WARRIORS = "Warriors"
    HORSE_ARCHERS = "Horse Archers"
    NOMADS = "Nomads"
    LIGHT_CHARIOTS = "Light Chariots"
    MEDIUM_CAVALRY = "Medium Cavalry"
    CATAPHRACTS = "Cataphracts"
    HEAVY_CHARIOTS = "Heavy Chariots"
    ELEPHANTS = "Elephants"
    WAR_WAGON = "War Wagon"

    BALLISTAS = "Ballistas"
    CATAPULTS = "Catapults"
    ONAGERS = "Onagers"
    SCORPIONS = "Scorpions"
    TREBUCHETS = "Trebuchets"

    RALLY = "Rally"
    RESERVES = "Reserves"
    DIFFICULT_TERRAIN = "Difficult Terrain"
    BLOODLUST = "Bloodlust"
    OVERRUN = "Overrun"
    SHIELDS = "Shields"
    BREAK_MORALE = "Break Morale"
    OUTFLANK = "Outflank"
    DEFENSIBLE_TERRAIN = "Defensible Terrain"
    TREACHEROUS_TERRAIN = "Treacherous Terrain"


class Unit(Struct, frozen=True):
    kind: Kind
    force: int
    damage: int
    special: int
    """Its Force against the kinds that it `beats`."""
    scout: bool = False
    flank: bool = False

    @property
    def beats(self) -> tuple[Kind, ...]:
        return _BEATS[self.kind]

    @property
    def evades(self) -> tuple[Kind, ...]:
        return _EVADES.get(self.kind, ())


_LI, _MI, _HI, _WB, _LC, _HC, _EL, _WW = Kind

_BEATS = {
    _LI: (_WB, _HI, _EL),
    _MI: (_LI,),
    _HI: (_WB, _EL, _WW),
    _WB: (_HI, _HC, _EL, _WW),
    _LC: (_MI, _WB, _HI, _EL),
    _HC: (_LI, _MI, _LC),
    _EL: (_WB, _HI),
    _WW: (_WB, _EL),
}
_EVADES = {
    _LI: (_WW,),
    _MI: (_WW, _WB, _HI),
    _LC: (_LI, _HI, _WW),
    _HC: (_HI, _EL, _WW),
    _WW: (_LI, _LC),
}

UNITS = {
    Card.SLINGERS: Unit(_LI, 1, 1, 6, scout=True),
    Card.BOWMEN: Unit(_LI, 2, 1, 7, scout=True),
    Card.JAVELINEERS: Unit(_LI, 3, 1, 8, scout=True),
    Card.PSILOI: Unit(_LI, 3, 1, 8, scout=True),
    Card.AUXILIA: Unit(_MI, 1, 2, 6, scout=True),
    Card.PELTASTS: Unit(_MI, 2, 2, 7, scout=True),
    Card.LEGIONAIRES: Unit(_HI, 3, 3, 8),
    Card.HOPLITE_PHALANX: Unit(_HI, 4, 3, 9),
    Card.BARBARIANS: Unit(_WB, 1, 3, 6),
    Card.HORDE: Unit(_WB, 2, 3, 6),
    Card.WARRIORS: Unit(_WB, 3, 3, 6),
    Card.HORSE_ARCHERS: Unit(_LC, 1, 1, 6, scout=True, flank=True),
    Card.NOMADS: Unit(_LC, 2, 1, 7, scout=True, flank=True),
    Card.LIGHT_CHARIOTS: Unit(_LC, 3, 1, 8, flank=True),
    Card.MEDIUM_CAVALRY: Unit(_HC, 1, 2, 6, flank=True),
    Card.CATAPHRACTS: Unit(_HC, 2, 2, 7, flank=True),
    Card.HEAVY_CHARIOTS: Unit(_HC, 3, 2, 8, flank=True),
    Card.ELEPHANTS: Unit(_EL, 4, 2, 9),
    Card.WAR_WAGON: Unit(_WW, 5, 2, 10),
}
SCOUTS = tuple(card for card, unit in UNITS.items() if unit.scout)
FLANKERS = tuple(card for card, unit in UNITS.items() if unit.flank)
ARTILLERY = (Card.BALLISTAS, Card.CATAPULTS, Card.ONAGERS, Card.SCORPIONS, Card.TREBUCHETS)

SHIELDING = (Card.SHIELDS, Card.BREAK_MORALE)
ENTRENCHING = (Card.OUTFLANK, Card.DEFENSIBLE_TERRAIN)
AIMED = (Card.BLOODLUST, Card.OVERRUN)
COMBAT_TACTICS = (*AIMED, *SHIELDING, *ENTRENCHING, Card.TREACHEROUS_TERRAIN)
SPENT = (Card.RALLY, Card.DIFFICULT_TERRAIN)
"""Destroyed by being played. Otherwise a small army that draws them every turn cannot be hurt."""
CLOSE_ORDER = (_HI, _MI, _WB)
"""The kinds that Shields, Break Morale and Treacherous Terrain work on."""

DECK = Counter(
    dict.fromkeys([*UNITS, *ARTILLERY], 2)
    | dict.fromkeys([Card.RALLY, Card.RESERVES, Card.OVERRUN, Card.OUTFLANK, *SHIELDING], 6)
    | dict.fromkeys([Card.BLOODLUST, Card.DIFFICULT_TERRAIN], 4)
    | dict.fromkeys([Card.DEFENSIBLE_TERRAIN, Card.TREACHEROUS_TERRAIN], 4)
)
ARMY_SIZE = 50
HAND_SIZE = 5
SCOUTED_CARDS = 5
RESERVE_CARDS = 3
FORCE_BONUS = 3
OVERRUN_BONUS = 2
STALEMATE = 20
"""Turns without a new low for either army, after which the larger one wins."""

_PLACE = {card: place for place, card in enumerate(Card)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def without(cards: Iterable[Card], taken: Iterable[Card]) -> tuple[Card, ...]:
    """One copy fewer for each card taken, as far as there are any."""
    left = list(cards)
    for card in taken:
        if card in left:
            left.remove(card)
    return tuple(left)

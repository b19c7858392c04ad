"""The ten kinds of unit, and the ready armies made of them. Distances are in inches."""

from enum import StrEnum

from msgspec import Struct


class Kind(StrEnum):
    WARLORD = "Warlord"
    WIZARD = "Wizard"
    SPEARMEN = "Spearmen"
    GUARDS = "Guards"
    ARCHERS = "Archers"
    SLINGERS = "Slingers"
    RIDERS = "Riders"
    CHARIOTS = "Chariots"
    CYCLOPS = "Cyclops"
    CATAPULT = "Catapult"


class Weapon(Struct, frozen=True):
    name: str
    range: int
    attacks: int
    """For each model."""
    hit: int
    wound: int
    rend: int
    """Taken off the save roll."""
    damage: int


class Profile(Struct, frozen=True):
    points: int
    models: int
    wounds: int
    """Of each model."""
    move: int
    save: int
    bravery: int
    melee: Weapon
    missile: Weapon | None = None

    @property
    def full_strength(self) -> int:
        return self.models * self.wounds


_KNIVES = Weapon("Knives", 3, 1, 5, 5, 0, 1)

ROSTER = {
    Kind.WARLORD: Profile(140, 1, 6, 6, 4, 9, Weapon("Sword", 3, 4, 3, 3, 1, 2)),
    Kind.WIZARD: Profile(100, 1, 5, 6, 5, 7, Weapon("Staff", 3, 2, 4, 3, 1, 2)),
    Kind.SPEARMEN: Profile(120, 10, 1, 6, 5, 6, Weapon("Spears", 3, 2, 4, 4, 0, 1)),
    Kind.GUARDS: Profile(160, 5, 2, 6, 4, 7, Weapon("Axes", 3, 2, 3, 3, 1, 1)),
    Kind.ARCHERS: Profile(120, 8, 1, 6, 6, 5, _KNIVES, Weapon("Bows", 18, 1, 3, 4, 0, 1)),
    Kind.SLINGERS: Profile(80, 6, 1, 9, 6, 5, _KNIVES, Weapon("Slings", 12, 2, 4, 4, 0, 1)),
    Kind.RIDERS: Profile(160, 4, 2, 12, 4, 7, Weapon("Lances", 3, 3, 3, 4, 1, 1)),
    Kind.CHARIOTS: Profile(180, 2, 5, 9, 4, 6, Weapon("Scythes", 3, 4, 4, 3, 1, 2)),
    Kind.CYCLOPS: Profile(220, 1, 12, 6, 5, 8, Weapon("Club", 3, 4, 4, 3, 2, 3)),
    Kind.CATAPULT: Profile(120, 1, 5, 3, 5, 6, _KNIVES, Weapon("Boulders", 24, 2, 4, 4, 2, 3)),
}


class Army(Struct, frozen=True):
    name: str
    units: tuple[Kind, ...]
    """In order of deployment, from the front."""

    @property
    def points(self) -> int:
        return sum(ROSTER[kind].points for kind in self.units)


ARMIES = {
    "wall": Army(
        "Bronze Wall", (Kind.GUARDS, Kind.SPEARMEN, Kind.RIDERS, Kind.WARLORD, Kind.ARCHERS)
    ),
    "horse": Army(
        "Horse Lords", (Kind.CHARIOTS, Kind.RIDERS, Kind.WARLORD, Kind.ARCHERS, Kind.WIZARD)
    ),
    "hill": Army(
        "Hill Clans", (Kind.CYCLOPS, Kind.GUARDS, Kind.WARLORD, Kind.SLINGERS, Kind.WIZARD)
    ),
    "siege": Army(
        "Siege Train", (Kind.CYCLOPS, Kind.SPEARMEN, Kind.WARLORD, Kind.WIZARD, Kind.CATAPULT)
    ),
    "royal": Army(
        "Royal Host", (Kind.CHARIOTS, Kind.GUARDS, Kind.WARLORD, Kind.WIZARD, Kind.CATAPULT)
    ),
}

"""The house wargame's units and armies, and the house Treachery deck. Distances are in inches.

The deck is twelve kinds, three of each, written to suit real miniatures too.
"""

from enum import StrEnum

from msgspec import Struct

from games.core.stored import StoredValue
from games.triumph.printed.pieces import Phase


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


MARCH = "Forced March"
BLOODLUST = "Bloodlust"
ASSASSIN = "Assassin"
SPY = "Spy"
CUTPURSE = "Cutpurse"
HORNS = "War Horns"
AMBUSH = "Ambush"
SHIELDS = "Shield Wall"
CALTROPS = "Caltrops"
JACKAL = "Jackal’s Share"
OMEN = "Ill Omen"
CROSS = "Double Cross"

COPIES = 3

BOLT_WOUNDS = AMBUSH_WOUNDS = range(1, 4)
ASSASSIN_WOUNDS = range(2, 5)


class Card(StoredValue, frozen=True):
    name: str
    when: str
    effect: str
    phase: Phase | None = None
    """The phase of your own turn in which it is played. None for a card that answers."""
    cost: int = 0
    while_neutral: bool = False

    @property
    def answers(self) -> bool:
        return self.phase is None


def _own(name: str, phase: Phase, effect: str, cost: int = 0) -> Card:
    return Card(name, f"Your {phase.title} phase", effect, phase, cost)


_KINDS = (
    _own(
        ASSASSIN,
        Phase.HERO,
        "An enemy Warlord or Wizard takes 2–4 wounds (D3+1), no save.",
        50,
    ),
    _own(SPY, Phase.HERO, "Look at the enemy player’s hand."),
    _own(CUTPURSE, Phase.HERO, "Take 50 from the enemy player, if they are richer."),
    _own(MARCH, Phase.MOVEMENT, 'Your units have +3" Move this phase.'),
    _own(HORNS, Phase.CHARGE, 'Add 3" to your charge rolls this phase.'),
    _own(BLOODLUST, Phase.COMBAT, "Your units have +1 to hit this phase."),
    Card(AMBUSH, "A charge reaches your unit", "The charger takes 1–3 wounds (D3), with no save."),
    Card(SHIELDS, "Your unit is attacked in combat", "Your units have +1 to saves this phase."),
    Card(CALTROPS, "A rival declares a charge", 'Take 3" off the roll.', while_neutral=True),
    Card(JACKAL, "A rival earns a bounty", "Take 50 of it.", while_neutral=True),
    Card(
        OMEN,
        "A rival’s unit shoots or casts a spell",
        "That volley or spell is spoiled.",
        while_neutral=True,
    ),
    Card(CROSS, "A rival plays a card", "That card does nothing.", while_neutral=True),
)

CARDS = {card.name: card for card in _KINDS}
"""A card’s key is its name."""

DECK = tuple(card for card in CARDS for _ in range(COPIES))

ANSWERS = frozenset(card.name for card in _KINDS if card.answers)
"""The cards that answer a rival. Each comes into a hand armed against anyone."""

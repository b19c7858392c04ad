"""The house Treachery deck: twelve kinds, three of each, written to suit real miniatures too."""

from games.core.stored import StoredValue
from games.triumph.printed.pieces import Phase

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
    _own(ASSASSIN, Phase.HERO, "An enemy Warlord or Wizard takes D3+1 wounds, with no save.", 50),
    _own(SPY, Phase.HERO, "Look at the enemy player’s hand."),
    _own(CUTPURSE, Phase.HERO, "Take 50 from the enemy player, if they are richer."),
    _own(MARCH, Phase.MOVEMENT, 'Your units have +3" Move this phase.'),
    _own(HORNS, Phase.CHARGE, 'Add 3" to your charge rolls this phase.'),
    _own(BLOODLUST, Phase.COMBAT, "Your units have +1 to hit this phase."),
    Card(AMBUSH, "A charge reaches your unit", "The charger takes D3 wounds, with no save."),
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

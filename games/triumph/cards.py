"""The house Treachery deck: twelve kinds, three of each, written to suit real miniatures too."""

from msgspec import Struct

from games.triumph.layer.state import Phase

MARCH = "march"
BLOODLUST = "bloodlust"
ASSASSIN = "assassin"
SPY = "spy"
CUTPURSE = "cutpurse"
HORNS = "horns"
AMBUSH = "ambush"
SHIELDS = "shields"
CALTROPS = "caltrops"
JACKAL = "jackal"
OMEN = "omen"
CROSS = "cross"

COPIES = 3


class Card(Struct, frozen=True):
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


CARDS = {
    ASSASSIN: _own(
        "Assassin", Phase.HERO, "An enemy Warlord or Wizard takes D3+1 wounds, with no save.", 50
    ),
    SPY: _own("Spy", Phase.HERO, "Look at the enemy player’s hand."),
    CUTPURSE: _own("Cutpurse", Phase.HERO, "Take 50 from the enemy player, if they are richer."),
    MARCH: _own("Forced March", Phase.MOVEMENT, 'Your units have +3" Move this phase.'),
    HORNS: _own("War Horns", Phase.CHARGE, 'Add 3" to your charge rolls this phase.'),
    BLOODLUST: _own("Bloodlust", Phase.COMBAT, "Your units have +1 to hit this phase."),
    AMBUSH: Card(
        "Ambush", "A charge reaches your unit", "The charger takes D3 wounds, with no save."
    ),
    SHIELDS: Card(
        "Shield Wall", "Your unit is attacked in combat", "Your units have +1 to saves this phase."
    ),
    CALTROPS: Card(
        "Caltrops", "A rival declares a charge", 'Take 3" off the roll.', while_neutral=True
    ),
    JACKAL: Card("Jackal’s Share", "A rival earns a bounty", "Take 50 of it.", while_neutral=True),
    OMEN: Card(
        "Ill Omen",
        "A rival’s unit shoots or casts a spell",
        "That volley or spell is spoiled.",
        while_neutral=True,
    ),
    CROSS: Card(
        "Double Cross", "A rival plays a card", "That card does nothing.", while_neutral=True
    ),
}

DECK = tuple(card for card in CARDS for _ in range(COPIES))

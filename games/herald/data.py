"""The race's commodities, factions, goals, cards and house numbers."""

from msgspec import Struct, structs

from games.core.ask import Choice
from games.core.game import Option, length_option
from games.herald.printed.data import (
    ACTS,
    COLOSSUS,
    GOLD,
    HEROES,
    MEGAPROJECT,
    SLAVES,
    TALENTS,
    TYCHE,
)
from games.herald.printed.pieces import Card, Catalogue, Goal, Roll

TIMBER, WINE, GRAIN = "Timber", "Wine", "Grain"
OLIVES, BRONZE, HORSES, MARBLE = "Olives", "Bronze", "Horses", "Marble"
COMMODITIES = (GOLD, TIMBER, WINE, GRAIN, SLAVES, OLIVES, BRONZE, HORSES)

FACTIONS = (
    *("Amazons", "Aristocrats", "Democrats", "Medes"),
    *("Monarchists", "Oligarchs", "Tyrants", "Philosophers"),
)


class Pace(Struct, frozen=True):
    """What differs between the full game and the quick one."""

    rounds_an_act: int
    starting_stasis: dict[int, int]
    """By the number of factions."""
    happiness_calms: bool
    """Whether Stasis drops when every track is Happy."""

    @property
    def rounds(self) -> int:
        return ACTS * self.rounds_an_act

    @property
    def voting_rounds(self) -> range:
        """The last of each Act that another follows."""
        return range(self.rounds_an_act, self.rounds, self.rounds_an_act)

    def act_of(self, round: int) -> int:
        return (round - 1) // self.rounds_an_act + 1


FULL_PACE = Pace(2, {3: 2, 4: 6, 5: 10, 6: 11, 7: 12, 8: 12}, happiness_calms=True)
QUICK_PACE = Pace(1, {3: 8, 4: 10, 5: 11, 6: 12, 7: 12, 8: 12}, happiness_calms=False)

INCOME = 20
STARTING_STORES = {TYCHE: 3, HEROES: 1}
HOMES = 3
HARVEST = {3: (3, 6, 9), 4: (3, 6, 9), 5: (4, 8, 12), 6: (4, 8, 12), 7: (4, 9, 14), 8: (4, 9, 14)}
"""Of each home commodity, in each Act. By the number of factions, as more drive Hunger higher."""
MOST_ERRANDS = 2
MOST_PLAYS = 2
HARBOUR_LOAD = 5
"""Times the Act."""
HARBOUR_PRICE = 2
TEMPLE_TYCHE = 2
WORK_COSTS = {
    COLOSSUS: {TALENTS: 15, TIMBER: 3, BRONZE: 3},
    MEGAPROJECT: {TALENTS: 8, TIMBER: 1, BRONZE: 1},
}
COLOSSUS_ARETE = 2
DOOM_AN_ARETE = 2
BATTLE_ARETE = 3

WONDERS = Goal("Wonders", 3, (), 3)
"""For having the most works placed."""
GOALS = (
    *(Goal(good, 1, (good,), 5) for good in COMMODITIES),
    Goal("Banquet", 2, (WINE, GRAIN), 3),
    Goal("Fleet", 2, (TIMBER, BRONZE), 3),
    Goal("Mines", 2, (GOLD, SLAVES), 3),
    Goal("Races", 2, (OLIVES, HORSES), 3),
    Goal("Cavalry", 2, (GRAIN, HORSES), 3),
    Goal("Libation", 2, (WINE, OLIVES), 3),
    Goal("Mint", 2, (GOLD, BRONZE), 3),
    Goal("Docks", 2, (TIMBER, SLAVES), 3),
    Goal("Festival", 3, (WINE, GRAIN, OLIVES), 3),
    Goal("Armada", 3, (TIMBER, GRAIN, BRONZE), 3),
    Goal("Palace", 3, (GOLD, TIMBER, SLAVES), 3),
    Goal("Parade", 3, (GOLD, WINE, HORSES), 3),
    Goal("Arena", 3, (SLAVES, BRONZE, HORSES), 3),
    Goal("Colony", 3, (TIMBER, OLIVES, HORSES), 3),
    WONDERS,
)

_UNOPPOSED, _OPPOSED = Roll.UNOPPOSED, Roll.OPPOSED

GLUT = Card("Glut", "Gain the Act’s number of each home commodity.")
OFFERING = Card("Offering", "Gain 2 Tyche.", cost=3)
SWIFT_SHIP = Card("Swift Ship", "Deliver as if you had gone to Trade Control.")
SMUGGLERS = Card(
    "Smugglers",
    "Gain the Act’s number of what your goals lack most; ×2 on a double, ×3 on a triple.",
    roll=_UNOPPOSED,
)
VENTURE = Card("Venture", "Gain 4 Talents; 8 on a double, 12 on a triple.", roll=_UNOPPOSED)
GAMES = Card("Public Games", "Gain 1 Arête.", roll=_UNOPPOSED, cost=15)
PIRACY = Card(
    "Piracy",
    "Take 3 from a rival’s largest store; 6 on a double, 9 on a triple.",
    2,
    _OPPOSED,
    aimed=True,
)
ARSON = Card("Arson", "Burn half of a rival’s largest store.", 2, _UNOPPOSED, cost=2, aimed=True)
AUDIT = Card(
    "Audit",
    "Take 8 Talents from a rival who holds more cards than you.",
    2,
    _UNOPPOSED,
    aimed=True,
    larger_hand=True,
)
SCANDAL = Card("Scandal", "Take 1 Arête from a rival.", 3, _OPPOSED, aimed=True)
BLOCKADE = Card("Blockade", "A rival delivers last in every wave.", 3, _OPPOSED, aimed=True)
CURSE = Card("Curse", "A rival gains a Doom point.", 3, _UNOPPOSED, cost=4, aimed=True)
CARDS = (
    *(GLUT, OFFERING, SWIFT_SHIP, SMUGGLERS, VENTURE, GAMES),
    *(PIRACY, ARSON, AUDIT),
    *(SCANDAL, BLOCKADE, CURSE),
)

DEMETER = Card("Demeter", "Gain 3 of what your goals lack most.", copies=3)
HERMES = Card("Hermes", "Gain 8 Talents.", copies=3)
ATHENA = Card("Athena", "Gain a Hero.", copies=3)
APOLLO = Card("Apollo", "Lose a Doom point, and lower Stasis by 1.", copies=3)
FAVOURS = (DEMETER, HERMES, ATHENA, APOLLO)


def catalogue(*, slaves: bool) -> Catalogue:
    def named(name: str) -> str:
        return MARBLE if name == SLAVES and not slaves else name

    goals = (
        structs.replace(goal, name=named(goal.name), needs=tuple(map(named, goal.needs)))
        for goal in GOALS
    )
    return Catalogue(
        commodities=tuple(map(named, COMMODITIES)),
        goals={goal.name: goal for goal in goals},
        cards={card.name: card for card in CARDS},
        favours={card.name: card for card in FAVOURS},
    )


SEATS = range(3, 9)

SLAVERY = Option(
    "slaves",
    "Slaves",
    (
        Choice("on", "Slaves are a commodity", "As printed; a majority may outlaw slavery"),
        Choice("off", "Marble instead of Slaves", "There is no vote on slavery"),
    ),
)
THIRTEEN = Option(
    "thirteen",
    "A 13 in an opposed roll",
    (
        Choice("either", "Either side’s 13 fails the action", "36.6% to succeed without Tyche"),
        Choice("roller", "Whoever rolls 13 loses", "45.4% to succeed without Tyche"),
    ),
)
OPTIONS = (SLAVERY, THIRTEEN)
"""Those that Control has too."""
RACE_OPTIONS = (length_option("3 rounds, one in each Act"), *OPTIONS)

"""The stock goals and cards, for a group that brings none: the race's, fitted to a room."""

from collections.abc import Iterable, Sequence
from math import ceil

from games.herald import data as race
from games.herald.printed.data import FREE_GOALS
from games.herald.printed.pieces import Card, Catalogue, Goal, Roll

MOST_PLANS = 3
"""How many of one faction's creative actions can wait for Control."""

STASIS = "Stasis"

_PLAIN_COPIES = 5

CERTIFIED = (
    Goal("Overseas Rule", 2, (), 3, "A region’s colonies"),
    Goal("Sea Lanes", 2, (), 3, "A region’s sea areas"),
    Goal("Finest City", 3, (), 3, "Most developed city"),
)

CARDS = (
    Card("Levy", "Gain a unit.", cost=4),
    Card("Eavesdrop", "Control answers one question about the map.", roll=Roll.UNOPPOSED),
    *(race.OFFERING, race.SMUGGLERS, race.VENTURE, race.GAMES),
    *(race.PIRACY, race.ARSON, race.AUDIT),
    *(race.SCANDAL, race.CURSE),
    Card(
        "Mutiny", "A rival loses a unit; 2 on a double, 3 on a triple.", 3, Roll.OPPOSED, aimed=True
    ),
)


def is_stock(card: Card) -> bool:
    """An upload may change a stock card's Act, cost, roll, copies or decks, and it stays one."""
    return any(
        (card.name, card.text, card.aimed) == (each.name, each.text, each.aimed)
        for each in (*CARDS, *race.FAVOURS)
    )


def by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {card.name: card for card in cards}


def stock_goals(commodities: Sequence[str]) -> dict[str, Goal]:
    """One for each commodity, the race's later goals that these can meet, and the certified."""
    enough = ceil(FREE_GOALS * len(race.FACTIONS) / len(commodities))
    plain = [Goal(good, 1, (good,), max(_PLAIN_COPIES, enough)) for good in commodities]
    later = [
        goal
        for slaves in (True, False)
        for goal in race.catalogue(slaves=slaves).goals.values()
        if len(goal.needs) > 1 and set(goal.needs) <= set(commodities)
    ]
    goals: dict[str, Goal] = {}
    for goal in (*plain, *later, *CERTIFIED):
        goals.setdefault(goal.name, goal)
    return goals


def stock(*, slaves: bool) -> Catalogue:
    commodities = race.catalogue(slaves=slaves).commodities
    return Catalogue(commodities, stock_goals(commodities), by_name(CARDS), by_name(race.FAVOURS))

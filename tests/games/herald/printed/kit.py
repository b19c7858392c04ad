"""The printed economy alone, on a catalogue that is not the race's."""

from games.herald.printed.pieces import Card, Catalogue, Goal
from games.herald.printed.rules import rounds

GOODS = ("Gold", "Timber", "Wine", "Grain", "Slaves", "Tin", "Salt", "Dye")
GOALS = {good: Goal(good, 1, (good,), 2) for good in GOODS} | {
    "Feast": Goal("Feast", 2, ("Wine", "Grain")),
    "Colony": Goal("Colony", 3, ()),
}
CARDS = {"Plot": Card("Plot", "", copies=10), "Coup": Card("Coup", "", act=2)}


def table(act=1, held=(), **stores):
    economy = rounds.new_economy(
        Catalogue(GOODS, GOALS, CARDS, {}), ["Medes", "Tyrants"], 20, stores, mutual=True
    )
    economy.stasis = 5
    for _ in range(act):
        rounds.begin_act(economy)
    for faction in economy.factions:
        faction.goals = list(held)
    return economy

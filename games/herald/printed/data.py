"""The printed names and numbers."""

TALENTS = "Talents"
TYCHE = "Tyche"
HEROES = "Heroes"
COLOSSUS = "Colossus"
MEGAPROJECT = "Megaproject"
WORKS = (COLOSSUS, MEGAPROJECT)

ARETE, INCOME, DOOM, UNITS = "Arête", "Income", "Doom", "Units"
"""Counted for each faction, in public."""

GOLD = "Gold"
SLAVES = "Slaves"
"""The two commodities that the printed rules single out. A table need not have them."""

ACTS = 3
FREE_GOALS = 3

BATTLE_AT = 13
"""The Stasis that starts a battle."""
HUNGRY_FALL = 4

CARD_PRICES = (0, 1, 3, 6, 10)
"""In all, by the number bought in a round."""
FURTHER_CARD_PRICE = 5

DICE = 3
UNLUCKY = 13
MOST_TYCHE = 20
"""On one roll."""

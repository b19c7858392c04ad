"""Positions in which Hector makes offers to Ajax, a computer."""

from games.core.deals import Terms
from games.triumph.pieces import Truce
from tests.games.triumph.kit import AJAX, HECTOR, TRADING, TRUCE, Battle

BRASS = {"coins": 50}
SWAP = Terms(TRUCE, TRUCE)


def answer(battle, terms, level="strong"):
    return TRADING.hagglers[level].weigh(TRADING, battle.view(), HECTOR, terms)


def threatened():
    battle = Battle("Riders G7 4", "Cyclops G10, Chariots D7, Guards J7", "Guards G4")
    return battle.with_coins(200, 200)


def betrayed():
    battle = threatened()
    battle.state.broken_truces.append(Truce(0, HECTOR, AJAX))
    return battle

"""What `strong` thinks that cards, the tracker and battles are worth, counted in casualties.

The numbers were tuned by self-play.
"""

from math import tanh

from games.deu.data import ARTILLERY, HAND_SIZE, UNITS, Card
from games.deu.pieces import Battle
from games.deu.rules.combat import clashes
from games.deu.view import PlayerView, View

ROUT = 5.5
"""What it adds to an attack that it ends the game."""

_CARDS = {
    **dict.fromkeys(Card, 0.1),
    **{
        card: 0.6 + 0.75 * unit.damage + 0.23 * unit.force + 1.3 * unit.flank
        for card, unit in UNITS.items()
    },
    **dict.fromkeys([*ARTILLERY, Card.BLOODLUST, Card.TREACHEROUS_TERRAIN], 0.5),
    Card.RESERVES: 8.5,
    Card.DIFFICULT_TERRAIN: 3.5,
    Card.RALLY: 2.6,
    Card.OVERRUN: 0.9,
}


def of_card(card: Card) -> float:
    return _CARDS[card]


def of_tracker(view: View, flankers: int) -> float:
    """The points near the middle count most, and all count less as the end draws near."""
    lead = view.enemy.encirclement + flankers
    time_left = min(1, min(map(to_rout, view.players)) / 15)
    return time_left * (3.3 * tanh(lead) + 13 * tanh(lead / 5))


def to_rout(player: PlayerView) -> int:
    """The casualties that would leave this side unable to fill a hand."""
    return player.surviving - HAND_SIZE + 1


def of_battle(view: View, battle: Battle) -> float:
    """For the viewer, if it were settled now."""
    fought = clashes(battle)
    lost = sum(clash.damage + clash.blocker_dies for clash in fought)
    routed = lost >= to_rout(view.players[1 - battle.seat])
    gain = lost - sum(clash.attacker_dies for clash in fought) + ROUT * routed
    return gain if view.seat == battle.seat else -gain

"""What a position at the end of a siege is worth to `strong`."""

from math import exp

from games.core.seats import Seat
from games.iliad.data import Card
from games.iliad.state import Player, State

WORTH_IN_HAND = {
    Card.HOPLITES_4: 0.7,
    Card.HOPLITES_3: 0.6,
    Card.HOPLITES_2: 0.5,
    Card.HOPLITES_1: 0.4,
    Card.ARCHERS: 0.3,
    Card.CHARIOT: 0.5,
    Card.ELEPHANT: 0.25,
    Card.BALLISTA: 0.12,
    Card.CATAPULT: 0.08,
    Card.HARROW: 0.12,
    Card.HORSE: 0.2,
}
"""What a card kept for later sieges is worth, in points of score."""

LEAD_SCALE = 4
"""A lead of this many points makes a player e times as likely to win as a rival."""


def chance_of_winning(state: State, seat: Seat) -> float:
    """The seat's chance of winning the game, judged from the scores and the hands."""
    if state.winners:
        return (seat in state.winners) / len(state.winners)
    odds = [exp(_strength(player) / LEAD_SCALE) for player in state.players]
    return odds[seat] / sum(odds)


def _strength(player: Player) -> float:
    return player.score + sum(map(WORTH_IN_HAND.__getitem__, player.hand))

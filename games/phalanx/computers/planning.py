"""The search of `strong`: a position's worth once captures, threats and parries are played out.

No hand is guessed: each play counts by the chance that its card is held.
"""

from collections.abc import Mapping
from math import prod

from games.phalanx.computers.bitboard import (
    ADVANCE,
    HOMES,
    IN_RANGE_OF_HOME,
    Bitboard,
    Bits,
    shielded,
)
from games.phalanx.computers.evaluation import GAME, UNIT, WITHIN, army_worth
from games.phalanx.data import Card
from games.phalanx.pieces import rival

THREAT_EFFORT = 10
"""With less effort than this, only captures and parries are tried."""
DISCOUNT = 0.98
"""The same gain is worth less a turn later."""
UNSETTLED = 0.65
"""The part of a capture or a threat that counts where the search stops."""


class HandOdds:
    """The chance of holding each card. Whole numbers in `copies` are cards held for certain."""

    def __init__(self, copies: Mapping[Card, float], draws: Mapping[Card, float]) -> None:
        self.odds = {card: min(number, 1) for card, number in copies.items()} | {ADVANCE: 1}
        self._copies, self._draws = copies, draws
        self._after = {ADVANCE: self}

    def after(self, played: Card) -> "HandOdds":
        """Once a card has been played and another drawn."""
        if played not in self._after:
            left = {card: max(n - (card == played), 0) for card, n in self._copies.items()}
            drawn = {card: n + max(1 - n, 0) * self._draws[card] for card, n in left.items()}
            self._after[played] = HandOdds(drawn, self._draws)
        return self._after[played]

    def any_of(self, cards: set[Card]) -> float:
        return 1 - prod(1 - self.odds[card] for card in sorted(cards))


def search(board: Bitboard, mine: HandOdds, theirs: HandOdds, effort: float) -> float:
    """For the seat that is to play. A line is followed until its share of `effort` is under 1."""
    seat, own, enemy, _, beaten_at = board
    if own.bit_count() <= beaten_at:
        return -GAME
    goal = HOMES[rival(seat)]
    if beaten_at and enemy.bit_count() == beaten_at + 1:
        goal |= enemy
    danger, parries = _danger(board, theirs)
    worth = army_worth(own, seat) - army_worth(enemy, rival(seat))
    if effort < 1:
        plays = list(board.plays(enemy | goal))
        worth += UNSETTLED * UNIT * mine.any_of({card for card, _, _ in plays})
        worth -= UNSETTLED * danger * (GAME + worth) * _chance_of_no_parry(board, mine, parries)
        winning = mine.any_of({card for card, _, stops in plays if stops & goal})
        return worth + winning * (GAME - worth)

    worth -= danger * (GAME + worth)
    targets = enemy | goal | parries
    if effort >= THREAT_EFFORT:
        targets |= _threatening_squares(board, mine)
    plays = [play for play in board.plays(targets) if mine.odds[play[0]]]
    best: dict[Card, float] = {card: GAME for card, _, stops in plays if stops & goal}
    share = effort / (1 + sum(mine.odds[card] for card, _, _ in plays))
    for card, starts, stops in plays:
        if best.get(card) != GAME:
            then = board.after(starts, stops)
            outcome = -DISCOUNT * search(then, theirs, mine.after(card), share * mine.odds[card])
            if outcome > best.get(card, worth):
                best[card] = outcome
    # From the worst card to the best: each, if it is held, is played instead of those before.
    for card in sorted(best, key=best.__getitem__):
        worth += mine.odds[card] * (best[card] - worth)
    return worth


def _danger(board: Bitboard, theirs: HandOdds) -> tuple[float, Bits]:
    """The chance of losing the city-state next turn, and where to stop to prevent it."""
    seat, own, enemy, obstacles, _ = board
    if not enemy & IN_RANGE_OF_HOME[seat]:
        return 0, 0
    # A phalanx beside the city-state may need no card at all.
    if adjacent := enemy & WITHIN[seat][1] & shielded(enemy):
        attacks = Bitboard(rival(seat), enemy, own, obstacles).plays(HOMES[seat])
        return theirs.any_of({card for card, _, _ in attacks}), adjacent
    clear = [route for route in board.clear_routes_home(seat) if route.start & enemy]
    parries = 0
    for route in clear:
        parries |= route.start | route.way
    return theirs.any_of({route.card for route in clear}), parries


def _chance_of_no_parry(board: Bitboard, mine: HandOdds, parries: Bits) -> float:
    return 1 - mine.any_of({card for card, _, _ in board.plays(parries)}) if parries else 0


def _threatening_squares(board: Bitboard, mine: HandOdds) -> Bits:
    """The squares from which a likely card would take the enemy's city-state."""
    clear = board.clear_routes_home(rival(board.seat))
    return sum({route.start for route in clear if mine.odds[route.card] > 1 / 3})

"""An alpha-beta search of a position in which both hands are known."""

from collections.abc import Iterable
from math import inf
from operator import itemgetter
from typing import TypeAlias

from games.core.seats import Seat
from games.phalanx.computers.bitboard import (
    ADVANCE,
    FIELD,
    HOMES,
    IN_RANGE_OF_HOME,
    Bitboard,
    Bits,
    Play,
)
from games.phalanx.computers.evaluation import army_worth, reluctance
from games.phalanx.computers.position import Cards, Position
from games.phalanx.data import Card
from games.phalanx.view import View

WON = 2500
"""More than any lead in units."""
HASTE = 60
"""A win is worth this much more for each turn sooner that it comes."""
WORK_OF_RATING = 0.25
"""Rating a play takes about this share of the time of visiting a position."""

Rated: TypeAlias = tuple[float, Play]
"""A ceiling and its play. At a depth of 1 or less, a play is worth no more than its ceiling."""


class OutOfWork(Exception):
    pass


class Search:
    """On behalf of the seat whose view it is.

    It counts its work in positions visited, and raises OutOfWork past `limit` of them.
    """

    def __init__(self, view: View, limit: float, longest_exchange: float = inf) -> None:
        self._seat, self._units = view.me, len(view.field.armies[view.me])
        self._reluctance = reluctance(view)
        self._limit, self._longest_exchange = limit, longest_exchange
        self.work = 0.0
        self._rated: dict[tuple[Bitboard, Card], list[Rated]] = {}

    def worth(
        self, position: Position, depth: int, alpha: float = -inf, beta: float = inf
    ) -> float:
        """For the seat that is to play. Outside `alpha` and `beta` it is only a bound.

        Every march is tried for `depth` turns. After that a seat may capture or stand still,
        but must parry an attack on its city-state.
        """
        self.work += 1
        if self.work > self._limit:
            raise OutOfWork
        board, mine, theirs, _ = position
        seat, own, enemy, _, beaten_at = board
        if own.bit_count() <= beaten_at or enemy & HOMES[seat]:
            return -WON - HASTE * (depth + 1)
        if own & IN_RANGE_OF_HOME[1 - seat] and _attack(board, mine):
            return WON + HASTE * depth
        if enemy & IN_RANGE_OF_HOME[seat] and (attack := _attack(board.after(0, 0), theirs)):
            lost = -WON - HASTE * (depth - 1)
            return self._best(position, _answers(position, attack), depth, lost, alpha, beta)
        if depth > 0 and (plays := self._marches(position)):
            return self._best(position, plays, depth, -inf, alpha, beta)
        standing = self._lead(seat, own, enemy)
        if standing >= beta or -depth >= self._longest_exchange:
            return standing
        captures = [(self._ceiling(board, play), play) for play in board.plays(enemy, mine)]
        if not captures:
            return standing
        return self._best(position, captures, depth, standing, alpha, beta)

    def _best(
        self,
        position: Position,
        plays: Iterable[Rated],
        depth: int,
        best: float,
        alpha: float,
        beta: float,
    ) -> float:
        """The greater of `best` and the worth of the best of the plays."""
        for ceiling, play in sorted(plays, key=itemgetter(0), reverse=True):
            if depth <= 1 and ceiling <= max(alpha, best):
                return max(best, ceiling)
            for reply in position.after(play):
                best = max(best, -self.worth(reply, depth - 1, -beta, -max(alpha, best)))
                if best >= beta:
                    return best
        return best

    def _marches(self, position: Position) -> list[Rated]:
        """Each card's are remembered, because the same board is searched with many hands."""
        board, marches = position.board, []
        for card in dict.fromkeys((*position.mine, ADVANCE)):
            rated = self._rated.get((board, card))
            if rated is None:
                plays = (play for play in board.plays(FIELD, (card,)) if play[0] == card)
                rated = self._rated[board, card] = [(self._ceiling(board, p), p) for p in plays]
                self.work += WORK_OF_RATING * len(rated)
            marches += rated
        return marches

    def _ceiling(self, board: Bitboard, play: Play) -> float:
        """The lead that a play leaves, or no limit if it may win or attack the city-state."""
        seat, own, enemy, obstacles, beaten_at = board
        _, starts, stops = play
        own, enemy = own ^ starts | stops, enemy & ~stops
        if enemy.bit_count() <= beaten_at:
            return inf
        in_range = own & IN_RANGE_OF_HOME[1 - seat]
        if in_range and Bitboard(seat, own, enemy, obstacles).attackers_cards():
            return inf
        return self._lead(seat, own, enemy)

    def _lead(self, seat: Seat, own: Bits, enemy: Bits) -> float:
        lead = army_worth(own, seat) - army_worth(enemy, 1 - seat)
        if seat == self._seat:
            return lead - self._reluctance * (self._units - own.bit_count())
        return lead + self._reluctance * (self._units - enemy.bit_count())


def _attack(board: Bitboard, cards: Cards) -> Play | None:
    """A play that takes the enemy's city-state."""
    return next(board.plays(HOMES[1 - board.seat], cards), None)


def _answers(position: Position, attack: Play) -> list[Rated]:
    """To an attack on the city-state: the parries, and the captures that win first."""
    board = position.board
    is_last = board.enemy.bit_count() == board.beaten_at + 1
    winning = board.plays(board.enemy, position.mine) if is_last else ()
    return [(inf, play) for play in (*winning, *board.parries(attack, position.mine))]

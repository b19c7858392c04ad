"""An alpha-beta search of the turns that force a reply: captures, threats and their answers."""

from collections.abc import Iterable, Iterator

from games.phalanx.computers.bitboard import FIELD, HOMES, IN_RANGE_OF_HOME, Bitboard, Play
from games.phalanx.computers.evaluation import GAME, UNIT, army_worth
from games.phalanx.computers.position import Cards, Position

HASTE = 30
"""A win is worth this much more for each turn sooner that it comes."""
HARMLESS = UNIT // 2
"""A threat is answered by a turn that loses less than this."""
CHASED = 3
"""What it costs to have to answer a threat."""
_BEYOND = 2 * GAME


class OutOfWork(Exception):
    pass


class Search:
    """Counts the positions that it visits, and raises OutOfWork past `limit` of them."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.visited = 0

    def worth(
        self, position: Position, depth: int, alpha: float = -_BEYOND, beta: float = _BEYOND
    ) -> float:
        """For the seat that is to play, if it lies between `alpha` and `beta`.

        Captures, and parries of an attack on a city-state, are followed to their end at any depth.
        From a depth of 1 a seat must also answer threats to its units, and from 2 it makes threats.
        """
        self.visited += 1
        if self.visited > self.limit:
            raise OutOfWork
        board, mine, theirs, _ = position
        seat, own, enemy, obstacles, beaten_at = board
        if own.bit_count() <= beaten_at or enemy & HOMES[seat]:
            return -GAME - HASTE * (depth + 1)
        if own & IN_RANGE_OF_HOME[1 - seat] and _attack(board, mine):
            return GAME + HASTE * depth
        if enemy & IN_RANGE_OF_HOME[seat] and (
            attack := _attack(Bitboard(1 - seat, enemy, own, obstacles), theirs)
        ):
            if enemy.bit_count() == beaten_at + 1 and any(position.captures()):
                return GAME + HASTE * depth
            lost = -GAME - HASTE * (depth - 1)
            return self._best(position.parries(attack), depth - 1, lost, alpha, beta)

        standing = best = army_worth(own, seat) - army_worth(enemy, 1 - seat)
        if depth > 0 and standing > alpha:
            best = min(standing, -self.worth(position.passed(), 0, -min(beta, standing), -alpha))
        if best < beta:
            best = self._best(_after(position, position.captures()), depth - 1, best, alpha, beta)
        answered = standing - CHASED
        if (
            depth > 0
            and best < beta
            and max(best, alpha) < answered
            and self._has_answer(position, depth, standing)
        ):
            best = answered
        if depth > 1 and best < beta:
            best = self._best(_after(position, position.threats()), depth - 1, best, alpha, beta)
        return best

    def _best(
        self, replies: Iterable[Position], depth: int, best: float, alpha: float, beta: float
    ) -> float:
        """The greater of `best` and the worth of the best of the turns that lead to `replies`."""
        for reply in replies:
            worth = -self.worth(reply, depth, -beta, -max(alpha, best))
            if worth > best:
                best = worth
                if best >= beta:
                    break
        return best

    def _has_answer(self, position: Position, depth: int, standing: float) -> bool:
        """Whether a quiet turn saves what the rival threatens. Flight is tried first."""
        board, enough = position.board, standing - HARMLESS
        attacked = 0
        for _, _, stops in position.passed().captures():
            attacked |= stops
        plays = board.plays(FIELD & ~board.enemy, position.mine)
        ordered = sorted(plays, key=lambda play: not play[1] & attacked)
        return self._best(_after(position, ordered), 0, -_BEYOND, enough - 1, enough) >= enough


def _attack(board: Bitboard, cards: Cards) -> Play | None:
    """A play that takes the enemy's city-state."""
    return next(board.plays(HOMES[1 - board.seat], cards), None)


def _after(position: Position, plays: Iterable[Play]) -> Iterator[Position]:
    for play in plays:
        yield from position.after(play)

"""What stands on the field."""

from collections.abc import Collection
from itertools import groupby
from typing import TypeAlias

from games.core.seats import Seat
from games.core.stored import StoredValue
from games.phalanx.data import FORMATIONS, SHORTEST_PHALANX, Square
from games.phalanx.geometry import rank_of, whole_rank

Row: TypeAlias = tuple[Square, ...]
"""Neighbours in one rank, from left to right."""


def rival(seat: Seat) -> Seat:
    return 1 - seat


class Field(StoredValue, frozen=True):
    armies: tuple[frozenset[Square], frozenset[Square]]
    """By seat."""
    obstacles: frozenset[Square] = frozenset()

    def is_empty(self, square: Square) -> bool:
        return not (
            square in self.armies[0] or square in self.armies[1] or square in self.obstacles
        )

    def phalanxes(self, seat: Seat) -> list[Row]:
        """Four or more units side by side in a rank, however they came to be there."""
        ranks = sorted(map(rank_of, self.armies[seat]))
        manned = [rank for rank, units in groupby(ranks) if len([*units]) >= SHORTEST_PHALANX]
        return [row for rank in manned for row in self._phalanxes_in(seat, rank)]

    def in_phalanx(self, seat: Seat, square: Square) -> bool:
        return any(square in row for row in self._phalanxes_in(seat, rank_of(square)))

    def after_march(
        self, seat: Seat, starts: Collection[Square], stops: Collection[Square]
    ) -> "Field":
        """Units capture the enemies on whom they stop."""
        own = self.armies[seat].difference(starts).union(stops)
        enemy = self.armies[rival(seat)].difference(stops)
        return Field((enemy, own) if seat else (own, enemy), self.obstacles)

    def after_obstacle(self, lifted: Square | None, to: Square) -> "Field":
        return Field(self.armies, self.obstacles - {lifted} | {to})

    def why_not_close(
        self, seat: Seat, vacated: Collection[Square | None], filled: Row
    ) -> str | None:
        """A rank full of one side's units and obstacles would have no flank and no rear."""
        rank, own = rank_of(filled[0]), self.armies[seat]
        for square in whole_rank(rank):
            stays = (square in own or square in self.obstacles) and square not in vacated
            if not (stays or square in filled):
                return None
        return f"That would close rank {rank}: one side’s units and obstacles may not fill a rank."

    def _phalanxes_in(self, seat: Seat, rank: int) -> list[Row]:
        runs = groupby(whole_rank(rank), self.armies[seat].__contains__)
        rows = [tuple(run) for manned, run in runs if manned]
        return [row for row in rows if len(row) >= SHORTEST_PHALANX]


OPENING = Field((frozenset(FORMATIONS[0].split()), frozenset(FORMATIONS[1].split())))

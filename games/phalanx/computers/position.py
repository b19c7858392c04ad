"""A position as the search imagines it, with both hands known, and the turns that lead from it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.phalanx.computers.bitboard import (
    ADVANCE,
    FIELD,
    HOMES,
    IN_RANGE_OF_HOME,
    ROUTES_TO,
    Bitboard,
    Bits,
    Play,
    each_square,
)
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import rival

Cards: TypeAlias = tuple[Card, ...]
"""Sorted, so that equal hands share what is cached."""


class Position(NamedTuple):
    """From the side of the seat that is to play."""

    board: Bitboard
    mine: Cards
    theirs: Cards
    face_up: Cards
    """A card that is taken is not replaced, as nobody knows what would replace it."""

    def passed(self) -> "Position":
        """With the other seat to play, and nothing else changed."""
        (seat, own, enemy, obstacles, beaten_at), mine, theirs, face_up = self
        return Position(Bitboard(1 - seat, enemy, own, obstacles, beaten_at), theirs, mine, face_up)

    def after(self, play: Play) -> list["Position"]:
        card, starts, stops = play
        return self.after_drawing(self.board.after(starts, stops), card)

    def after_drawing(self, board: Bitboard, played: Card) -> list["Position"]:
        """A position for each draw that is worth trying, once a play has made `board`."""
        _, mine, theirs, face_up = self
        if played == ADVANCE:
            return [Position(board, theirs, mine, face_up)]
        kept, lacking = _spent(mine, played, face_up)
        if not lacking:
            return [Position(board, theirs, kept, face_up)]
        return [
            Position(board, theirs, *taking(kept, card, face_up))
            for card in _best_draws(board, lacking)
        ]

    def captures(self) -> Iterator[Play]:
        return self.board.plays(self.board.enemy, self.mine)

    def threats(self) -> Iterator[Play]:
        """The plays that capture nothing, and may leave an attack by a held or a face-up card."""
        seat, own, enemy, obstacles, _ = self.board
        cards, taken, squares = {*self.mine, *self.face_up}, own | enemy | obstacles, 0
        for card, start, way, _ in ROUTES_TO[HOMES[rival(seat)]]:
            if card in cards and start & own and not way & (enemy | obstacles):
                # The attack lacks only a draw, or a unit's stepping out of its way.
                squares = FIELD
        for target in each_square(enemy | HOMES[rival(seat)]):
            for card, start, way, _ in ROUTES_TO[target]:
                if card in cards and not way & taken:
                    squares |= start
        return self.board.plays(squares & ~enemy, self.mine)

    def parries(self, attack: Play) -> Iterator["Position"]:
        """After each turn that captures the attacker of the city-state, or stands in its way."""
        board, (card, starts, stops) = self.board, attack
        way = 0 if card == ADVANCE else _way(card, starts, stops)
        for play in board.plays(starts | way | stops & ~HOMES[board.seat], self.mine):
            yield from self.after(play)
        if OBSTACLE in self.mine:
            for site in filter(board.takes_obstacle, each_square(way | stops & ~board.own)):
                blocked = board.after(0, 0)._replace(obstacles=board.obstacles | site)
                yield from self.after_drawing(blocked, OBSTACLE)


@lru_cache(maxsize=1 << 12)
def taking(hand: Cards, card: Card, face_up: Cards) -> tuple[Cards, Cards]:
    """The hand and the row once a face-up card has been drawn."""
    return tuple(sorted((*hand, card))), _without(face_up, card)


@lru_cache(maxsize=1 << 12)
def _spent(hand: Cards, played: Card, face_up: Cards) -> tuple[Cards, Cards]:
    """The cards that are kept, and the face-up paths that are not among them."""
    kept = _without(hand, played)
    return kept, tuple(card for card in dict.fromkeys(face_up) if card not in (*kept, OBSTACLE))


def _without(cards: Cards, card: Card) -> Cards:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _best_draws(board: Bitboard, lacking: Cards) -> Cards:
    """For the seat that has just played: each card that would win, or one that would capture."""
    seat, own, enemy, obstacles, _ = board
    if len(lacking) == 1:
        return lacking
    if enemy & IN_RANGE_OF_HOME[seat]:
        attacks = {route.card for route in board.clear_routes_home(seat) if route.start & enemy}
        if winners := tuple(card for card in lacking if card in attacks):
            return winners
    for card, _, _ in Bitboard(1 - seat, enemy, own, obstacles).plays(own, lacking):
        if card != ADVANCE:
            return (card,)
    return lacking[:1]


def _way(card: Card, start: Bits, stop: Bits) -> Bits:
    return next(r.way for r in ROUTES_TO[stop] if r.card == card and r.start == start)

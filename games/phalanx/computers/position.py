"""A position as the search imagines it, with both hands known, and the turns that lead from it."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from games.phalanx.computers.bitboard import ADVANCE, Bitboard, Play
from games.phalanx.data import OBSTACLE, Card

Cards: TypeAlias = tuple[Card, ...]
"""Sorted, so that equal hands share what is cached."""


class Position(NamedTuple):
    """From the side of the seat that is to play."""

    board: Bitboard
    mine: Cards
    theirs: Cards
    face_up: Cards
    """A card that is taken is not replaced, as nobody knows what would replace it."""

    def after(self, play: Play) -> list["Position"]:
        card, starts, stops = play
        board = self.board.blocked(stops) if card == OBSTACLE else self.board.after(starts, stops)
        return self.after_drawing(board, card)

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
    if len(lacking) == 1:
        return lacking
    again = board.after(0, 0)
    if winners := again.attackers_cards().intersection(lacking):
        return tuple(sorted(winners))
    for card, _, _ in again.plays(again.enemy, lacking):
        if card != ADVANCE:
            return (card,)
    return lacking[:1]

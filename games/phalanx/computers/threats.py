"""Who could stop on a square next turn, and how likely they are to hold the card for it."""

from collections.abc import Mapping
from math import comb, prod

from games.core.seats import Seat
from games.phalanx.computers.guessing import hidden, unseen
from games.phalanx.data import PATH_CARDS, Card, Square
from games.phalanx.geometry import approaches
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.marching import advances, ahead, why_not_move
from games.phalanx.view import View


def rivals_odds(view: View) -> dict[Card, float]:
    """How likely the rival is to hold each card."""
    shown, cards, held = view.shown[rival(view.me)], unseen(view), hidden(view)
    total = cards.total()
    return {
        card: 1 if card in shown else 1 - comb(total - cards[card], held) / comb(total, held)
        for card in PATH_CARDS
    }


def risk(field: Field, seat: Seat, square: Square, odds: Mapping[Card, float]) -> float:
    """Roughly how likely the rival is to be able to stop on the square next turn."""
    enemy = rival(seat)
    if any(square in ahead(enemy, advance.units) for advance in advances(field, enemy)):
        return 1
    return 1 - prod(1 - odds[card] for card in sorted(reaching(field, enemy, square)))


def reaching(field: Field, seat: Seat, square: Square) -> set[Card]:
    return {
        card
        for card, unit in approaches(square)
        if unit in field.armies[seat] and not why_not_move(field, seat, card, unit, square)
    }


def rivals_cards(view: View) -> list[Card]:
    """Every card that the rival may hold."""
    return sorted({*view.shown[rival(view.me)], *(unseen(view) if hidden(view) else ())})

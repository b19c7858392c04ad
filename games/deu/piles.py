"""The face-up piles, which anyone may look through."""

from typing import NamedTuple

from games.core.ask import Choice
from games.core.seats import Seat, who
from games.core.words import counted
from games.deu.cards import Card, in_order
from games.deu.view import View


class Pile(NamedTuple):
    seat: Seat
    name: str
    cards: tuple[Card, ...]


def piles(view: View) -> dict[str, Pile]:
    """By the value of their sheets, the viewer's own first."""
    return {
        f"{name.lower()}-{camp.seat}": Pile(camp.seat, f"{name} pile", in_order(cards))
        for camp in sorted(view.camps, key=lambda camp: camp.seat != view.seat)
        for name, cards in (("Casualty", camp.casualties), ("Discard", camp.discards))
    }


def sheets(view: View) -> list[Choice]:
    return [
        Choice(value, f"{who(pile.seat)}’s {pile.name}", counted(len(pile.cards), "card"))
        for value, pile in piles(view).items()
    ]

"""The state of the game and a seat's hand as short texts, and the piles to look through."""

from typing import NamedTuple

from games.core.ask import Choice
from games.core.seats import Seat, who
from games.core.words import counted, tallied
from games.deu import words
from games.deu.data import Card, in_order
from games.deu.state import OVER
from games.deu.view import View


def goal(_view: View) -> str:
    return "Each casualty destroys one of your cards. Whoever is down to four or fewer loses."


def headline(view: View) -> str:
    if view.phase in OVER:
        return f"{view.phase} in turn {view.turn}"
    return f"Turn {view.turn}: {view.phase}"


def hand(view: View) -> str:
    if view.seat is None:
        return ""
    lines = [f"In hand: {tallied(view.me.hand)}"]
    if view.orders:
        lines.append(f"Sealed orders: {words.of_orders(view.orders)}")
    if view.enemy.hand:
        lines.append(f"Scouted in {who(view.enemy.seat)}’s hand: {tallied(view.enemy.hand)}")
    for player in (view.me, view.enemy):
        if player.top:
            lines.append(f"Next in {who(player.seat)}’s Draw pile: {', '.join(player.top)}")
    return "\n".join(lines)


class Pile(NamedTuple):
    seat: Seat
    name: str
    cards: tuple[Card, ...]


def piles(view: View) -> dict[str, Pile]:
    """The face-up piles by the value of their sheets, the viewer's own first."""
    return {
        f"{name.lower()}-{player.seat}": Pile(player.seat, f"{name} pile", in_order(cards))
        for player in sorted(view.players, key=lambda player: player.seat != view.seat)
        for name, cards in (("Casualty", player.casualties), ("Discard", player.discards))
    }


def sheets(view: View) -> list[Choice]:
    return [
        Choice(value, f"{who(pile.seat)}’s {pile.name}", counted(len(pile.cards), "card"))
        for value, pile in piles(view).items()
    ]

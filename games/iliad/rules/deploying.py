"""Putting a card from the hand into an army."""

from collections.abc import Iterator

from games.core.events import Event
from games.iliad.actions import Deploy
from games.iliad.data import ELEPHANT_SEATS, RANK, TROOPS, Card
from games.iliad.events import Deployed, Hid, HorseBoarded
from games.iliad.pieces import Army, Elephant, Horse, Host, Phalanx, face_down, made_by
from games.iliad.state import LastMove, State
from games.iliad.view import View


def why_not_card(view: View, card: Card) -> str | None:
    if card not in view.hand:
        return f"You have no {card} in your hand."
    if card is Card.HORSE and view.oracle.gorgon:
        return "A Trojan Horse cannot be deployed in a Gorgon siege."
    return None


def why_not_onto(army: Army, card: Card, onto: Host | None) -> str | None:
    if onto is None:
        return None
    if onto not in army.pieces:
        return "Your army has no such phalanx, Elephant or Horse."
    if isinstance(onto, Phalanx):
        if card not in RANK:
            return "Only Hoplites can join a phalanx."
        if RANK[card] >= onto.ranks[-1]:
            return f"Hoplites join only behind a higher value: {RANK[card]} cannot follow {onto}."
    if card not in TROOPS:
        return "Only Hoplites and Archers can ride an Elephant or hide in a Horse."
    if isinstance(onto, Elephant) and len(onto.riders) == ELEPHANT_SEATS:
        return "An Elephant has room for only two riders."
    return None


def why_no_deployment(view: View) -> str | None:
    if not view.hand:
        return "You have no cards in your hand."
    if all(why_not_card(view, card) for card in view.hand):
        return why_not_card(view, view.hand[0])
    return None


def hosts(army: Army) -> list[Host | None]:
    """Every different place that a card might be sent to. None is a place of its own."""
    return [*dict.fromkeys(piece for piece in army.pieces if not isinstance(piece, Card)), None]


def places(army: Army, card: Card) -> list[Host | None]:
    return [onto for onto in hosts(army) if not why_not_onto(army, card, onto)]


def deployments(view: View) -> list[Deploy]:
    cards = [card for card in dict.fromkeys(view.hand) if not why_not_card(view, card)]
    return [Deploy(card, onto) for card in cards for onto in places(view.me.army, card)]


def deploy(state: State, action: Deploy) -> Iterator[Event]:
    seat, card, onto = state.turn, action.card, action.onto
    player = state.players[seat]
    player.hand.remove(card)
    player.army = player.army.deploying(card, onto)
    made = made_by(card, onto)
    if isinstance(onto, Horse):
        state.last_move = LastMove(seat, "deploy", piece=face_down(made))
        yield HorseBoarded(seat)
        yield Hid(seat, card)
    else:
        state.last_move = LastMove(seat, "deploy", card, made)
        yield Deployed(seat, card, made)

"""A whole state that fits what one seat can see, with the hidden cards dealt at random."""

from collections import Counter

from games.core.chance import Chance
from games.iliad.data import ARMY_DECK, ORACLE_DECK, TROOPS, Card, Oracle, in_order
from games.iliad.pieces import Army, Horse, Piece
from games.iliad.rules.imagining import imagined
from games.iliad.state import State
from games.iliad.view import View


def guess(view: View, chance: Chance) -> State:
    deployed = [card for player in view.players for card in player.army.cards]
    unseen = list((ARMY_DECK - Counter([*view.hand, *view.discards, *deployed])).elements())
    troops = [card for card in unseen if card in TROOPS]

    def deal(count: int, bag: list[Card]) -> list[Card]:
        return in_order(chance.draw(bag) for _ in range(count))

    def filled(piece: Piece) -> Piece:
        if isinstance(piece, Horse) and piece.hidden:
            return Horse(tuple(deal(piece.hidden, troops)))
        return piece

    state = imagined(view)
    # Horses come first, because only troops fit in them.
    for player in state.players:
        player.army = Army(tuple(map(filled, player.army.pieces)))
    state.deck = troops + [card for card in unseen if card not in TROOPS]
    for rival in view.rivals:
        state.players[rival.seat].hand = deal(rival.hand_size, state.deck)
    state.oracle_deck = _oracles_left(view, chance)
    return state


def _oracles_left(view: View, chance: Chance) -> list[Oracle]:
    others = list(ORACLE_DECK.elements())
    others.remove(view.oracle)
    return [chance.draw(others) for _ in range(-view.siege % ORACLE_DECK.total())]

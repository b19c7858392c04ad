"""A whole state that fits what one seat can see, with the hidden cards dealt at random."""

from collections import Counter

from games.core.chance import Chance
from games.core.seats import Seat
from games.iliad.data import ARMY_DECK, ORACLE_DECK, TROOPS, VICTORY_DECK, Card, Oracle, in_order
from games.iliad.pieces import Army, Horse, Piece
from games.iliad.state import Player, State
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

    # Horses come first, because only troops fit in them.
    armies = [Army(tuple(map(filled, player.army.pieces))) for player in view.players]
    deck = troops + [card for card in unseen if card not in TROOPS]
    players = [
        Player(
            hand=list(view.hand) if player.seat == view.seat else deal(player.hand_size, deck),
            army=army,
            passed=player.passed,
            hero=player.hero,
            won=player.won,
            penalties=player.penalties,
            patrons=player.patrons,
        )
        for player, army in zip(view.players, armies, strict=True)
    ]
    shown = Counter([*view.on_offer, *(card for player in view.players for card in player.won)])
    return State(
        target=view.target,
        heroes_add=view.heroes_add,
        players=players,
        deck=deck,
        discards=list(view.discards),
        victory_deck=sorted((VICTORY_DECK - shown).elements()),
        oracle_deck=_oracles_left(view, chance),
        siege=view.siege,
        oracle=view.oracle,
        on_offer=list(view.on_offer),
        heroes=list(view.heroes),
        turn=(view.waiting or view.winners)[0],
        victor=_victor(view),
        pickers=list(view.pickers),
        last_move=view.last_move,
        winners=view.winners,
    )


def _oracles_left(view: View, chance: Chance) -> list[Oracle]:
    others = list(ORACLE_DECK.elements())
    others.remove(view.oracle)
    return [chance.draw(others) for _ in range(-view.siege % ORACLE_DECK.total())]


def _victor(view: View) -> Seat | None:
    if not view.pickers:
        return None
    if view.oracle.gorgon:
        return view.pickers[0]
    return max(view.players, key=lambda player: (player.army_points, player.hero)).seat

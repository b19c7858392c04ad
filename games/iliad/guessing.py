"""A whole state that fits what one seat can see, with the hidden cards dealt at random."""

from collections import Counter

from games.core.chance import Chance
from games.core.seats import Seat
from games.iliad.army import Army
from games.iliad.cards import ARMY_DECK, ORACLE_DECK, TROOPS, VICTORY_DECK, Card, Oracle, in_order
from games.iliad.pieces import Horse, Piece
from games.iliad.state import Player, State
from games.iliad.view import View


def guess(view: View, chance: Chance) -> State:
    deployed = [card for camp in view.camps for card in camp.army.cards]
    unseen = list((ARMY_DECK - Counter([*view.hand, *view.discards, *deployed])).elements())
    troops = [card for card in unseen if card in TROOPS]

    def deal(count: int, bag: list[Card]) -> list[Card]:
        return in_order(chance.draw(bag) for _ in range(count))

    def filled(piece: Piece) -> Piece:
        if isinstance(piece, Horse) and piece.hidden:
            return Horse(tuple(deal(piece.hidden, troops)))
        return piece

    # Horses come first, because only troops fit in them.
    armies = [Army(tuple(map(filled, camp.army.pieces))) for camp in view.camps]
    deck = troops + [card for card in unseen if card not in TROOPS]
    players = [
        Player(
            hand=list(view.hand) if camp.seat == view.seat else deal(camp.hand_size, deck),
            army=army,
            passed=camp.passed,
            hero=camp.hero,
            won=camp.won,
            penalties=camp.penalties,
            patrons=camp.patrons,
        )
        for camp, army in zip(view.camps, armies, strict=True)
    ]
    shown = Counter([*view.on_offer, *(card for camp in view.camps for card in camp.won)])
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
    return max(view.camps, key=lambda camp: (camp.army_points, camp.hero)).seat

"""Laying out a siege: new Army cards, Victory cards, the Oracle and the Heroes."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import clockwise
from games.iliad.data import (
    CARDS_A_SIEGE,
    ORACLE_DECK,
    VICTORY_CARDS_ON_OFFER,
    Card,
    in_order,
)
from games.iliad.events import Dealt, Drew, Reshuffled, SiegeBegan
from games.iliad.state import State


def begin_siege(state: State, chance: Chance, cards: int = CARDS_A_SIEGE) -> Iterator[Event]:
    """The seat whose turn it is gets the first card and makes the first move."""
    seats = len(state.players)
    for player in state.players:
        state.disband(player)
        player.passed, player.hero = False, None
    yield from _deal(state, cards, chance)

    while state.victory_deck and len(state.on_offer) < VICTORY_CARDS_ON_OFFER[seats]:
        state.on_offer.append(chance.draw(state.victory_deck))
    state.on_offer.sort(reverse=True)
    state.oracle_deck = state.oracle_deck or list(ORACLE_DECK.elements())
    state.oracle = chance.draw(state.oracle_deck)
    state.heroes = [] if state.oracle.gorgon else list(range(seats, 0, -1))

    state.siege += 1
    state.victor = state.last_move = None
    yield SiegeBegan(state.siege, state.oracle, tuple(state.on_offer), state.turn)


def _deal(state: State, each: int, chance: Chance) -> Iterator[Event]:
    """One card at a time round the table, for as long as there are any."""
    drawn: list[list[Card]] = [[] for _ in state.players]
    for seat in clockwise(state.turn, len(state.players)) * each:
        if not state.deck and state.discards:
            state.deck, state.discards = in_order(state.discards), []
            yield Reshuffled()
        if state.deck:
            drawn[seat].append(chance.draw(state.deck))
    yield Dealt(tuple(map(len, drawn)))
    for seat, cards in enumerate(drawn):
        if cards:
            state.players[seat].hand = in_order(state.players[seat].hand + cards)
            yield Drew(seat, tuple(in_order(cards)))

"""A stand-in for the state, made from a view alone, on which the rules can try a move."""

from collections import Counter

from games.core.seats import Seat
from games.iliad.data import VICTORY_DECK, Card
from games.iliad.state import Player, State
from games.iliad.view import View

UNSEEN = Card.HARROW
"""Stands for each card of the deck and of a rival's hand. It has no points and no attack."""


def imagined(view: View) -> State:
    """Rivals' Horses stay face down, so nothing comes out of them."""
    players = [
        Player(
            hand=list(view.hand) if player.seat == view.seat else [UNSEEN] * player.hand_size,
            army=player.army,
            passed=player.passed,
            hero=player.hero,
            won=player.won,
            penalties=player.penalties,
            patrons=player.patrons,
        )
        for player in view.players
    ]
    shown = Counter([*view.on_offer, *(card for player in view.players for card in player.won)])
    return State(
        target=view.target,
        heroes_add=view.heroes_add,
        players=players,
        deck=[UNSEEN] * view.deck_size,
        discards=list(view.discards),
        victory_deck=sorted((VICTORY_DECK - shown).elements()),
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


def _victor(view: View) -> Seat | None:
    if not view.pickers:
        return None
    if view.oracle.gorgon:
        return view.pickers[0]
    return max(view.players, key=lambda player: (player.army_points, player.hero)).seat

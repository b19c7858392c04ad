"""Phalanx's secrets are the deck, and the cards in hand that were not taken face up."""

from collections import Counter

from games.phalanx.data import DECK, FACE_UP, HAND, OBSTACLES
from games.phalanx.events import Picked
from tests.games.phalanx.claims import CLAIMS
from tests.games.phalanx.kit import battle
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    others = [player for owner, player in enumerate(state.players) if owner != seat]
    for player in others:
        state.deck += (Counter(player.hand) - Counter(player.shown)).elements()
    for player in others:
        hidden = [chance.draw(state.deck) for _ in range(len(player.hand) - len(player.shown))]
        player.hand = chance.shuffled(player.shown + hidden)
    state.deck.sort()


def check_conserved(state):
    held = [card for player in state.players for card in player.hand]
    assert Counter(state.deck + state.discards + state.face_up + held) == DECK
    assert len(state.face_up) == FACE_UP
    for seat, player in enumerate(state.players):
        assert len(player.hand) == HAND - (state.drawing and seat == state.turn)
        assert Counter(player.shown) <= Counter(player.hand)

    south, north = state.field.armies
    obstacles = state.field.obstacles
    assert max(len(south), len(north)) <= 12
    assert len(obstacles) <= OBSTACLES
    assert len(south | north | obstacles) == len(south) + len(north) + len(obstacles)


def beside_the_city_state():
    return battle(south="e8"), 0, ["move", "F"]


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Picked,),
    claims=CLAIMS,
    positions_previewed=3000,
    rare_steps=(beside_the_city_state,),
)

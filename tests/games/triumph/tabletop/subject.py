"""The secrets are the deck, the hands and the face-down discards, from the scorekeeper too."""

from collections import Counter

from games.triumph.data import DECK
from games.triumph.printed.events import Played, Spied
from games.triumph.printed.pieces import Held
from tests.games.subjects import Subject
from tests.games.triumph.tabletop.claims import CLAIMS


def redeal(state, seat, chance):
    layer = state.layer
    others = [layer.players[other] for other in layer.seats if other != seat]
    unseen = layer.deck + [card for player in others for card in player.cards + player.discards]
    for player in others:
        player.hand = [Held(chance.draw(unseen)) for _ in player.hand]
        player.discards = [chance.draw(unseen) for _ in player.discards]
    layer.deck = sorted(unseen)


def check_conserved(state):
    """The only other deck in these games is the template, which is the house deck again."""
    layer = state.layer
    held = [card for player in layer.players for card in player.cards + player.discards]
    assert Counter(layer.deck + layer.played + held) == Counter(DECK)
    assert sum(layer.paychests) == layer.issued
    assert min(layer.paychests) >= 0


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Played, Spied),
    claims=CLAIMS,
)

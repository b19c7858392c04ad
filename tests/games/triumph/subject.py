"""The secrets are the deck, the hands and how they are armed, stances, truces and breaches.

Where a run was going is in no view, and is known only by being told.
"""

from collections import Counter

from games.triumph.data import ARMIES, CARDS, DECK
from games.triumph.events import RanShort, StanceShown
from games.triumph.pieces import Stance
from games.triumph.printed.events import Played
from games.triumph.printed.pieces import Held
from tests.games.subjects import Subject
from tests.games.triumph.claims import CLAIMS


def redeal(state, seat, chance):
    layer = state.layer
    others = [other for other in layer.seats if other != seat]
    unseen = list(layer.deck)
    for other in others:
        unseen += layer.players[other].cards + layer.players[other].discards

    def hold(owner):
        card = chance.draw(unseen)
        if CARDS[card].answers and chance.below(2):
            rivals = [rival for rival in layer.seats if rival != owner]
            return Held(card, armed=True, against=chance.choice([None, *rivals]))
        return Held(card, kept=not chance.below(3))

    for other in others:
        player = layer.players[other]
        player.hand = [hold(other) for _ in player.hand]
        player.discards = [chance.draw(unseen) for _ in player.discards]
        state.generals[other].stance = chance.choice([*Stance])
    layer.deck = sorted(unseen)
    state.truces = [truce for truce in state.truces if seat in (truce.pledger, truce.spared)]
    state.broken_truces = [t for t in state.broken_truces if seat in (t.pledger, t.spared)]
    state.just_arrived &= seat == layer.active


def check_conserved(state):
    layer = state.layer
    held = [card for player in layer.players for card in player.cards + player.discards]
    assert Counter(layer.deck + layer.played + held) == Counter(DECK)
    assert all(len(layer.players[seat].hand) <= 5 for seat in layer.seats if seat != layer.active)

    assert sum(layer.paychests) == layer.issued
    assert all(paychest >= 0 and paychest % 50 == 0 for paychest in layer.paychests)

    assert all(here == unit.hex and unit.strength > 0 for here, unit in state.board.units.items())
    for seat, general in enumerate(state.generals if layer.round else []):
        kinds = [*(unit.kind for unit in state.board.army(seat)), *general.fallen]
        assert sorted(kinds) == sorted(ARMIES[general.army].units)


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Played, RanShort, StanceShown),
    claims=CLAIMS,
    positions_previewed=60,
)

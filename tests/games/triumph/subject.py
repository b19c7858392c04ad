"""The secrets are the deck, the hands and how they are armed, stances, truces and breaches.

Where a run was going is in no view, and is known only by being told.
"""

from collections import Counter

from games.core.ask import DONE
from games.triumph.data import ARMIES, CARDS, DECK, SPY
from games.triumph.events.turns import RanShort, StanceShown
from games.triumph.pieces import Stance
from games.triumph.printed.events import Played
from games.triumph.printed.pieces import Held
from tests.games.subjects import Subject
from tests.games.triumph.claims import CLAIMS
from tests.games.triumph.kit import AJAX, Battle, about_to_be_piled_into, with_losses


def redeal(state, seat, chance):
    printed = state.printed
    others = [other for other in printed.seats if other != seat]
    unseen = list(printed.deck)
    for other in others:
        unseen += printed.players[other].cards + printed.players[other].discards

    def hold(owner):
        card = chance.draw(unseen)
        if CARDS[card].answers and chance.below(2):
            rivals = [rival for rival in printed.seats if rival != owner]
            return Held(card, armed=True, against=chance.choice([None, *rivals]))
        return Held(card, kept=not chance.below(3))

    for other in others:
        player = printed.players[other]
        player.hand = [hold(other) for _ in player.hand]
        player.discards = [chance.draw(unseen) for _ in player.discards]
        state.generals[other].stance = chance.choice([*Stance])
    printed.deck = sorted(unseen)
    state.truces = [truce for truce in state.truces if seat in (truce.pledger, truce.spared)]
    state.broken_truces = [t for t in state.broken_truces if seat in (t.pledger, t.spared)]
    state.just_arrived &= seat == printed.active


def check_conserved(state):
    printed = state.printed
    held = [card for player in printed.players for card in player.cards + player.discards]
    assert Counter(printed.deck + printed.played + held) == Counter(DECK)
    assert all(
        len(printed.players[seat].hand) <= 5 for seat in printed.seats if seat != printed.active
    )

    assert sum(printed.paychests) == printed.issued
    assert all(paychest >= 0 and paychest % 50 == 0 for paychest in printed.paychests)

    assert all(here == unit.hex and unit.strength > 0 for here, unit in state.board.units.items())
    for seat, general in enumerate(state.generals if printed.round else []):
        kinds = [*(unit.kind for unit in state.board.army(seat)), *general.fallen]
        assert sorted(kinds) == sorted(ARMIES[general.army].units)


def in_contact_with_two_rivals():
    return Battle("Guards G5", "Guards G6", "Guards G4").state, AJAX, [DONE]


def out_of_contact_but_within_reach():
    return about_to_be_piled_into().state, AJAX, []


def sure_to_lose_models():
    return with_losses(6).state, AJAX, []


def about_to_spy():
    return Battle("Guards G5", "Guards G7").holding(AJAX, SPY).state, AJAX, ["play", SPY]


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Played, RanShort, StanceShown),
    claims=CLAIMS,
    positions_previewed=60,
    rare_steps=(
        in_contact_with_two_rivals,
        out_of_contact_but_within_reach,
        sure_to_lose_models,
        about_to_spy,
    ),
)

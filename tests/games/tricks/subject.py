"""Tricks' secrets are the deck and the other players' hands."""

from games.tricks.data import DECK, Card
from games.tricks.events import Played
from games.tricks.rules.tricks import best_card
from tests.games.promises import Claim
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    others = [owner for owner in range(len(state.hands)) if owner != seat]
    state.deck += [card for owner in others for card in state.hands[owner]]
    for owner in others:
        state.hands[owner] = sorted(chance.draw(state.deck) for _ in state.hands[owner])
    state.deck.sort()


def check_conserved(state):
    held = [card for hand in state.hands for card in hand]
    on_the_table = [turn.card for turn in state.trick if turn.card]
    assert sorted(state.deck + state.discards + held + on_the_table) == sorted(DECK)


def takes_the_lead(promise, suit, rank):
    assert best_card(promise.state.trick) == Card(suit, rank)
    for outcome in promise.outcomes():
        if outcome.after.trick:
            assert best_card(outcome.after.trick) == promise.action.card
        else:
            assert outcome.events[-1].winner == promise.seat


def keeps_the_hand(promise):
    for outcome in promise.outcomes():
        assert outcome.after.hands == outcome.before.hands
        assert outcome.after.won[promise.seat] == outcome.before.won[promise.seat]


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Played,),
    claims=(
        Claim(r"Beats (\w+) (\d+)", takes_the_lead),
        Claim(r"Give up this trick, and keep your cards", keeps_the_hand),
    ),
)

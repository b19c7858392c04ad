"""The secrets are the deck, the hands and the face-down discards, from the scorekeeper too."""

from collections import Counter

from games.triumph.data import DECK
from games.triumph.printed.events import Played, Spied
from games.triumph.printed.pieces import Held
from games.triumph.tabletop.books import books
from tests.games.subjects import Subject
from tests.games.triumph.tabletop.claims import CLAIMS


def redeal(state, seat, chance):
    printed = state.printed
    others = [printed.players[other] for other in printed.seats if other != seat]
    unseen = printed.deck + [card for player in others for card in player.cards + player.discards]
    for player in others:
        player.hand = [Held(chance.draw(unseen)) for _ in player.hand]
        player.discards = [chance.draw(unseen) for _ in player.discards]
    printed.deck = sorted(unseen)


def paychests_by_the_record(state):
    totals = books(state).items()
    return tuple(sum(n for (to, _), n in totals if to == seat) for seat in state.printed.seats)


def check_conserved(state):
    """The only other deck in these games is the template, which is the house deck again."""
    printed = state.printed
    held = [card for player in printed.players for card in player.cards + player.discards]
    assert Counter(printed.deck + printed.played + held) == Counter(DECK)
    assert sum(printed.paychests) == printed.issued
    if not printed.winners:
        assert paychests_by_the_record(state) == printed.paychests


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(Played, Spied),
    claims=CLAIMS,
)

from collections import Counter

import pytest
from msgspec import json

from games.core.ask import VERB
from games.core.chance import Chance
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.printed.pieces import Scenario
from games.triumph.tabletop.actions import Finish
from games.triumph.tabletop.game import TABLETOP
from tests.games.positions import copy
from tests.games.triumph.tabletop.kit import Evening
from tests.games.triumph.tabletop.subject import check_conserved
from tests.games.walking import wander


def moves(seats, scenario):
    """Anyone taps at random, and the game goes to its last turn."""
    evening = Evening(seats, unstarted=True, scenario=scenario.value, rounds="3")
    whim = Chance(f"{seats}{scenario}".encode())
    while waiting := TABLETOP.waiting(evening.state):
        seat = whim.choice([*range(seats), REFEREE, *waiting * 3])
        try:
            steps, action = wander(TABLETOP, evening.view(seat), whim)
        except Refused:
            continue
        if not isinstance(action, Finish) or waiting == (REFEREE,):
            assert steps[0].name == VERB
            assert all(len(choice.value) <= 50 for step in steps for choice in step.choices)
            yield evening, evening.do(seat, action)


@pytest.mark.parametrize(("seats", "scenario"), [*zip((3, 4, 5, 4), Scenario, strict=True)])
def test_whatever_is_tapped_is_accepted_and_the_books_balance(seats, scenario):
    ledger = Counter()
    for evening, events in moves(seats, scenario):
        printed = evening.printed
        for posting in (posting for event in events for posting in event.postings()):
            ledger[posting.seat] += posting.amount
        assert tuple(ledger[seat] for seat in printed.seats) == printed.paychests
        check_conserved(evening.state)
        assert json.encode(copy(TABLETOP, evening.state)) == json.encode(evening.state)
    assert printed.round == 3

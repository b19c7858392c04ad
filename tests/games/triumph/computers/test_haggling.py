import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.match import Match
from games.triumph.data import CROSS, JACKAL, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.events import Destroyed, Played, Rewarded
from tests.games.triumph.kit import AJAX, HECTOR, TRADING, TRUCE, Battle, of_kind


@pytest.mark.parametrize(
    ("terms", "paid"),
    [
        (Terms({"coins": 50}, {"card": 1}), {SPY: 1}),
        (Terms({SPY: 1}, {"coins": 50}), None),
        (Terms(TRUCE, {"coins": 50}), None),
        (Terms({"coins": 500}, {CROSS: 1}), None),
    ],
)
def test_easy_takes_only_offers_that_profit_it(terms, paid):
    battle = Battle("Guards A1", "Guards M7").with_coins(100).holding(AJAX, JACKAL, SPY)
    assert (
        TRADING.hagglers["easy"].weigh(TRADING, battle.view(), HECTOR, terms, Chance(b"")) == paid
    )


@pytest.mark.parametrize("level", ["easy", "random"])
def test_with_deals_the_paychests_hold_just_what_the_table_saw_the_bank_pay(level):
    match, events, haggles, deals = Match(TRIUMPH, 5, b"ledger"), [], 0, 0
    while match.waiting:
        seat = match.waiting[0]
        haggles += TRADING.haggles_now(match.view(seat))
        for taker, exchange in match.haggle([level] * 5, seat):
            events += match.play(taker, exchange)
            deals += 1
        events += match.play(seat, match.think(level, seat))
    paid = sum(each.bounty for each in of_kind(events, Destroyed))
    paid += sum(each.amount * len(each.seats) for each in of_kind(events, Rewarded))
    paid -= sum(each.cost for each in of_kind(events, Played))
    assert sum(match.state.layer.paychests) == paid
    assert 0 < deals < haggles == 25

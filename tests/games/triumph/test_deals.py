import pytest

from games.core.chance import Chance
from games.core.deals import GONE, Exchange, Terms, Verdict
from games.core.match import Match
from games.core.wares import read_bundle
from games.triumph.actions import Cast, Charge, Move, Play, Shoot, ShootAll
from games.triumph.computers.easy import easy
from games.triumph.data import AMBUSH, CROSS, CUTPURSE, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.printed.events import Destroyed, Played, Rewarded
from games.triumph.rules.deals import WARES
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, Battle, of_kind

TRADING = TRIUMPH.trading
TRUCE = {"truce": 1}


def verdicts(events):
    return [(each.deal, each.kept, each.audience()) for each in of_kind(events, Verdict)]


def test_wares_are_read_as_people_type_them():
    typed = "100, a card, jackal, double cross, truce"
    assert read_bundle(typed, WARES) == {"coins": 100, "card": 1, JACKAL: 1, CROSS: 1, "truce": 1}


def test_of_two_offers_funded_by_the_same_100_only_the_first_succeeds():
    battle = Battle().with_coins(0, 100)
    battle.deal(HECTOR, PARIS, {"coins": 100})
    battle.refuses(Exchange(HECTOR, Terms({"coins": 100})), GONE)
    assert (battle.coins, TRIUMPH.waiting(battle.state)) == ((0, 0, 100), (AJAX,))


def test_the_hand_limit_applies_as_soon_as_a_deal_is_struck():
    battle = Battle().holding(PARIS, SPY, OMEN, OMEN, CROSS, CROSS).holding(HECTOR, AMBUSH)
    battle.deal(HECTOR, PARIS, {AMBUSH: 1})
    assert battle.cards(PARIS) == [OMEN, OMEN, CROSS, CROSS, AMBUSH]


def test_a_bystander_cannot_tell_which_card_or_promise_was_traded():
    seen = []
    for terms in {OMEN: 1}, {SPY: 1, **TRUCE}:
        battle = Battle().holding(HECTOR, OMEN, SPY)
        lines = [event.line() for event in battle.deal(HECTOR, AJAX, terms)]
        seen.append(([line for line in lines if line.reaches(PARIS)], battle.view(PARIS)))
    assert seen[0] == seen[1]


@pytest.mark.parametrize(
    "attack", [Cast("G7"), Shoot("G5", "G7"), Charge("G5", "G7"), Play(CUTPURSE, HECTOR)]
)
def test_a_truce_is_never_enforced_and_its_breach_is_told_to_its_parties(attack):
    battle = Battle("Archers G5, Wizard G4", "Guards G7").with_coins(0, 200).holding(AJAX, CUTPURSE)
    battle.deal(AJAX, HECTOR, TRUCE, {"coins": 50}, number=7)
    assert verdicts(battle.do(attack)) == [(7, False, (AJAX, HECTOR))]
    assert battle.coins[AJAX] >= 50
    assert verdicts(battle.end()) == []


def test_a_truce_is_kept_despite_forced_combat_and_attacks_on_others():
    battle = Battle("Archers G6", "Guards G7", "Guards G3")
    battle.deal(AJAX, HECTOR, TRUCE, TRUCE, number=7)
    assert "Breaks your truce" in battle.offered("shoot", "G6")["G7"].preview
    assert verdicts(battle.do(Shoot("G6", "G3")) + battle.end()) == [(7, True, (AJAX, HECTOR))]
    assert verdicts(battle.end()) == [(7, True, (HECTOR, AJAX))]


def test_a_truce_made_in_the_middle_of_a_turn_is_for_the_next():
    battle = Battle("Archers G4", "Guards G7")
    battle.do(Move("G4", "G5"))
    battle.deal(AJAX, HECTOR, TRUCE)
    assert verdicts(battle.do(Shoot("G5", "G7")) + battle.end()) == []
    assert "promised a truce" in TRIUMPH.hand(battle.view(HECTOR))


def test_a_player_with_no_turn_left_has_no_truce_to_sell():
    battle = Battle()
    battle.layer.round = battle.layer.rounds
    assert ["truce" in TRADING.holdings(battle.view(s)) for s in range(3)] == [True, True, False]


@pytest.mark.parametrize(("prey", "breaks"), [("Guards G7", False), ("Cyclops G7 1", True)])
def test_easy_keeps_a_truce_unless_the_prize_is_rich(prey, breaks):
    battle = Battle("Catapult G5", prey)
    battle.deal(AJAX, HECTOR, TRUCE)
    actions = []
    while battle.layer.active == AJAX:
        actions.append(easy(battle.view(), Chance(b"easy")))
        battle.do(actions[-1])
    assert (ShootAll(HECTOR) in actions) is breaks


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
    assert TRADING.hagglers["easy"].weigh(battle.view(), HECTOR, terms, Chance(b"")) == paid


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

import pytest

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.match import Match
from games.triumph.data import BLOODLUST, CROSS, CUTPURSE, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.pieces import Truce
from games.triumph.printed.events import Destroyed, Played, Rewarded
from tests.games.triumph.computers.kit import BRASS, SWAP, answer, betrayed, threatened
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, TRADING, TRUCE, Battle, of_kind


def offers(battle, level="strong"):
    battle.state.just_arrived = True
    return TRADING.hagglers[level].propose(TRADING, battle.view(), Chance(b""))


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize(
    ("terms", "paid"),
    [
        (Terms(BRASS, {"card": 1}), {SPY: 1}),
        (Terms(BRASS, {JACKAL: 1}), {JACKAL: 1}),
        (Terms({CUTPURSE: 1, BLOODLUST: 1, OMEN: 1}, BRASS), BRASS),
        (Terms(BRASS, TRUCE), TRUCE),
        (Terms(BRASS, {JACKAL: 1, SPY: 1}), None),
        (Terms({CUTPURSE: 1}, BRASS), None),
        (Terms({OMEN: 2}, {JACKAL: 1}), None),
        (Terms(TRUCE, BRASS), None),
        (Terms({"coins": 500}, {CROSS: 1}), None),
    ],
)
def test_it_takes_fair_offers_and_no_others(level, terms, paid):
    battle = Battle("Guards A1", "Guards M7").with_coins(100).holding(AJAX, JACKAL, SPY)
    assert answer(battle, terms, level) == paid


def test_it_pays_one_coin_and_no_more_for_the_truce_of_an_army_at_its_throat():
    assert answer(threatened(), Terms(TRUCE, BRASS)) == BRASS
    assert answer(threatened(), Terms(TRUCE, {"coins": 100})) is None


def test_it_offers_a_truce_for_a_truce_where_both_have_another_target_but_not_to_a_traitor():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7")
    battle.state.broken_truces.append(Truce(0, PARIS, AJAX))
    assert offers(battle) == [(HECTOR, SWAP)]
    battle.state.broken_truces.append(Truce(0, HECTOR, AJAX))
    assert offers(battle) == []


def test_strong_offers_a_swap_to_a_rival_whom_it_was_not_going_to_attack():
    assert offers(Battle("Riders G5", "Guards G10", "Guards C8")) == [(HECTOR, SWAP)]


def test_strong_offers_no_swap_to_a_rival_whose_unit_it_can_finish_off():
    battle = Battle("Cyclops G6", "Cyclops G9 2", "Cyclops E7")
    assert (HECTOR, SWAP) not in offers(battle)


def test_strong_takes_the_swap_that_it_would_offer_only_as_its_own_turn_begins():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7")
    battle.state.broken_truces.append(Truce(0, PARIS, AJAX))
    assert answer(battle, SWAP) is None
    battle.state.just_arrived = True
    assert answer(battle, SWAP) == TRUCE


def test_strong_offers_no_swap_while_it_owes_a_truce():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7")
    battle.deal(AJAX, PARIS, TRUCE)
    assert offers(battle) == []


def test_strong_offers_no_swap_for_a_rivals_last_turn():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7")
    battle.printed.round, battle.printed.turn_cards = battle.printed.rounds - 1, []
    assert offers(battle) == []


def test_only_easy_takes_a_swap_that_saves_both_sides_as_much():
    battle = Battle("Cyclops G6", "Cyclops G9", "Cyclops E7")
    assert answer(battle, SWAP, "easy") == TRUCE
    assert answer(battle, SWAP, "strong") is None


def test_only_easy_sells_for_a_coin_the_truce_of_its_army_at_the_buyers_throat():
    battle = Battle("Cyclops G6, Chariots H6, Riders F6, Guards G5", "Archers G9", "Archers E7")
    assert answer(battle, Terms(BRASS, TRUCE), "easy") == TRUCE
    assert answer(battle, Terms(BRASS, TRUCE), "strong") is None


def test_it_offers_the_worst_card_that_will_buy_a_truce_only_from_a_nearly_full_hand():
    battle = Battle("Guards G3", "Guards G9").holding(AJAX, JACKAL, CUTPURSE, OMEN)
    assert offers(battle, "easy") == []
    battle.holding(AJAX, SPY)
    assert offers(battle, "easy") == [(HECTOR, Terms({OMEN: 1}, TRUCE))]
    battle.state.broken_truces.append(Truce(0, HECTOR, AJAX))
    assert offers(battle, "easy") == []


def test_strong_offers_one_rival_a_swap_and_the_other_a_spare_card():
    battle = Battle("Cyclops G6", "Guards G10", "Guards C8").holding(AJAX, SPY, OMEN, CROSS, JACKAL)
    assert offers(battle) == [(HECTOR, SWAP), (PARIS, Terms({OMEN: 1}, TRUCE))]


def test_it_makes_no_truce_with_someone_who_has_broken_one():
    battle = betrayed()
    assert answer(battle, Terms(TRUCE, BRASS)) is None
    assert answer(battle, Terms({"coins": 200}, TRUCE)) is None


def test_a_breach_with_another_player_changes_nothing():
    battle = threatened()
    battle.state.broken_truces.append(Truce(0, HECTOR, PARIS))
    assert answer(battle, Terms(TRUCE, BRASS)) == BRASS


def test_its_truce_costs_more_to_someone_who_is_far_ahead():
    battle = Battle("Guards A1", "Guards M7").with_coins(0, 600)
    assert answer(battle, Terms(BRASS, TRUCE)) is None
    assert answer(battle, Terms({"coins": 100}, TRUCE)) == TRUCE


def test_it_pays_nothing_for_a_second_truce():
    battle = threatened()
    battle.deal(HECTOR, AJAX, TRUCE)
    assert answer(battle, Terms(TRUCE, BRASS)) is None


def test_it_pays_nothing_for_a_truce_that_leaves_the_fighting_as_it_is():
    battle = Battle("Riders G7 4", "Cyclops G8, Chariots F7, Guards H7").with_coins(200)
    assert answer(battle, Terms(TRUCE, BRASS)) is None


@pytest.mark.parametrize("goods", [TRUCE, {CUTPURSE: 1, BLOODLUST: 1, OMEN: 1}])
def test_it_buys_nothing_in_the_last_round(goods):
    battle = threatened()
    assert answer(battle, Terms(goods, BRASS)) == BRASS
    battle.printed.round = battle.printed.rounds
    assert answer(battle, Terms(goods, BRASS)) is None


def test_it_takes_no_gift_that_would_push_a_card_out_of_its_hand():
    battle = Battle().holding(AJAX, JACKAL, JACKAL, CUTPURSE, CUTPURSE)
    assert answer(battle, Terms({SPY: 1})) == {}
    assert answer(battle, Terms({SPY: 2})) is None


@pytest.mark.thorough
@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("length", ["full", "quick"])
def test_computers_deal_with_each_other_in_most_games(length, level):
    def deals(key):
        match, levels = Match(TRIUMPH, 3, key, {"length": length}), [level] * 3
        while match.waiting and not match.state.truces:
            match.play_next(levels)
        return bool(match.waiting)

    assert sum(deals(bytes([game])) for game in range(40)) > 20


@pytest.mark.parametrize("level", ["easy", "random"])
def test_with_deals_the_paychests_hold_just_what_the_table_saw_the_bank_pay(level):
    assert any(deals_in_a_checked_game(level, seed) for seed in range(20))


def deals_in_a_checked_game(level, seed):
    match, events, haggles, deals = Match(TRIUMPH, 5, b"paychests %d" % seed), [], 0, 0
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
    assert sum(match.state.printed.paychests) == paid
    assert deals < haggles == 25
    return deals

import pytest

from games.core.deals import GONE, Exchange, Terms
from games.core.refusal import Refused
from games.core.typed_wares import read_bundle
from games.triumph.data import AMBUSH, COPIES, CROSS, JACKAL, OMEN, SPY
from games.triumph.game import TRIUMPH
from games.triumph.rules.deals import WARES
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, TRADING, TRUCE, Battle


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


def test_a_player_with_no_turn_left_has_no_truce_to_sell():
    battle = Battle()
    battle.printed.round = battle.printed.rounds
    assert ["truce" in TRADING.holdings(battle.view(s)) for s in range(3)] == [True, True, False]


@pytest.mark.parametrize(
    ("typed", "bundle"),
    [
        ("2 brass", {"coins": 100}),
        ("a gold coin", {"coins": 250}),
        ("two silver tokens + an ingot", {"coins": 1800}),
        ("50 coinz", {"coins": 50}),
        ("my ambush", {"Ambush": 1}),
        ("a truce next turn", TRUCE),
        ("truce for your next turn", TRUCE),
    ],
)
def test_terms_take_the_games_own_words(typed, bundle):
    assert read_bundle(typed, TRADING.wares(None)) == bundle


@pytest.mark.parametrize(
    "typed",
    [
        "100 next turn",
        "100 if you kill the Cyclops",
        "100 coins, when I win",
        "50 per kill",
        "a truce for 2 turns",
        "don't attack me",
    ],
)
def test_a_condition_is_refused_and_pointed_to_promise(typed):
    with pytest.raises(Refused, match=r"is a condition.*“promise”"):
        read_bundle(typed, TRADING.wares(None))


def test_a_hundred_gold_is_not_taken_for_a_hundred_gold_coins():
    with pytest.raises(Refused, match=r"One gold is 250 coins\. Do you mean 100 coins"):
        read_bundle("100 gold", TRADING.wares(None))


def test_everyone_sees_that_nobody_holds_a_card_whose_copies_have_all_been_played():
    battle = Battle().holding(AJAX, AMBUSH)
    battle.printed.played = [SPY] * (COPIES - 1)
    assert not TRADING.is_seen_to_lack(battle.view(None), AJAX, {SPY: 1})
    battle.printed.played.append(SPY)
    assert TRADING.is_seen_to_lack(battle.view(None), AJAX, {SPY: 1})

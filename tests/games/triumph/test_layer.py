"""The printed rules by themselves, with a deck that the battle has never heard of."""

import ast
from pathlib import Path

import pytest

import games.triumph.printed
from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.triumph.printed.data import Token
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules import deals, paychests, treachery, turns
from games.triumph.printed.rules.paychests import bounty, fewest_tokens
from games.triumph.printed.rules.setup import new_layer
from tests.games.triumph.kit import Dice

DECK = [f"card {number}" for number in range(40)]


def layer_with(*coins, scenario="blood", deck=DECK):
    options = {"scenario": scenario, "rounds": "3", "bounty": "nearest"}
    layer = new_layer(len(coins), options, deck)
    for seat, amount in enumerate(coins):
        paychests.pay(layer, seat, amount)
    layer.active = 0
    return layer


def hand_sizes(layer):
    return [len(player.hand) for player in layer.players]


def test_the_layer_imports_nothing_of_the_wargame():
    files = Path(games.triumph.printed.__file__).parent.rglob("*.py")
    nodes = [node for file in files for node in ast.walk(ast.parse(file.read_text()))]
    modules = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    ours = [module for module in modules if module.startswith("games.")]
    parts = {m.removeprefix("games.").removeprefix("triumph.").split(".")[0] for m in ours}
    assert parts == {"core", "printed"}


def test_an_ingot_is_6_gold_10_silver_or_30_brass():
    assert Token.INGOT == 6 * Token.GOLD == 10 * Token.SILVER == 30 * Token.BRASS == 1500


@pytest.mark.parametrize(
    ("paychest", "tokens"),
    [(0, {}), (100, {Token.BRASS: 2}), (1950, dict.fromkeys(Token, 1))],
)
def test_a_paychest_is_drawn_as_the_fewest_tokens(paychest, tokens):
    assert fewest_tokens(paychest) == tokens


def test_a_bounty_rounds_to_the_nearest_50_or_down():
    points = [20, 120, 125, 140, 175]
    assert [bounty(each, round_down=False) for each in points] == [0, 100, 150, 150, 200]
    assert [bounty(each, round_down=True) for each in points] == [0, 100, 100, 100, 150]


def test_each_turn_card_is_drawn_once_a_round_in_a_new_order():
    layer, chance, order = layer_with(0, 0, 0, 0), Chance(b"turns"), []
    while not turns.is_last_turn(layer):
        list(turns.next_turn(layer, chance))
        order.append(layer.active)
    rounds = [tuple(order[first : first + 4]) for first in range(0, len(order), 4)]
    assert [sorted(each) for each in rounds] == [[0, 1, 2, 3]] * 3
    assert len(set(rounds)) > 1


@pytest.mark.parametrize(
    ("coins", "cards"),
    [
        ((300, 200, 100), [1, 2, 3]),
        ((300, 300, 100), [2, 2, 3]),
        ((300, 100, 100), [1, 2, 2]),
        ((100, 100, 100), [2, 2, 2]),
    ],
)
def test_once_a_round_the_richest_draws_1_the_poorest_3_and_the_rest_2(coins, cards):
    layer = layer_with(*coins)
    for _ in coins:
        list(turns.next_turn(layer, Dice()))
        assert hand_sizes(layer) == cards


@pytest.mark.parametrize(("seats", "lucky"), [(3, {5, 6}), (4, {6}), (5, {6})])
def test_only_neutrals_roll_for_a_card(seats, lucky):
    for roll in range(1, 7):
        layer = layer_with(*[0] * seats)
        turns.choose_enemy(layer, 1, Dice(rest=roll))
        assert hand_sizes(layer) == [0, 0, *[roll in lucky] * (seats - 2)]


def test_the_enemy_is_a_rival_forced_by_contact_in_combat_and_nobody_in_battleshock():
    def lawful(phase, contacts):
        return [s for s in range(4) if not turns.why_not_enemy(s, [1, 2, 3], phase, contacts)]

    assert lawful(Phase.CHARGE, [2]) == lawful(Phase.COMBAT, []) == [1, 2, 3]
    assert lawful(Phase.COMBAT, [2]) == [2]
    assert lawful(Phase.COMBAT, [1, 3]) == [1, 3]
    assert lawful(Phase.BATTLESHOCK, []) == []


@pytest.mark.parametrize(
    ("kills", "bonuses"),
    [((240, 240, 120), [50, 50, 0]), ((0, 0, 0), [0, 0, 0]), ((140, 160, 0), [0, 50, 0])],
)
def test_the_most_points_slain_in_a_phase_earn_a_brass_coin(kills, bonuses):
    layer = layer_with(0, 0, 0)
    paid = [paychests.pay_bounty(layer, seat, "a unit", n).bounty for seat, n in enumerate(kills)]
    list(turns.end_phase(layer))
    list(turns.end_phase(layer))
    assert [coins - each for coins, each in zip(layer.paychests, paid, strict=True)] == bonuses


@pytest.mark.parametrize(
    ("scenario", "holders", "coins"),
    [
        ("artefact", [1], (0, 500, 0)),
        ("artefact", [None], (0, 0, 0)),
        ("tower", [2], (0, 0, 500)),
        ("might", [0, 0, 1, 0], (300, 100, 0)),
        ("blood", [0], (0, 0, 0)),
    ],
)
def test_scenario_prizes(scenario, holders, coins):
    layer = layer_with(0, 0, 0, scenario=scenario)
    list(paychests.finish(layer, holders))
    assert layer.paychests == coins


@pytest.mark.parametrize(("scenario", "coins"), [("blood", 50), ("tower", 0)])
def test_a_laurel_is_a_brass_coin_in_field_of_blood(scenario, coins):
    layer = layer_with(0, 0, 0, scenario=scenario)
    list(paychests.pay_laurel(layer, 0, "valour"))
    assert layer.paychests[0] == coins


@pytest.mark.parametrize(
    ("coins", "winners", "victory"),
    [((900, 900, 400), (0, 1), "minor"), ((900, 950, 400), (1,), "major")],
)
def test_the_largest_paychest_wins(coins, winners, victory):
    layer = layer_with(*coins)
    assert paychests.result(layer) is None
    list(paychests.finish(layer, []))
    assert paychests.result(layer).winners == winners
    assert victory in paychests.result(layer).summary


def test_played_cards_make_the_next_deck_and_with_none_nothing_is_drawn():
    layer = layer_with(0, 0, 0, deck=["only"])
    assert treachery.draw(layer, 1, 2, Dice())[0] == 1
    assert treachery.draw(layer, 2, 1, Dice()) == (0, [])
    treachery.play(layer, 1, Held("only"), 0)
    treachery.draw(layer, 2, 1, Dice())
    assert [player.cards for player in layer.players] == [[], [], ["only"]]


@pytest.mark.parametrize(
    ("hand", "lost"),
    [
        ([Held("a", armed=True), Held("b", kept=True), *map(Held, "cdef")], "c"),
        ([Held(card, kept=True) for card in "abcdef"], "a"),
    ],
)
def test_an_absent_player_loses_the_oldest_card_neither_armed_nor_kept(hand, lost):
    layer = layer_with(0, 0, 0)
    layer.players[1].hand = hand
    (discarded,) = treachery.enforce_limit(layer, 1)
    assert (layer.players[1].discards, discarded.audience(), hand_sizes(layer)[1]) == (
        [lost],
        (1,),
        5,
    )


def test_a_deal_moves_coins_and_cards_both_ways_and_shows_only_counts():
    layer = layer_with(200, 0, 0)
    layer.players[0].hand = [Held("dagger", armed=True)]
    layer.players[1].hand = [Held("cloak")]
    terms = Terms({"coins": 150, "dagger": 1}, {"cloak": 1})
    (told,) = deals.exchange(layer, 1, Exchange(0, terms))
    assert layer.paychests == (50, 150, 0)
    assert [player.hand for player in layer.players] == [[Held("cloak")], [Held("dagger")], []]
    assert told.landmark
    assert told.tell() == (
        "{@0} and {@1} strike a deal. {@0} hands over 150 coins and 1 card. {@1} hands over 1 card."
    )

import pytest

from games.triumph.printed.data import Token
from games.triumph.printed.rules import paychests, turns
from games.triumph.printed.rules.paychests import bounty, fewest_tokens
from tests.games.triumph.printed.kit import printed_state_with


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


@pytest.mark.parametrize(
    ("kills", "bonuses"),
    [((240, 240, 120), [50, 50, 0]), ((0, 0, 0), [0, 0, 0]), ((140, 160, 0), [0, 50, 0])],
)
def test_the_most_points_slain_in_a_phase_earn_a_brass_coin(kills, bonuses):
    printed = printed_state_with(0, 0, 0)
    paid = [paychests.pay_bounty(printed, seat, "a unit", n).bounty for seat, n in enumerate(kills)]
    list(turns.end_phase(printed))
    list(turns.end_phase(printed))
    assert [coins - each for coins, each in zip(printed.paychests, paid, strict=True)] == bonuses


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
    printed = printed_state_with(0, 0, 0, scenario=scenario)
    list(paychests.finish(printed, holders))
    assert printed.paychests == coins


@pytest.mark.parametrize(("scenario", "coins"), [("blood", 50), ("tower", 0)])
def test_a_laurel_is_a_brass_coin_in_field_of_blood(scenario, coins):
    printed = printed_state_with(0, 0, 0, scenario=scenario)
    list(paychests.pay_laurel(printed, 0, "valour"))
    assert printed.paychests[0] == coins


@pytest.mark.parametrize(
    ("coins", "winners", "victory"),
    [((900, 900, 400), (0, 1), "minor"), ((900, 950, 400), (1,), "major")],
)
def test_the_largest_paychest_wins(coins, winners, victory):
    printed = printed_state_with(*coins)
    assert paychests.result(printed) is None
    list(paychests.finish(printed, []))
    assert paychests.result(printed).winners == winners
    assert victory in paychests.result(printed).summary

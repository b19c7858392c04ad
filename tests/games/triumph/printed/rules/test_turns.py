import pytest

from games.core.chance import Chance
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules import turns
from tests.games.triumph.kit import Dice
from tests.games.triumph.printed.kit import hand_sizes, printed_state_with


def test_each_turn_card_is_drawn_once_a_round_in_a_new_order():
    printed, chance, order = printed_state_with(0, 0, 0, 0), Chance(b"turns"), []
    while not turns.is_last_turn(printed):
        list(turns.next_turn(printed, chance))
        order.append(printed.active)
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
    printed = printed_state_with(*coins)
    for _ in coins:
        list(turns.next_turn(printed, Dice()))
        assert hand_sizes(printed) == cards


@pytest.mark.parametrize(("seats", "lucky"), [(3, {5, 6}), (4, {6}), (5, {6})])
def test_only_neutrals_roll_for_a_card(seats, lucky):
    for roll in range(1, 7):
        printed = printed_state_with(*[0] * seats)
        turns.choose_enemy(printed, 1, Dice(rest=roll))
        assert hand_sizes(printed) == [0, 0, *[roll in lucky] * (seats - 2)]


def test_the_enemy_is_a_rival_forced_by_contact_in_combat_and_nobody_in_battleshock():
    def lawful(phase, contacts):
        return [s for s in range(4) if not turns.why_not_enemy(s, [1, 2, 3], phase, contacts)]

    assert lawful(Phase.CHARGE, [2]) == lawful(Phase.COMBAT, []) == [1, 2, 3]
    assert lawful(Phase.COMBAT, [2]) == [2]
    assert lawful(Phase.COMBAT, [1, 3]) == [1, 3]
    assert lawful(Phase.BATTLESHOCK, []) == []

from collections import Counter

import pytest

from games.core.match import Match
from games.deu.data import UNITS
from games.deu.game import DEU
from tests.games.deu.kit import War


def deals(count, **options):
    return [Match(DEU, 2, bytes([seed]), options).state for seed in range(count)]


def test_each_player_has_fifty_cards_and_draws_five():
    assert {(len(a.hand), a.draw_size) for state in deals(5) for a in state.armies} == {(5, 45)}


def test_more_units_go_first_and_chance_settles_a_tie():
    first_in_ties = set()
    for state in deals(60):
        units = [sum(card in UNITS for card in army.hand) for army in state.armies]
        assert units[state.attacker] == max(units)
        if units[0] == units[1]:
            first_in_ties.add(state.attacker)
    assert first_in_ties == {0, 1}


@pytest.mark.parametrize(("decks", "alike"), [("mirrored", True), ("dealt", False)])
def test_only_mirrored_decks_are_alike(decks, alike):
    for state in deals(5, decks=decks):
        first, second = (Counter([*army.hand, *army.bag]) for army in state.armies)
        assert (first == second) == alike


def test_nobody_is_asked_about_a_hand_that_all_can_see_is_empty():
    war = War("Horde", "").do("attack", units="horde").do("continue")
    assert (war.state.turn, war.armies[1].surviving) == (2, 47)

from collections import Counter

import pytest

from games.core.match import Match
from games.core.seats import who
from games.deu.data import UNITS, in_order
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


@pytest.mark.parametrize("decks", ["dealt", "mirrored"])
def test_a_quick_army_has_28_cards_that_differ_from_game_to_game(decks):
    states = deals(5, length="quick", decks=decks)
    sizes = {(len(a.hand), a.draw_size, a.surviving, a.lowest) for s in states for a in s.armies}
    assert sizes == {(5, 23, 28, 28)}
    assert len({in_order([*s.armies[0].hand, *s.armies[0].bag]) for s in states}) == 5


@pytest.mark.parametrize(("length", "points"), [("full", 0), ("quick", 1)])
def test_only_in_a_quick_game_does_the_first_player_start_encircled(length, points):
    starts = {(s.attacker, s.encirclement(s.attacker)) for s in deals(10, length=length)}
    assert starts == {(0, points), (1, points)}


def test_a_quick_game_tells_its_armies_its_handicap_and_what_is_left():
    match = Match(DEU, 2, b"quick", {"length": "quick"})
    told = " ".join(event.tell() for event in match.opening)
    assert "an army of 28 cards" in told
    assert f"{who(match.state.attacker)} goes first, so starts encircled by 1." in told
    result = match.play_out(["easy", "easy"])
    assert result.summary.startswith(f"{who(*result.winners)} wins, with ")
    assert " of 28 cards left." in result.summary


@pytest.mark.parametrize("length", ["full", "quick"])
@pytest.mark.parametrize(("decks", "alike"), [("mirrored", True), ("dealt", False)])
def test_only_mirrored_decks_are_alike(decks, alike, length):
    for state in deals(5, decks=decks, length=length):
        first, second = (Counter([*army.hand, *army.bag]) for army in state.armies)
        assert (first == second) == alike


def test_nobody_is_asked_about_a_hand_that_all_can_see_is_empty():
    war = War("Horde", "").do("attack", units="horde").do("continue")
    assert (war.state.turn, war.armies[1].surviving) == (2, 47)

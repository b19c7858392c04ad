import pytest

from games.iliad.data import Patron
from tests.games.iliad.kit import army, cards, gorgon, thanatos, victories

TIEBREAK = {"heroes": "tiebreak"}


def test_passing_takes_the_highest_hero_left_and_adds_its_number():
    siege = thanatos(ajax="4")
    siege.passes("ajax", "hector")
    assert (siege["ajax"].hero, siege["hector"].hero, siege.state.heroes) == (3, 2, [1])
    assert siege.army_points("ajax") == 7


@pytest.mark.parametrize(("heroes", "victor"), [("add", "ajax"), ("tiebreak", "nestor")])
def test_the_heroes_option_decides_whether_a_hero_outweighs_a_point(heroes, victor):
    siege = thanatos(ajax="3", nestor="4", options={"heroes": heroes})
    siege.all_pass()
    assert siege[victor].won == tuple(victories("city1"))


def test_a_player_who_passed_gets_no_more_turns():
    siege = thanatos(hands={"nestor": "4 3"})
    siege.passes("ajax", "hector")
    siege.deploy("nestor", "4")
    assert siege.up == "nestor"


def test_a_player_who_passed_can_still_be_attacked():
    siege = thanatos(ajax="4-3", hector="archers")
    siege.passes("ajax")
    siege.attack("hector", "archers", target="ajax")
    assert siege["ajax"].army == army("4")


def test_victory_cards_are_picked_in_order_of_army_points_and_the_last_is_automatic():
    siege = thanatos(seats=5, offer="helen city3 city1", paris="4-3-2", hector="4-3", priam="4-1")
    siege.all_pass()
    siege.take("paris", "city 1")
    siege.take("hector", "helen")
    won = [list(player.won) for player in siege.state.players]
    assert won == [victories(each) for each in ("", "helen", "", "city1", "city3")]


def test_a_pick_among_identical_cards_is_automatic():
    siege = thanatos(seats=4, offer="city2 city2")
    siege.all_pass()
    assert siege["ajax"].won == siege["hector"].won == tuple(victories("city2"))


def test_the_smallest_army_takes_the_thanatos_card_which_counts_against_it():
    siege = thanatos(hector="4", nestor="4")
    siege.all_pass()
    assert [player.penalties for player in siege.state.players] == [(2,), (), ()]
    assert siege["ajax"].score == -2


@pytest.mark.parametrize(
    "tie",
    [
        {"ajax": "4", "hector": "4", "nestor": "4", "options": TIEBREAK},
        {"ajax": "1", "hector": "2", "nestor": "3"},
    ],
)
def test_the_higher_hero_wins_a_tie_for_first_place_and_for_last(tie):
    siege = thanatos(**tie)
    siege.all_pass()
    assert siege["ajax"].won
    assert siege["nestor"].penalties


def test_a_tie_goes_by_hero_not_by_seat():
    siege = thanatos(options=TIEBREAK)
    siege.deploy("ajax", "harrow")
    siege.all_pass()
    assert siege["hector"].won
    assert siege["ajax"].penalties


def test_starting_a_turn_ahead_wins_a_gorgon_siege_and_others_get_nothing():
    siege = gorgon(seats=4, offer="city3 trireme1", hands={"ajax": "4"})
    siege.deploy("ajax", "4")
    for rival in ("hector", "nestor", "paris"):
        assert siege.state.victor is None
        siege.deploy(rival, "harrow")
    siege.take("ajax", "city 3")
    assert siege["ajax"].won == tuple(victories("city3"))
    assert not any(player.won or player.penalties for player in siege.state.players[1:])


def test_victory_cards_that_nobody_took_stay_and_the_offer_is_made_up():
    siege = gorgon(seats=5, offer="helen city3 city1", hector="4")
    siege.state.victory_deck = victories("trireme2 trireme2")
    siege.passes("ajax")
    siege.take("hector", "city 3")
    assert siege.state.on_offer == victories("helen trireme2 city1")


@pytest.mark.parametrize("armies", [{}, {"ajax": "4 1", "hector": "3 2", "nestor": "2"}])
def test_a_shared_lead_does_not_win_a_gorgon_siege(armies):
    siege = gorgon(hands=dict.fromkeys(["ajax", "hector", "nestor"], "harrow 1"), **armies)
    for name in ("ajax", "hector", "nestor"):
        siege.deploy(name, "harrow")
    assert (siege.state.siege, siege.state.victor, siege.up) == (1, None, "ajax")


def test_passing_under_the_gorgon_discards_the_army_and_takes_no_hero():
    siege = gorgon(ajax="4", hector="4", nestor="4")
    siege.passes("ajax")
    assert (siege["ajax"].army, siege["ajax"].hero) == (army(""), None)
    assert siege.state.discards == cards("4")


def test_only_players_still_in_need_beating_under_the_gorgon():
    siege = gorgon(ajax="4", hector="4", nestor="1")
    siege.passes("ajax")
    assert Patron.AGAMEMNON in siege["hector"].patrons


def test_the_last_player_in_wins_a_gorgon_siege_even_with_no_army():
    siege = gorgon()
    siege.passes("ajax", "hector")
    assert siege["nestor"].won == tuple(victories("city1"))


def test_a_player_with_an_empty_hand_and_no_attack_is_passed():
    siege = thanatos(hector="ballista horse(archers)", nestor="4", hands={"hector": ""})
    siege.passes("ajax")
    assert (siege["hector"].hero, siege.up) == (2, "nestor")


def test_an_attack_on_the_table_keeps_an_empty_hand_in():
    siege = thanatos(hector="archers", nestor="4", hands={"hector": ""})
    siege.passes("ajax")
    assert siege.up == "hector"


def test_a_player_whose_cards_are_all_unplayable_is_still_asked():
    siege = gorgon(hands={"hector": "horse"})
    siege.passes("ajax")
    assert siege.up == "hector"


def test_the_end_of_a_siege_is_a_landmark():
    siege = thanatos()
    siege.all_pass()
    (landmark,) = (line for line in siege.lines if line.landmark)
    assert landmark.text.startswith("Scores after siege 1")

from collections import Counter

import pytest

from games.iliad.data import GORGON, HELEN, ORACLE_DECK
from games.iliad.game import ILIAD
from tests.games.iliad.kit import army, begin, cards, refused, thanatos, victories


@pytest.mark.parametrize(("seats", "on_offer"), [(3, 1), (4, 2), (5, 3)])
def test_the_table_is_laid_for_the_number_of_players(seats, on_offer):
    games = [begin(seats, seed) for seed in range(20)]
    for state in games:
        assert [len(player.hand) for player in state.players] == [12] * seats
        assert len(state.on_offer) == on_offer
    heroes = {(state.oracle.gorgon, *state.heroes) for state in games}
    assert heroes == {(True,), (False, *range(seats, 0, -1))}


@pytest.mark.parametrize("seats", [2, 6])
def test_iliad_is_for_three_to_five(seats):
    with refused("3–5 players"):
        begin(seats)


def test_the_first_player_is_random():
    assert {ILIAD.waiting(begin(3, seed)) for seed in range(20)} == {(0,), (1,), (2,)}


def test_after_a_siege_armies_are_discarded_and_hands_grow_by_three():
    siege = thanatos(ajax="4-2", hector="elephant(1)", hands={"ajax": "horse horse"})
    siege.all_pass()
    assert siege["ajax"].army == siege["hector"].army == army("")
    assert Counter(siege.state.discards) == Counter(cards("4 2 1 elephant"))
    assert [len(player.hand) for player in siege.state.players] == [5, 4, 4]
    assert Counter(siege["ajax"].hand) >= Counter(cards("horse horse"))
    assert not any(player.passed or player.hero for player in siege.state.players)


def test_only_its_player_hears_what_was_drawn():
    siege = thanatos()
    siege.all_pass()
    assert "Ajax gets" in siege.heard_by("ajax")
    assert "Ajax gets" not in siege.heard_by("hector") + siege.heard_by(None)
    assert "Everyone is dealt 3 cards." in siege.heard_by(None)


def test_discards_are_reshuffled_only_when_the_deck_is_out():
    siege = thanatos()
    siege.state.deck, siege.state.discards = cards("1 1 1"), cards("archers " * 8)
    siege.all_pass()
    assert siege["nestor"].hand == cards("harrow 1 archers archers")
    assert (siege.state.deck, siege.state.discards) == (cards("archers archers"), [])


def test_a_short_deal_starts_with_agamemnons_holder():
    siege = thanatos(hector="4")
    siege.state.deck = cards("1 1 1")
    siege.all_pass()
    assert "The cards run short: 1 to Ajax, 2 to Hector and 1 to Nestor." in siege.heard_by(None)


def test_an_empty_oracle_deck_is_renewed_whole_and_penalties_stay():
    siege = thanatos()
    siege.state.oracle_deck = []
    siege.all_pass()
    assert Counter([*siege.state.oracle_deck, siege.state.oracle]) == ORACLE_DECK
    assert siege["nestor"].penalties == (2,)


def test_the_oracle_card_sets_the_kind_of_siege():
    siege = thanatos()
    siege.state.oracle_deck = [GORGON]
    siege.all_pass()
    assert ILIAD.headline(siege.view(None)) == "Siege 2: Gorgon"


def test_the_last_victory_cards_make_a_smaller_offer():
    siege = thanatos(seats=5)
    siege.state.victory_deck = victories("helen")
    siege.all_pass()
    assert siege.state.on_offer == [HELEN]


def test_a_quick_game_starts_with_six_cards_and_then_deals_three_as_usual():
    assert [len(player.hand) for player in begin(length="quick").players] == [6] * 3
    siege = thanatos(options={"length": "quick"})
    siege.all_pass()
    assert len(siege["ajax"].hand) == 1 + 3


def test_a_quick_game_goes_to_six_points_unless_a_target_is_chosen():
    assert begin(length="quick").target == 6
    assert begin(length="quick", target="12").target == 12
    assert "first to 6 points" in ILIAD.goal(ILIAD.view(begin(length="quick"), 0))


@pytest.mark.parametrize(
    ("length", "number", "winners"), [("quick", 2, ["ajax"]), ("quick", 1, []), ("full", 2, [])]
)
def test_six_points_win_only_a_quick_game_and_not_in_its_first_siege(length, number, winners):
    siege = thanatos(ajax="4", offer="city3", options={"length": length})
    siege.state.siege = number
    siege.all_pass()
    assert (siege["ajax"].score, siege.winners) == (6, winners)

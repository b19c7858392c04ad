import pytest

from games.deu.game import DEU
from games.deu.state import Phase
from tests.games.deu.kit import FIVE, War, army, cards, idle, opening


def test_a_player_loses_only_in_their_own_draw_phase():
    war = War(army("", "Horde"), army("", FIVE)).do("hold").do("continue")
    assert DEU.result(war.state) is None
    assert DEU.result(idle(war).state).winners == (1,)


def test_a_rally_is_one_card_for_another_and_cannot_save_an_army_of_four():
    war = War("", army("Rally", "Horde, Psiloi, Shields")).do("hold").do("rally", card="outflank")
    assert war.armies[1].surviving == 4
    assert DEU.result(war.do("continue").state).winners == (0,)


def test_rally_and_difficult_terrain_become_casualties_and_other_tactics_are_discarded():
    war = War("", army("Rally, Reserves, Difficult Terrain", casualties="Horde")).do("hold")
    war.do("rally", card="horde").do("reserves").do("terrain")
    assert war.armies[1].casualties == cards("Rally, Difficult Terrain")
    assert (war.armies[1].discards, war.armies[1].surviving) == (cards("Reserves"), 48)


@pytest.mark.parametrize(("lost", "winners"), [("", ()), ("Horde", (1,))])
def test_twenty_turns_without_a_new_low_end_the_game(lost, winners):
    war = opening(army(casualties=lost))
    for _ in range(20):
        idle(war)
    assert DEU.result(war.state).winners == winners


@pytest.mark.parametrize(("lowest", "quiet_turns"), [(50, 0), (49, 6)])
def test_only_a_new_low_restarts_the_count(lowest, quiet_turns):
    war = War("Onagers", quiet_turns=5)
    war.armies[1].lowest = lowest
    assert war.do("hold", artillery="yes").do("continue").state.quiet_turns == quiet_turns


def test_a_stalemates_result_begins_with_its_winner():
    war = War(army(casualties="Horde"), phase=Phase.STALEMATE)
    assert DEU.result(war.state).summary == "{@1} wins a stalemate, by 50 surviving cards to 49."

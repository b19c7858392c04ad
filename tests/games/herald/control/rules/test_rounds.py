import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.control.game import CONTROL
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, DEMOCRATS, Megagame


def test_the_first_upkeep_pays_income_and_deals_three_goals_with_no_penalty():
    game = Megagame(phase=Phase.SETUP).type(REFEREE, "upkeep", confirm="yes")
    assert [(f.stores["Talents"], len(f.goals)) for f in game.factions] == [(20, 3)] * 3
    assert (game.economy.act, game.economy.stasis) == (1, 0)


@pytest.mark.parametrize(("act", "wanted"), [(1, 3), (2, 1), (3, 4)])
def test_acts_come_in_order_and_stop_at_three(act, wanted):
    with pytest.raises(Refused, match="in order"):
        Megagame(act).do(REFEREE, actions.Close()).do(REFEREE, actions.Upkeep(wanted))


@pytest.mark.parametrize(("stasis", "battle"), [(12, False), (13, True)])
def test_stasis_thirteen_opens_the_action_round_with_a_battle(stasis, battle):
    game = Megagame(phase=Phase.DIPLOMACY).type(REFEREE, "track", track="stasis", level=str(stasis))
    assert ("battle" in game.type(REFEREE, "open").heard(None)) == battle


def test_a_round_stays_open_until_its_battles_result_is_in():
    game = Megagame().next_round().type(REFEREE, "open").next_round().type(REFEREE, "open")
    with pytest.raises(Refused, match="battle’s result"):
        game.do(REFEREE, actions.Close())
    game.type(REFEREE, "battle", victors="amazons, democrats", arete="2", stasis="4")
    assert ([faction.arete for faction in game.factions], game.economy.stasis) == ([2, 0, 2], 4)
    assert game.type(REFEREE, "close").state.phase is Phase.CLOSED


def test_the_ranking_is_by_arete_and_then_by_income_with_the_last_rounds_goals():
    game = Megagame(seats=4).give(DEMOCRATS, goals=["Gold"], Gold=1)
    game.do(REFEREE, actions.Grant((AMAZONS, DEMOCRATS), {"Arête": 2}))
    game.type(DEMOCRATS, "deliver", goal="gold").type(REFEREE, "close")
    ranking = "1. Democrats (2, 21); 2. Amazons (2, 19); 3. Aristocrats (0, 19); 3. Medes (0, 19)"
    assert ranking in game.type(REFEREE, "finish", waiting="drop").heard(None)
    assert CONTROL.result(game.state).winners == (DEMOCRATS,)

import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.control.game import CONTROL
from games.herald.control.state import Phase
from games.herald.printed.pieces import Track
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame


def test_the_first_upkeep_pays_income_and_deals_three_goals_with_no_penalty():
    game = Megagame(phase=Phase.SETUP).type(REFEREE, "upkeep", confirm="yes")
    assert [(f.stores["Talents"], len(f.goals)) for f in game.factions] == [(20, 3)] * 3
    assert (game.economy.act, game.economy.stasis) == (1, 0)


def test_the_preview_changes_nothing_and_says_what_the_upkeep_then_does():
    game = Megagame(act=2).give(AMAZONS, goals=["Banquet"], Wine=1, Grain=1)
    game.economy.tracks["Gold"], game.economy.stasis = Track(13), 7
    game.type(AMAZONS, "deliver", goal="banquet").type(REFEREE, "close")
    preview = game.asked(REFEREE, "upkeep", act="next").prompt
    for fact in ("{@0} 20 → 22", "{@1} 20 → 18", "Gold 13 → 9", "7 → 13", "battle follows"):
        assert fact in preview
    game.type(REFEREE, "upkeep", act="next", confirm="yes")
    assert [faction.stores["Talents"] for faction in game.factions] == [22, 18, 18]
    assert (game.economy.tracks["Gold"], game.economy.stasis) == (Track(9), 13)


@pytest.mark.parametrize(("act", "wanted"), [(1, 3), (2, 1), (3, 4)])
def test_acts_come_in_order_and_stop_at_three(act, wanted):
    with pytest.raises(Refused, match="in order"):
        Megagame(act).do(REFEREE, actions.Close()).do(REFEREE, actions.Upkeep(wanted))


@pytest.mark.parametrize(
    ("phase", "seat", "action", "rule"),
    [
        (Phase.DIPLOMACY, AMAZONS, actions.Feed("Gold"), "Action Round"),
        (Phase.ACTION, AMAZONS, actions.Buy({"Gold": 1}), "Diplomacy Round"),
        (Phase.ACTION, REFEREE, actions.Upkeep(1), "closed"),
        (Phase.ACTION, AMAZONS, actions.Close(), "Only Control"),
        (Phase.ACTION, AMAZONS, actions.Grant((AMAZONS,), ("Gold",), 5), "Only Control"),
        (Phase.ACTION, REFEREE, actions.Feed("Gold"), "faction’s move"),
        (Phase.ACTION, REFEREE, actions.EndBattle((), 0, 0), "No Stasis battle"),
        (Phase.DIPLOMACY, REFEREE, actions.LoadCommodities(("Tin",)), "before the first"),
        (Phase.SETUP, AMAZONS, Exchange(DEMOCRATS, Terms({"Tyche": 1})), "between two"),
        (Phase.ACTION, REFEREE, Exchange(AMAZONS, Terms({"Gold": 1})), "between two"),
        (Phase.ACTION, DEMOCRATS, Exchange(AMAZONS, Terms({"arete": 1})), "cannot be traded"),
    ],
)
def test_each_move_has_its_maker_and_its_time(phase, seat, action, rule):
    with pytest.raises(Refused, match=rule):
        Megagame(phase=phase).give(AMAZONS, Gold=5).do(seat, action)


def test_the_fourth_goal_costs_three_tyche_and_the_fifth_four():
    game = Megagame(phase=Phase.DIPLOMACY).give(AMAZONS, Tyche=11)
    game.type(AMAZONS, "buy", what="goal").type(AMAZONS, "buy", what="goal")
    with pytest.raises(Refused, match="costs 5 Tyche, and you have 4"):
        game.do(AMAZONS, actions.DrawGoal())


def test_feeding_turns_a_track_happy_and_earns_nothing():
    game = Megagame(act=2).give(AMAZONS, Wine=1).type(AMAZONS, "feed", commodity="wine")
    assert game.economy.tracks["Wine"] == Track(3, happy=True)
    assert game.next_round().factions[AMAZONS].income == 18


def test_control_certifies_a_goal_that_its_faction_cannot_deliver():
    game = Megagame(act=3).give(AMAZONS, goals=["Finest City", "Gold"], Gold=1)
    with pytest.raises(Refused, match="Ask Control"):
        game.do(AMAZONS, actions.Deliver("Finest City"))
    with pytest.raises(Refused, match="met with goods"):
        game.do(REFEREE, actions.Certify(AMAZONS, "Gold"))
    game.type(REFEREE, "certify", faction="amazons", goal="finest")
    assert game.next_round().factions[AMAZONS].income == 23


def test_outlawed_slavery_stops_its_goals_but_not_its_track():
    game = Megagame().give(AMAZONS, goals=["Slaves"], Slaves=1).type(REFEREE, "outlaw")
    with pytest.raises(Refused, match="outlawed"):
        game.type(AMAZONS, "deliver", goal="slaves")
    assert game.type(AMAZONS, "feed", commodity="slaves").economy.tracks["Slaves"].happy
    with pytest.raises(Refused, match="no slavery"):
        Megagame(slaves="off").type(REFEREE, "outlaw")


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


def test_arete_is_suggested_for_trade_rolls_and_foiling_and_awarded_once():
    game = Megagame().give(AMAZONS, Wine=1).give(DEMOCRATS, goals=["Wine"], Wine=1)
    game.give(ARISTOCRATS, goals=["Gold"], cards=["Venture"], Gold=1)
    game.type(AMAZONS, "feed", commodity="wine").type(ARISTOCRATS, "deliver", goal="gold")
    game.do(ARISTOCRATS, actions.Play("Venture"), (1, 2, 3)).next_round()
    merits = game.view(REFEREE).secrets.merits
    assert merits[0].evidence == "Priced out the {@2}"
    game.type(REFEREE, "award", merit="all")
    assert [faction.arete for faction in game.factions] == [1, 2, 0]
    with pytest.raises(Refused, match="no such award"):
        game.do(REFEREE, actions.Award(merits[:1]))


def test_the_ranking_is_by_arete_and_then_by_income_with_the_last_rounds_goals():
    game = Megagame(seats=4).give(DEMOCRATS, goals=["Gold"], Gold=1)
    game.do(REFEREE, actions.Grant((AMAZONS, DEMOCRATS), ("Arête",), 2))
    game.type(DEMOCRATS, "deliver", goal="gold").type(REFEREE, "close")
    ranking = "1. Democrats (2, 21); 2. Amazons (2, 19); 3. Aristocrats (0, 19); 3. Medes (0, 19)"
    assert ranking in game.type(REFEREE, "finish", confirm="yes").heard(None)
    assert CONTROL.result(game.state).winners == (DEMOCRATS,)


def test_a_grant_is_public_only_for_what_the_room_can_see():
    game = Megagame().type(REFEREE, "grant", faction="amazons", what="wine, doom", amount="2")
    assert game.heard(DEMOCRATS) == "Control grants the Amazons 2 Doom: “…”"
    assert "2 Wine" in game.heard(AMAZONS)


@pytest.mark.parametrize(
    "item", ["Talents", "Units", "Placed Colossus", "Levy", "Hermes", "Wine goal"]
)
def test_whatever_control_grants_it_can_take_back(item):
    game = Megagame()
    before = game.view(REFEREE)
    game.type(REFEREE, "grant", faction="amazons", what=item, amount="1")
    assert game.view(AMAZONS).mine != before.secrets.economy.factions[AMAZONS]
    game.type(REFEREE, "take", faction="amazons", what=item, amount="1")
    assert game.view(REFEREE) == before


@pytest.mark.parametrize(
    ("item", "amount", "rule"), [("Wine", -1, "Aristocrats have 0"), ("Hermes", 2, "deck has 3")]
)
def test_a_grant_that_one_faction_cannot_have_is_made_to_none(item, amount, rule):
    game = Megagame().give(AMAZONS, Wine=1)
    before = game.view(REFEREE)
    with pytest.raises(Refused, match=rule):
        game.do(REFEREE, actions.Grant((AMAZONS, ARISTOCRATS), (item,), amount))
    assert game.view(REFEREE) == before

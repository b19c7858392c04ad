import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import actions
from tests.games.herald.control.kit import AMAZONS, ARISTOCRATS, DEMOCRATS, Megagame


def test_outlawed_slavery_stops_its_goals_but_not_its_track():
    game = Megagame().give(AMAZONS, goals=["Slaves"], Slaves=1).type(REFEREE, "outlaw")
    with pytest.raises(Refused, match="outlawed"):
        game.type(AMAZONS, "deliver", goal="slaves")
    assert game.type(AMAZONS, "feed", commodity="slaves").economy.tracks["Slaves"].happy
    with pytest.raises(Refused, match="no slavery"):
        Megagame(slaves="off").type(REFEREE, "outlaw")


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

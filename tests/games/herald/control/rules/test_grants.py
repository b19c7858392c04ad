import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.core.steps import walk
from games.core.suggestions import suggest
from games.herald.control import actions
from games.herald.control.game import CONTROL
from games.herald.control.state import Phase
from games.herald.data import FACTIONS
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
    assert game.heard(DEMOCRATS) == "Control grants the Amazons 2 Doom."
    assert "2 Wine" in game.heard(AMAZONS)


@pytest.mark.parametrize(
    "amounts", [{"Arête": 1}, {"Income": -1}, {"Wine": 1}, {"Arête": 1, "Wine": 1}]
)
def test_only_the_factions_concerned_hear_the_reason_for_a_grant_and_only_once(amounts):
    game = Megagame().do(REFEREE, actions.Grant((AMAZONS, ARISTOCRATS), amounts, note=1))
    hearers = (AMAZONS, ARISTOCRATS, DEMOCRATS, None)
    told = [sum(line.quotes for line in game.lines if line.reaches(seat)) for seat in hearers]
    assert told == [1, 1, 0, 0]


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
        game.do(REFEREE, actions.Grant((AMAZONS, ARISTOCRATS), {item: amount}))
    assert game.view(REFEREE) == before


def stocked(game, seat):
    return {item: n for item, n in game.factions[seat].stores.items() if n and item != "Heroes"}


@pytest.mark.parametrize(
    ("typed", "bundle"),
    [
        ({"what": "3 gold, 2 wine, 5 grain"}, {"Gold": 3, "Wine": 2, "Grain": 5}),
        ({"what": "gold x3 and 1 talent; wine,"}, {"Gold": 3, "Talents": 1, "Wine": 1}),
        ({"what": "3 gold + 2 Gold"}, {"Gold": 5}),
        ({"what": "gold, wine", "amount": "6"}, {"Gold": 6, "Wine": 6}),
    ],
)
def test_one_command_grants_or_takes_a_list_for_several_factions(typed, bundle):
    game = Megagame().type(REFEREE, "grant", faction="Democrats, Amazons", **typed)
    assert [stocked(game, seat) for seat in range(3)] == [bundle, {}, bundle]
    game.type(REFEREE, "take", faction="Amazons and Democrats", **typed)
    assert [stocked(game, seat) for seat in range(3)] == [{}, {}, {}]


@pytest.mark.parametrize(
    ("verb", "typed", "rule"),
    [
        ("grant", {"what": "3 gold, 101 wine"}, "from 1 to 100"),
        ("grant", {"what": "0 gold"}, "from 1 to 100"),
        ("grant", {"what": "-3 gold"}, "whole number"),
        ("grant", {"what": "gold, 3"}, "3 of what"),
        ("grant", {"what": "3 gold, 2 unicorns"}, "“unicorns” is not"),
        ("grant", {"what": "3 gold", "amount": "2"}, "no use for amount"),
        ("take", {"what": "1 gold, 3 wine"}, "Wine: the Amazons have 2"),
        ("harvest", {"what": "101 gold"}, "from 1 to 100"),
        ("harvest", {"what": "1 doom"}, "“doom” is not"),
    ],
)
def test_a_bad_list_is_refused_whole(verb, typed, rule):
    game = Megagame().give(AMAZONS, Gold=1, Wine=2)
    before = game.view(REFEREE)
    with pytest.raises(Refused, match=rule):
        game.type(REFEREE, verb, faction="amazons", **typed)
    assert game.view(REFEREE) == before


@pytest.mark.parametrize(
    ("text", "value"), [("3 tim", "3 timber"), ("3 gold, 2 ti", "3 gold, 2 timber")]
)
def test_a_list_with_numbers_completes(text, value):
    typed = {"move": "grant", "what": text}
    assert suggest(CONTROL, Megagame().view(REFEREE), typed, "what", FACTIONS)[0].value == value


@pytest.mark.parametrize("what", ["2 wine", "2 doom", "2 wine, 2 doom"])
def test_each_faction_is_alerted_once_to_a_grant_and_hears_no_rivals_secret(what):
    game = Megagame().type(REFEREE, "grant", faction="amazons, democrats", what=what)
    assert game.alerted == [AMAZONS, DEMOCRATS]
    assert game.heard(AMAZONS).count("Wine") == what.count("wine")
    assert ("Democrats" in game.heard(AMAZONS)) == ("doom" in what)


def test_a_harvest_is_set_once_and_paid_at_every_upkeep_until_it_is_changed():
    game = Megagame(phase=Phase.SETUP)
    game.type(REFEREE, "harvest", faction="amazons, democrats", what="3 gold, 2 wine")
    assert "Harvests: {@0} and {@2} 3 Gold and 2 Wine." in game.asked(REFEREE, "upkeep").prompt
    game.type(REFEREE, "upkeep", confirm="yes")
    assert "The Amazons harvest 3 Gold and 2 Wine." in game.heard(AMAZONS)
    assert ("harvest" in game.heard(ARISTOCRATS), game.alerted) == (False, [])
    game.type(REFEREE, "open").next_round()
    game.type(REFEREE, "harvest", faction="amazons", what="none")
    game.type(REFEREE, "harvest", faction="democrats", what="1 wine")
    game.type(REFEREE, "open").next_round()
    assert [(f.stores["Gold"], f.stores["Wine"]) for f in game.factions] == [(6, 4), (0, 0), (6, 5)]


def test_new_commodities_clear_the_harvests():
    game = Megagame(phase=Phase.SETUP).type(REFEREE, "harvest", faction="all", what="3 gold")
    assert game.do(REFEREE, actions.LoadCommodities(("Tin",))).state.harvests == {}


@pytest.mark.parametrize(("faction", "seats"), [("faction 2", (2,)), ("all", (0, 1, 2))])
def test_a_grant_that_was_half_made_in_version_1_goes_on(faction, seats):
    picks = CONTROL.upgrades_since(1).answers(["grant", faction, "gold", "done"])
    made = walk(CONTROL, Megagame().view(REFEREE), [*picks, "6"])
    assert made == actions.Grant(seats, {"Gold": 6})

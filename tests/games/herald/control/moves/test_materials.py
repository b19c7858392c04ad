from itertools import permutations

import pytest

from bot.spreadsheets.reading import read
from bot.spreadsheets.writing import template
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control.moves.materials import CARDS, COMMODITIES, GOALS
from games.herald.control.state import Phase
from tests.games.herald.control.kit import AMAZONS, Megagame


def loaded(*files):
    game = Megagame(phase=Phase.SETUP)
    for material, text in files:
        game.do(REFEREE, read(text.encode(), material).action)
    return game


@pytest.mark.parametrize("order", list(permutations([COMMODITIES, GOALS, CARDS])))
def test_the_templates_are_the_stock_material_in_any_order(order):
    game = loaded(*((material, template(material).decode()) for material in order))
    assert game.state == loaded().state


def test_new_commodities_bring_stock_goals_that_they_can_meet():
    game = loaded(
        (GOALS, "name,needs,copies\nHoard,Gold,9"), (COMMODITIES, "name\ngold\nTin\nBronze")
    )
    goals = [goal.name for goal in game.economy.catalogue.goals.values() if goal.needs]
    assert goals == ["Gold", "Tin", "Bronze", "Mint"]


def test_a_groups_own_material_is_played_with():
    game = loaded(
        (COMMODITIES, "name\nPurple Dye\nTin"),
        (GOALS, "name,needs,copies\nRobes,purple dye + TIN,9"),
        (CARDS, "name,text,roll\nSabotage,Sink a ship,opposed"),
    )
    game.type(REFEREE, "upkeep", confirm="yes").type(AMAZONS, "buy", what="1", pay="talents")
    game.type(REFEREE, "grant", faction="all", what="dye, tin", amount="1").type(REFEREE, "open")
    assert "1 Purple Dye and 1 Tin" in game.type(AMAZONS, "deliver", goal="robes").heard(None)
    assert game.asked(AMAZONS, "play", card="sabotage").name == "target"


@pytest.mark.parametrize(
    ("material", "text", "cause"),
    [
        (COMMODITIES, "name\nTin\ntin", "3.*listed twice"),
        (COMMODITIES, "name\nTin\nTalents", "3.*means something else"),
        (COMMODITIES, "name\nTin 2", "2.*only letters"),
        (COMMODITIES, "name\nHermes", "two things"),
        (GOALS, "name,needs\nRobes,Dye", "Load commodities before goals"),
        (GOALS, "name,needs,copies\nRobes,Wine,8", "dealt 9 goals a round, but Act I has only 8"),
        (GOALS, "name,needs\nRobes,2 Wine", "without amounts"),
        (GOALS, "name,needs\nRobes,Wine + wine", "each once"),
        (GOALS, "name,needs\nRobes,", "text for Control"),
        (GOALS, "name,needs,act\nRobes,Wine,2", "Act 1"),
        (CARDS, "name,text\nSpy,Read {#1}", "braces"),
        (CARDS, "name,text\nWine,Drink", "two things"),
    ],
)
def test_bad_material_is_refused_with_its_cause(material, text, cause):
    with pytest.raises(Refused, match=cause):
        loaded((material, text))

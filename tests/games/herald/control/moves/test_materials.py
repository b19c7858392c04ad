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


def test_a_faction_column_gives_each_faction_its_own_deck():
    rows = [
        "name,text,act,faction",
        "Omen,Ask,1,",
        "Bow,Shoot,1,the amazons",
        "Vote,Win,1,Democrat and Tyrants",
        "Spy,Look,2,Amazons",
        "Spy,Look,2,Aristocrats",
    ]
    game = loaded((CARDS, "\n".join(rows)))
    assert "Amazons 3, Aristocrats 2, Democrats 2. Not at this table" in game.heard(None)
    game.type(REFEREE, "upkeep", confirm="yes").type(REFEREE, "open").type(REFEREE, "close")
    game.type(REFEREE, "upkeep", act="next", confirm="yes")
    decks = [faction.deck for faction in game.factions]
    assert decks == [["Bow", "Omen", "Spy"], ["Omen", "Spy"], ["Omen", "Vote"]]


def test_a_name_that_begins_with_a_numbers_word_is_granted_as_a_name():
    game = loaded((CARDS, "name,text\nSeven Sages,Think")).type(REFEREE, "upkeep", confirm="yes")
    game.type(REFEREE, "grant", faction="amazons", what="seven sages", amount="1")
    assert game.factions[AMAZONS].cards == ["Seven Sages"]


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
        (CARDS, "name,text,faction\nSpy,Look,Spartans", "2: “Spartans” is not a faction.*Amazons"),
        (CARDS, "name,text,faction,deck\nZeus,Smite,Medes,favour", "2: all factions share"),
        (CARDS, "name,text,faction\nSpy,Look,Medes\nSpy,Look,", "3.*listed twice"),
        (CARDS, "name,text,faction\nSpy,Look,Medes\nSpy,Look,Medes", "3.*listed twice"),
        (CARDS, "name,text,faction\nSpy,Look,Medes\nSpy,Listen,Tyrants", "3.*rename one"),
    ],
)
def test_bad_material_is_refused_with_its_cause(material, text, cause):
    with pytest.raises(Refused, match=cause):
        loaded((material, text))

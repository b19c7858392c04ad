import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import actions
from games.herald.printed.pieces import Track
from tests.games.herald.control.kit import AMAZONS, Megagame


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

import pytest

from games.core.seats import REFEREE
from games.herald.control.actions import LoadCards, LoadCommodities, LoadGoals, Upkeep
from games.herald.control.state import Phase
from games.herald.data import FACTIONS
from games.herald.printed.pieces import Card, Goal, Roll, Track
from renderers.herald.control import board, hand, sheet
from tests.games.herald.control.kit import AMAZONS, DEMOCRATS, Megagame, random_game
from tests.renderers.checks import assert_lettering_is_clear


def crowded():
    """The longest names and texts that files can bring, and full hands of them."""
    goods, goals, cards = ([a + b + "W" * 22 for b in "ABCDEFGHIJKL"] for a in "MNO")
    game = Megagame(seats=8, phase=Phase.SETUP).do(REFEREE, LoadCommodities(tuple(goods)))
    game.do(REFEREE, LoadGoals(tuple(Goal(name, 1, tuple(goods[:3]), 5) for name in goals)))
    deck = (Card(name, "WWWW " * 40, roll=Roll.OPPOSED, aimed=True) for name in cards)
    game.do(REFEREE, LoadCards(tuple(deck), ())).do(REFEREE, Upkeep(1))
    game.economy.tracks = dict.fromkeys(goods, Track(100, happy=True))
    game.economy.stasis, game.state.feeders = 21, {good: list(range(8)) for good in goods}
    for seat, faction in enumerate(game.factions):
        faction.arete = faction.income = 100
        game.state.harvests[seat] = dict.fromkeys(faction.stores, 100)
        game.give(seat, goals=goals, cards=cards, **dict.fromkeys(faction.stores, 999))
    return game


def finished():
    game = Megagame(seats=8)
    game.state = random_game(8)[1]
    return game


@pytest.mark.parametrize("game", [lambda: Megagame(phase=Phase.SETUP), crowded, finished])
@pytest.mark.parametrize(("draw", "seat"), [(board, None), (hand, AMAZONS), (hand, REFEREE)])
def test_every_picture_is_clear_and_suits_a_phone(game, draw, seat, monkeypatch):
    view = game().view(seat)
    assert_lettering_is_clear(lambda: draw(view, FACTIONS), monkeypatch)


def test_the_board_tells_the_tracks_and_is_the_same_for_everyone():
    game = Megagame(act=2).give(AMAZONS, Wine=9).type(AMAZONS, "feed", commodity="wine")
    public = board(game.view(None), FACTIONS)
    assert "Timber 1 Hungry, Wine 3 Happy" in public.text
    assert public == board(game.view(REFEREE), FACTIONS) == board(game.view(AMAZONS), FACTIONS)


def test_control_sees_a_treasury_as_its_faction_does():
    game = Megagame(act=2).give(DEMOCRATS, goals=["Sea Lanes"], cards=["Piracy"], Gold=4)
    game.type(REFEREE, "harvest", faction="democrats", what="2 wine")
    own = hand(game.view(DEMOCRATS), FACTIONS)
    assert own == sheet(game.view(REFEREE), FACTIONS, str(DEMOCRATS))
    assert all(fact in own.text for fact in ("4 Gold", "Sea Lanes", "Piracy", "Harvest: 2 Wine"))

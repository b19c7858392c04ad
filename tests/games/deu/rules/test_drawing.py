import pytest

from games.core.refusal import Refused
from games.core.words import tallied
from games.deu.data import Card
from games.deu.game import DEU
from tests.games.deu.kit import FIVE, War, army, cards, idle, opening


def test_a_scout_is_discarded_to_see_the_enemy_hand_once_a_turn():
    war = opening("Bowmen, Psiloi", "Horde, Shields").do("scout", unit="bowmen", at="hand")
    assert war.armies[0].discards == cards("Bowmen")
    assert "Scouted in {@1}’s hand: Horde, Shields" in DEU.hand(war.view(0))
    with pytest.raises(Refused, match="only once"):
        war.do("scout")


def test_only_a_unit_with_scout_scouts():
    with pytest.raises(Refused, match="Only a unit with Scout"):
        opening("Bowmen, Horde").do("scout", unit="horde")


def test_the_five_cards_scouted_are_the_next_five_drawn():
    war = opening(army("Bowmen", f"{FIVE}, Rally, Onagers, Nomads")).do("scout", at="my deck")
    seen = war.view(0).me.top
    assert war.view(1).enemy.top == ()
    assert sorted(war.do("draw").armies[0].hand) == sorted(seen)
    assert "Next in" not in DEU.hand(war.view(0))


def test_a_scout_sees_a_short_pile_without_a_reshuffle():
    war = opening("Bowmen", army("", "Horde, Rally", FIVE)).do("scout", at="enemy draw")
    assert sorted(war.view(0).enemy.top) == ["Horde", "Rally"]
    assert war.armies[1].discards == cards(FIVE)


def test_what_a_scout_saw_follows_the_cards_for_as_long_as_it_holds():
    war = opening("Bowmen", army("Rally, Rally, Rally", FIVE)).do("scout", at="enemy draw")
    seen = war.view(0).enemy.top
    idle(war).do("draw")
    assert sorted(war.view(0).enemy.hand) == sorted(seen[:2])
    assert war.view(0).enemy.top == seen[2:]
    war = idle(opening("Bowmen", "Horde, Shields").do("scout", at="hand"))
    assert war.do("discard", cards="horde").view(0).enemy.hand == cards("Shields")


@pytest.mark.parametrize(("dropped", "count"), [("horde, shields", 2), ("all", 5)])
def test_any_cards_are_discarded_and_the_hand_is_filled_to_five(dropped, count):
    side = opening(FIVE).do("discard", cards=dropped).armies[0]
    assert (len(side.hand), len(side.discards), side.draw_size) == (5, count, 45 - count)


def test_there_is_no_hand_limit():
    assert len(opening(f"{FIVE}, {FIVE}").do("draw").armies[0].hand) == 10


def test_the_discards_are_reshuffled_only_when_a_card_is_needed():
    assert opening(army("", FIVE, "Rally")).do("draw").armies[0].discards == cards("Rally")
    war = opening(army("", "Rally", FIVE)).do("draw")
    assert Card.RALLY in war.armies[0].hand
    assert (war.armies[0].draw_size, war.view(1).enemy.returned) == (1, cards(FIVE))


@pytest.mark.parametrize("seat", [0, 1])
def test_rally_and_reserves_are_played_in_either_players_turn_in_that_order(seat):
    sides = [army("Rally, Rally, Reserves", casualties="Horde, Psiloi") for _ in range(2)]
    war = War(*sides).do("hold") if seat else War(*sides)
    war.do("rally", card="horde").do("reserves")
    assert tallied(sides[seat].hand) == "Horde, Rally, Outflank ×3"
    assert sides[seat].casualties == cards("Psiloi")
    with pytest.raises(Refused, match="Draw Phase"):
        war.do("rally", card="psiloi")


def test_reserves_cannot_draw_itself():
    assert War(army("Reserves", "Horde")).do("reserves").armies[0].hand == cards("Horde")

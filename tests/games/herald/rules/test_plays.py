import pytest

from games.herald.pieces import Play
from tests.games.herald.kit import AJAX, HECTOR, HIGH, PARIS, PLAIN, THIRTEEN, Race, playing


@pytest.mark.parametrize(("dice", "arete", "doom"), [(PLAIN, 1, 0), (THIRTEEN, 0, 1)])
def test_public_games_cost_their_talents_either_way(dice, arete, doom):
    race = playing("Public Games", Talents=15)
    race.resolve(*dice)
    assert (race.stores(AJAX), race.factions[0].arete, race.factions[0].doom) == ({}, arete, doom)


def test_a_card_that_cannot_be_paid_is_kept_with_its_tyche():
    race = playing("Public Games", tyche=1, Talents=14, Tyche=1)
    assert race.resolve().plays == ()
    assert race.stores(AJAX) == {"Talents": 14, "Tyche": 1}
    assert race.factions[AJAX].hand == ["Public Games"]


def test_nothing_public_tells_who_played_an_unsigned_card():
    def seen(culprit):
        race = Race(3).give(HECTOR, Wine=4)
        for seat in (AJAX, PARIS):
            race.give(seat, cards=["Arson"], Talents=2)
        race.seal(culprit, plays=[Play("Arson", HECTOR)])
        race.resolve(*PLAIN)
        return race.view(HECTOR), race.heard(HECTOR)

    assert seen(AJAX) == seen(PARIS)


@pytest.mark.parametrize(("thirteen", "success"), [("either", False), ("roller", True)])
def test_a_targets_13_is_their_doom_and_the_option_says_who_loses(thirteen, success):
    race = playing("Blockade", HECTOR, options={"thirteen": thirteen})
    (played,) = race.resolve(*HIGH, *THIRTEEN).plays
    assert (played.success, race.factions[HECTOR].doom) == (success, 1)


def test_tyche_adds_dice_and_a_defence_is_spent_only_if_attacked():
    race = playing("Blockade", HECTOR, tyche=1, Tyche=1)
    for seat in (HECTOR, PARIS):
        race.give(seat, Tyche=2).seal(seat, defence=3)
    (played,) = race.resolve(*[1] * 9).plays
    assert (len(played.dice), len(played.against)) == (4, 5)
    assert [faction.stores["Tyche"] for faction in race.factions] == [0, 0, 2]


def test_a_hero_adds_a_die_once_a_round_and_to_its_own_card_first():
    race = playing("Blockade", HECTOR, Heroes=1).give(HECTOR, cards=["Piracy"], Heroes=1)
    race.give(PARIS, Heroes=1).seal(HECTOR, plays=[Play("Piracy", PARIS)])
    plays = race.resolve(*[1] * 15).plays
    assert [(len(each.dice), len(each.against)) for each in plays] == [(4, 3), (4, 4)]

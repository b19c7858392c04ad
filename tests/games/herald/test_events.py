import pytest

from games.herald.actions import Place
from games.herald.pieces import Errand, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, HIGH, LOW, PLAIN, THIRTEEN, Race, playing


def test_a_colossus_tells_its_arete_and_cannot_be_undone():
    (event,) = Race().give(AJAX, Colossus=1).play(AJAX, Place("Colossus"))
    assert event.tell() == "{@0} places a Colossus: +2 Arête."
    assert event.final


@pytest.mark.parametrize(
    ("card", "target", "dice", "told"),
    [
        ("Public Games", None, PLAIN, "it works. {@0} +1 Arête."),
        ("Scandal", HECTOR, HIGH + LOW, "{@0} +1 Arête, {@1} −1 Arête."),
        ("Scandal", HECTOR, LOW + HIGH, "rolling 4 against 15: too low."),
        ("Scandal", HECTOR, HIGH + THIRTEEN, "a 13 fails it."),
        ("Audit", HECTOR, PLAIN, "rolling 6: their hand is no larger, so it fails."),
        ("Swift Ship", None, (), "{@0} delivers early this round."),
        ("Apollo", None, (), "It lowers Doom and Stasis by 1."),
        ("Venture", None, THIRTEEN, "{@0}’s Doom: 1 → 2, so −1 Arête."),
    ],
)
def test_a_card_tells_what_it_did_or_why_it_failed(card, target, dice, told):
    race = playing(card, target, Talents=15)
    race.factions[AJAX].doom = race.factions[HECTOR].arete = 1
    race.resolve(*dice)
    assert told in race.heard(None)


def test_a_battle_tells_what_it_took_and_by_what_count():
    race = Race(3)
    race.economy.stasis, race.factions[AJAX].arete = 13, 2
    for player, fed in zip(race.state.players, (4, 5, 6), strict=True):
        player.fed = fed
    race.resolve()
    assert "(4 goods), {@0} loses 2 Arête (all they had)." in race.heard(None)


def test_the_table_does_not_hear_what_a_card_brought():
    race = Race().give(AJAX, "Wine", cards=["Demeter"])
    race.seal(AJAX, plays=[Play("Demeter")])
    race.resolve()
    assert "{@0} plays Demeter. It brings goods." in race.heard(HECTOR)
    assert "3 Wine" not in race.heard(HECTOR)


def test_a_card_s_amounts_come_right_after_it_for_its_player_and_its_target():
    race = playing("Piracy", HECTOR).give(HECTOR, Gold=5)
    race.resolve(*HIGH, *PLAIN)
    assert "It raids their goods. For {@0} alone: You take 3 Gold." in race.heard(AJAX)
    assert "It raids their goods. For {@1} alone: You lose 3 Gold." in race.heard(HECTOR)
    assert "3 Gold" not in race.heard(None)


def test_each_private_note_has_a_line_and_none_is_repeated():
    race = Race().give(AJAX, "Gold", "Gold", Talents=2)
    (sealed,) = race.seal(AJAX, "Gold", "Gold", errands=[Errand(Site.HARBOUR, "Olives", 1)])
    assert "Harbour (1 Olive)" in sealed.tell()
    race.resolve()
    notes = ["Harbour: 1 Olive for 2 Talents.", "Skipped your Gold goal: You are short of 1 Gold."]
    assert "\n".join(["For {@0} alone:", *notes]) in [event.tell() for event in race.events]

import pytest

from games.herald.pieces import Errand, Play, Site
from tests.games.herald.kit import (
    AJAX,
    DOUBLE,
    HECTOR,
    HIGH,
    LOW,
    PARIS,
    PLAIN,
    THIRTEEN,
    TRIPLE,
    Race,
    playing,
)


@pytest.mark.parametrize(
    ("card", "before", "dice", "after"),
    [
        ("Offering", {"Talents": 3}, (), {"Tyche": 2}),
        ("Venture", {}, PLAIN, {"Talents": 4}),
        ("Venture", {}, DOUBLE, {"Talents": 8}),
        ("Venture", {}, TRIPLE, {"Talents": 12}),
        ("Venture", {}, THIRTEEN, {}),
        ("Smugglers", {}, PLAIN, {"Grain": 3}),
        ("Smugglers", {}, TRIPLE, {"Grain": 9}),
        ("Demeter", {}, (), {"Grain": 3}),
        ("Hermes", {}, (), {"Talents": 8}),
        ("Athena", {}, (), {"Heroes": 1}),
    ],
)
def test_cards_that_fill_the_stores(card, before, dice, after):
    race = playing(card, **before).hunger(Grain=4).give(AJAX, "Banquet")
    race.resolve(*dice)
    assert (race.stores(AJAX), race.factions[AJAX].hand) == (after, [])


def test_glut_adds_to_the_harvest():
    race = playing("Glut")
    race.state.players[AJAX].homes = ["Wine"]
    race.resolve()
    assert race.stores(AJAX) == {"Wine": 3 + 9}


def test_apollo_lifts_doom_and_stasis():
    race = playing("Apollo")
    race.factions[AJAX].doom = 2
    chronicle = race.resolve()
    assert (chronicle.arete[AJAX], chronicle.stasis.before) == (1, 1)


def test_swift_ship_delivers_early():
    race = Race().give(PARIS, cards=["Swift Ship"])
    race.seal(PARIS, plays=[Play("Swift Ship")])
    assert race.resolve().order == (PARIS, AJAX, HECTOR)


def test_blockade_outweighs_trade_control():
    race = playing("Blockade", HECTOR)
    race.seal(HECTOR, errands=[Errand(Site.CONTROL)])
    assert race.resolve(*HIGH, *LOW).order == (AJAX, PARIS, HECTOR)


@pytest.mark.parametrize(("dice", "taken"), [(PLAIN, 3), (DOUBLE, 6), (TRIPLE, 8), (LOW, 0)])
def test_piracy_takes_from_the_largest_store(dice, taken):
    race = playing("Piracy", HECTOR).give(HECTOR, Wine=8, Gold=2)
    race.resolve(*dice, *LOW)
    assert [faction.stores["Wine"] for faction in race.factions] == [taken, 8 - taken, 0]


@pytest.mark.parametrize(("dice", "left", "named"), [(PLAIN, 4, None), (THIRTEEN, 7, AJAX)])
def test_arson_burns_half_and_only_a_13_names_its_player(dice, left, named):
    race = playing("Arson", HECTOR, Talents=2).give(HECTOR, Wine=7)
    (played,) = race.resolve(*dice).plays
    assert (race.stores(HECTOR), played.seat) == ({"Wine": left}, named)


@pytest.mark.parametrize(("hand", "taken"), [(["Glut"], 0), (["Glut", "Hermes"], 8)])
def test_audit_works_only_against_a_larger_hand(hand, taken):
    race = playing("Audit", HECTOR).give(AJAX, cards=["Glut"]).give(HECTOR, cards=hand, Talents=9)
    race.resolve(*PLAIN)
    assert [faction.stores["Talents"] for faction in race.factions] == [taken, 9 - taken, 0]


@pytest.mark.parametrize(("held", "changes"), [(2, (1, -1, 0)), (0, (0, 0, 0))])
def test_scandal_takes_an_arete_if_there_is_one(held, changes):
    race = playing("Scandal", HECTOR)
    race.factions[HECTOR].arete = held
    assert race.resolve(*HIGH, *LOW).arete == changes


def test_curse_gives_doom():
    race = playing("Curse", HECTOR, Talents=4)
    race.resolve(*PLAIN)
    assert [faction.doom for faction in race.factions] == [0, 1, 0]

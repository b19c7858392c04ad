from games.herald.pieces import Errand, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, TEMPLE, Race


def test_the_harbour_sells_what_the_talents_buy_before_the_workshop_builds():
    race = Race().give(AJAX, Talents=21, Timber=3).give(HECTOR, Talents=5)
    race.seal(AJAX, errands=[Errand(Site.WORKSHOP, "Colossus"), Errand(Site.HARBOUR, "Bronze", 3)])
    race.seal(HECTOR, errands=[Errand(Site.HARBOUR, "Wine", 5), Errand(Site.WORKSHOP, "Colossus")])
    race.resolve()
    assert (race.stores(AJAX), race.stores(HECTOR)) == ({"Colossus": 1}, {"Talents": 1, "Wine": 2})


def test_the_temple_gives_two_tyche_and_a_favour_while_they_last():
    race = Race()
    race.economy.favour_deck = ["Hermes"]
    for seat in (AJAX, HECTOR):
        race.seal(seat, errands=[TEMPLE])
    race.resolve()
    given = [(faction.stores["Tyche"], faction.favours) for faction in race.factions]
    assert given == [(2, ["Hermes"]), (2, []), (0, [])]


def test_errands_and_skipped_orders_stay_secret_after_the_round():
    def seen(*deliveries, **orders):
        race = Race().give(AJAX, "Wine", cards=["Offering"], Talents=2)
        race.seal(AJAX, *deliveries, **orders)
        race.resolve()
        return race.view(HECTOR), race.heard(HECTOR)

    harbour = Errand(Site.HARBOUR, "Gold", 1)
    assert seen() == seen("Wine", errands=[harbour], plays=[Play("Offering")])

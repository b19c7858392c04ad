from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from tests.games.herald.kit import AJAX, HECTOR, Race, asked


def test_aiming_a_card_sends_an_errand_to_the_court_and_dropping_it_takes_the_card_back():
    race = Race(3).give(AJAX, cards=["Piracy"])
    race.play(AJAX, asked(race, "errands", errands="harbour, temple", commodity="wine", amount="4"))
    race.play(AJAX, asked(race, "play", card="piracy", target="hector", tyche="0"))
    orders = race.view(AJAX).mine.orders
    assert orders.errands == (Errand(Site.HARBOUR, "Wine", 4), Errand(Site.COURT, rival=HECTOR))
    assert orders.plays == (Play("Piracy", HECTOR),)
    assert asked(race, "errands", errands="temple").orders.plays == ()


def test_deliveries_are_typed_with_their_limits():
    race = Race(3).give(AJAX, "Banquet", "Wine", Wine=1)
    seal = asked(race, "deliver", deliveries="banquet, wine, feed wine", limits="banquet up to 3")
    assert seal.orders.deliveries == (
        Delivery("Banquet", limit=3),
        Delivery("Wine"),
        Delivery("Wine", feed=True),
    )


def test_goals_and_feeds_are_told_apart_in_their_order():
    orders = Orders(deliveries=(Delivery("Grain", feed=True, limit=2), Delivery("Grain")))
    assert str(orders) == "Feed Grain (up to 2). Deliver goal: Grain."

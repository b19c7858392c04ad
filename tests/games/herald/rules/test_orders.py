import pytest

from games.core.refusal import Refused
from games.herald.actions import DrawGoal, Seal
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from tests.games.herald.kit import AJAX, CONTROL, HECTOR, PARIS, TEMPLE, Race, deliverers


def test_orders_can_be_changed_after_ready_and_the_default_keeps_what_is_sealed():
    race = Race().give(AJAX, "Wine", Wine=1).give(HECTOR, "Gold", Gold=1)
    race.give(PARIS, "Grain", Grain=1).seal(AJAX, ready=True)
    race.seal(AJAX, "Wine")
    race.seal(HECTOR)
    assert race.view(None).waiting == (HECTOR, PARIS)
    assert deliverers(race.resolve()) == [AJAX, PARIS]


def test_a_goal_drawn_after_sealing_joins_the_deliveries():
    race = Race().give(AJAX, Tyche=3)
    race.seal(AJAX)
    (drew,) = race.play(AJAX, DrawGoal())
    assert race.view(AJAX).mine.orders.deliveries == (Delivery(*drew.goals),)


@pytest.mark.parametrize(
    ("orders", "reason"),
    [
        (Orders((TEMPLE, CONTROL, Errand(Site.COURT, rival=1))), "at most 2 errands"),
        (Orders((TEMPLE, TEMPLE)), "different places"),
        (Orders((Errand(Site.HARBOUR, "Wine", 16),)), "1 to 15"),
        (Orders((Errand(Site.WORKSHOP, "Colossus"),)), "never be placed"),
        (Orders((Errand(Site.COURT, rival=AJAX),)), "no such errand"),
        (Orders(plays=(Play("Piracy", HECTOR),)), "Court"),
        (Orders(plays=(Play("Glut", HECTOR),)), "not aimed"),
        (Orders(plays=(Play("Glut", tyche=1),)), "no roll"),
        (Orders(plays=(Play("Glut"), Play("Glut"))), "already"),
        (Orders(plays=(Play("Venture"),)), "do not hold"),
        (Orders(defence=-1), "0 to 20"),
        (Orders(deliveries=(Delivery("Wine"),)), "no Wine goal"),
        (Orders(deliveries=(Delivery("Tyche", feed=True),)), "Only a commodity"),
    ],
)
def test_unlawful_orders_are_refused_with_the_rule(orders, reason):
    with pytest.raises(Refused, match=reason):
        Race(6).give(AJAX, cards=["Piracy", "Glut"]).play(AJAX, Seal(orders))


def test_sealed_orders_look_alike_to_everyone_else():
    def seen(*deliveries, **orders):
        race = Race(3).give(AJAX, "Wine", cards=["Piracy"], Tyche=5)
        events = race.seal(AJAX, *deliveries, ready=True, **orders)
        lines = [event.line() for event in events]
        return [
            (race.view(seat), [line for line in lines if line.reaches(seat)])
            for seat in (HECTOR, PARIS, None)
        ]

    assert seen() == seen("Wine", errands=[TEMPLE], plays=[Play("Piracy", HECTOR, 2)], defence=3)

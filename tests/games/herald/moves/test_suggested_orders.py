from games.core.steps import walk
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import suggested
from games.herald.pieces import Errand, Site
from tests.games.herald.kit import AJAX, Race


def test_one_tap_accepts_the_suggested_orders_and_they_do_what_they_said():
    race = Race().give(AJAX, "Wine", "Gold", Gold=1, Talents=20)
    step = walk(HERALD, race.view(AJAX))
    assert "Harbour (2 Wine)" in step.prompt
    assert step.choices[0].preview.startswith("2 goals for 2 Arête")
    race.play(AJAX, walk(HERALD, race.view(AJAX), [step.choices[0].value]))
    assert race.view(AJAX).me.ready
    assert race.resolve().arete[AJAX] == 2


def test_an_idle_harbour_buys_what_a_colossus_lacks():
    assert suggested(Race().give(AJAX, Talents=21, Timber=3).view(AJAX)).errands == (
        Errand(Site.HARBOUR, "Bronze", 3),
        Errand(Site.WORKSHOP, "Colossus"),
    )


def test_the_defence_leaves_a_card_its_tyche():
    orders = suggested(Race(5).give(AJAX, cards=["Scandal"], Tyche=2).view(AJAX))
    assert (orders.plays[0].tyche, orders.defence) == (2, 0)

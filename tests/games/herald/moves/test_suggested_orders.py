from games.core.steps import walk
from games.herald.game import HERALD
from tests.games.herald.kit import AJAX, Race


def test_one_tap_accepts_the_suggested_orders_and_they_do_what_they_said():
    race = Race().give(AJAX, "Wine", "Gold", Gold=1, Talents=20)
    step = walk(HERALD, race.view(AJAX))
    assert "Harbour (2 Wine)" in step.prompt
    assert step.choices[0].preview.startswith("2 goals for 2 Arête")
    race.play(AJAX, walk(HERALD, race.view(AJAX), [step.choices[0].value]))
    assert race.view(AJAX).me.ready
    assert race.resolve().arete[AJAX] == 2

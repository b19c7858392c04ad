import pytest

from games.core.steps import walk
from games.herald.actions import Place, Seal
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import suggested
from games.herald.moves.verbs import VERBS
from games.herald.pieces import Orders, Play
from tests.games.herald.kit import AJAX, HECTOR, TEMPLE, Race


def first_button(view):
    return walk(HERALD, view, [walk(HERALD, view).choices[0].value])


def test_the_orders_that_are_suggested_are_those_that_accept_seals():
    view = Race().give(AJAX, "Wine", Wine=1).view(AJAX)
    assert walk(HERALD, view).prompt == f"Suggested: {Orders(suggested(view).errands)}"
    assert first_button(view) == Seal(suggested(view), ready=True)


def test_once_there_are_orders_the_first_button_keeps_them_and_the_last_replaces_them():
    race = Race().give(AJAX, "Wine", Wine=1)
    race.seal(AJAX, errands=[TEMPLE])
    assert first_button(race.view(AJAX)) == Seal(Orders((TEMPLE,)), ready=True)
    assert walk(HERALD, race.view(AJAX)).choices[-1].label == "Replace and be Ready"
    race.seal(AJAX, errands=[TEMPLE], ready=True)
    assert walk(HERALD, race.view(AJAX)).choices[-1].label == "Use suggested"


def test_the_suggestion_has_no_button_on_the_panel_once_it_is_accepted():
    race = Race().give(AJAX, "Wine", Wine=1)
    race.seal(AJAX, errands=[TEMPLE], ready=True)
    assert not VERBS.is_behind_more("accept", race.view(AJAX))
    race.play(AJAX, Seal(suggested(race.view(AJAX)), ready=True))
    assert VERBS.is_behind_more("accept", race.view(AJAX))


def test_the_first_button_places_a_colossus_in_one_tap():
    assert first_button(Race().give(AJAX, Colossus=1).view(AJAX)) == Place("Colossus")


def test_the_prompt_says_what_to_trade_for_first():
    race = Race().hunger(Wine=9).give(AJAX, "Wine", Talents=3, Tyche=3)
    race.state.players[HECTOR].homes = ["Wine"]
    prompt = walk(HERALD, race.view(AJAX)).prompt
    assert prompt.startswith("First, trade for Wine?")


def test_no_verb_shares_its_name_with_the_button_that_opens_the_panel():
    step = walk(HERALD, Race().give(AJAX, cards=["Glut"]).view(AJAX))
    assert "Play" not in [choice.label for choice in step.choices]


def test_the_last_round_advises_no_trade():
    race = Race(6).hunger(Wine=9).give(AJAX, "Wine")
    race.state.players[HECTOR].homes = ["Wine"]
    assert walk(HERALD, race.view(AJAX)).prompt.startswith("Suggested: ")


def test_a_suggestion_of_goals_alone_is_not_called_nothing():
    view = Race(6).give(AJAX, "Wine").view(AJAX)
    assert walk(HERALD, view).prompt == "Suggested: Deliver your goals."


@pytest.mark.parametrize(
    ("play", "told"),
    [
        (Play("Public Games"), "Play Public Games for 15 Talents."),
        (Play("Curse", HECTOR, 1), "Play Curse on {@1} for 4 Talents with 1 Tyche."),
        (Play("Glut"), "Play Glut."),
    ],
)
def test_orders_give_each_card_s_cost(play, told):
    assert str(Orders(plays=(play,))) == told

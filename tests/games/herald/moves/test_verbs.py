from games.core.steps import walk
from games.herald.actions import Place, Seal
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import suggested
from games.herald.pieces import Orders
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


def test_the_first_button_places_a_colossus_in_one_tap():
    assert first_button(Race().give(AJAX, Colossus=1).view(AJAX)) == Place("Colossus")


def test_the_prompt_says_what_to_buy_or_trade_for_first():
    race = Race().hunger(Wine=9).give(AJAX, "Wine", Talents=3, Tyche=3)
    race.state.players[HECTOR].homes = ["Wine"]
    prompt = walk(HERALD, race.view(AJAX)).prompt
    assert prompt.startswith("First, buy cards or a goal, or trade for Wine?")


def test_no_verb_shares_its_name_with_the_button_that_opens_the_panel():
    step = walk(HERALD, Race().give(AJAX, cards=["Glut"]).view(AJAX))
    assert "Play" not in [choice.label for choice in step.choices]

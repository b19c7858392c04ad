import pytest

from games.core.match import Match
from games.core.refusal import Refused
from games.core.steps import walk
from games.herald.actions import Buy, DrawGoal, Seal
from games.herald.game import HERALD
from games.herald.moves.previews import goals_left_short
from games.herald.moves.suggested_purchase import suggested_purchase
from tests.games.herald.kit import AJAX, Race, asked


def test_the_first_button_buys_a_goal_and_then_cards_with_accept_beside_it():
    race = Race().give(AJAX, Talents=40, Tyche=4)
    for label, action in [
        ("Buy a goal for 3 Tyche", DrawGoal()),
        ("Buy 3 cards for 6 Talents", Buy({"Talents": 6})),
    ]:
        first, second, *_ = walk(HERALD, race.view(AJAX)).choices
        assert (first.label, second.label) == (label, "Accept and be Ready")
        assert walk(HERALD, race.view(AJAX), [first.value]) == asked(race, "shop") == action
        race.play(AJAX, action)
    assert walk(HERALD, race.view(AJAX)).choices[0].value == "accept"


@pytest.mark.parametrize(
    ("talents", "stasis", "paid"), [(20, 0, 6), (24, 13, 3), (20, 13, 1), (19, 13, None)]
)
def test_it_leaves_the_talents_that_a_goal_needs_at_the_harbour(talents, stasis, paid):
    race = Race().hunger(Wine=5).give(AJAX, "Wine", Talents=talents)
    race.economy.stasis = stasis
    assert suggested_purchase(race.view(AJAX)) == (paid and Buy({"Talents": paid}))


def test_it_leaves_the_price_of_a_colossus():
    race = Race().give(AJAX, Talents=18, Timber=3, Bronze=3)
    assert suggested_purchase(race.view(AJAX)) == Buy({"Talents": 3})


def test_nothing_is_suggested_once_there_are_orders():
    race = Race().give(AJAX, Talents=40, Tyche=4)
    race.seal(AJAX)
    with pytest.raises(Refused, match="No purchase is suggested"):
        asked(race, "shop")


@pytest.mark.parametrize("length", ["full", "quick"])
def test_first_buttons_alone_end_a_game_and_never_leave_a_goal_short(length):
    match, made = Match(HERALD, 4, b"first", {"length": length}), set()
    while match.waiting:
        view = match.view(match.waiting[0])
        action = walk(HERALD, view, [walk(HERALD, view).choices[0].value])
        assert not (isinstance(action, Buy) and goals_left_short(view, action.payment))
        made.add(type(action))
        match.play(view.seat, action)
    assert made >= {Buy, DrawGoal, Seal}

import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.core.seats import with_names
from games.herald.actions import Buy, Seal
from games.herald.game import HERALD
from games.herald.pieces import Delivery, Errand, Orders, Site
from tests.games.herald.kit import AJAX, Race, building
from tests.games.positions import NAMES


@pytest.mark.parametrize("level", ["strong", "random"])
def test_the_coach_explains_every_move_of_a_game_briefly(level):
    match = Match(HERALD, 5, b"coach")
    while match.waiting:
        seat = match.waiting[0]
        move = match.think(level, seat)
        assert 20 <= len(with_names(HERALD.coach.explain(match.view(seat), move), NAMES)) <= 500
        match.play(seat, move)


def test_a_purchase_is_explained_by_a_goal_that_it_pays():
    view = Race(5).give(AJAX, "Colony", "Timber", Talents=2).view(AJAX)
    goals = Delivery("Colony"), Delivery("Timber")
    seal = Seal(Orders((Errand(Site.HARBOUR, "Timber", 1),), deliveries=goals))
    hint = HERALD.coach.explain(view, seal)
    assert "Your Timber goal takes 1 Timber" in hint
    assert hint.endswith("1 goal for 1 Arête, rivals permitting.")


def test_a_purchase_that_no_goal_in_hand_needs_is_said_to_be_for_later():
    view = Race(2).give(AJAX, "Wine", Talents=10).view(AJAX)
    hint = HERALD.coach.explain(view, Seal(Orders((Errand(Site.HARBOUR, "Bronze", 5),))))
    assert "Bronze is for the works and goals of later rounds" in hint


@pytest.mark.parametrize("level", ["strong", "easy"])
def test_the_last_round_s_advice_buys_nothing_for_later(level):
    race = Race(6).give(AJAX, "Wine", cards=["Offering", "Athena"], Wine=30, Talents=3)
    race.factions[AJAX].cards_bought = 1
    orders = HERALD.think(level, race.view(AJAX), Chance(b"hint")).orders
    assert (orders.errands, orders.plays) == ((Errand(Site.CONTROL),), ())


def test_a_hint_to_buy_says_what_that_cancels():
    hint = HERALD.coach.explain(building().view(AJAX), Buy({"Timber": 1}))
    assert hint.endswith("It cancels your Colossus.")

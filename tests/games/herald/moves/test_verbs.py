from games.core.steps import walk
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import suggested
from tests.games.herald.kit import AJAX, HECTOR, Race


def test_the_orders_that_are_suggested_are_those_that_accept_seals():
    race = Race().give(AJAX, "Wine", Wine=1).give(HECTOR, "Gold", Gold=1)
    views = [race.view(AJAX), race.view(HECTOR)]
    for view in views:
        assert str(suggested(view)) in walk(HERALD, view).prompt
        assert walk(HERALD, view, ["accept"]).orders == suggested(view)

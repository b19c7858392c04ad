from games.core.steps import walk
from games.herald.game import HERALD
from games.herald.moves import verbs
from games.herald.moves.suggested_orders import suggested
from tests.games.herald.kit import AJAX, HECTOR, Race


def test_orders_are_suggested_once_for_a_view_and_never_for_another(monkeypatch):
    asked = []
    monkeypatch.setattr(verbs, "suggested", lambda view: asked.append(view) or suggested(view))
    race = Race().give(AJAX, "Wine", Wine=1).give(HECTOR, "Gold", Gold=1)
    views = [race.view(AJAX), race.view(HECTOR)]
    for view in views:
        assert str(suggested(view)) in walk(HERALD, view).prompt
        assert walk(HERALD, view, ["accept"]).orders == suggested(view)
    assert asked == views

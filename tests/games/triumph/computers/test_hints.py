import pytest

from games.core.match import Match
from games.core.seats import with_names
from games.triumph.actions import Shoot
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Scenario
from tests.games.triumph.kit import NAMES, Battle


def test_a_hint_names_the_buttons_and_the_odds():
    view = Battle("Catapult G1", "Wizard G7 3").view()
    hint = with_names(TRIUMPH.coach.explain(view, Shoot("G1", "G7")), NAMES)
    assert hint.startswith("Shoot → Catapult G1 → Hector’s Wizard G7.")
    assert "44% to kill for 100" in hint


@pytest.mark.parametrize("scenario", Scenario)
def test_every_move_of_a_mixed_table_has_a_hint_that_fits(scenario):
    levels = ["strong", "random", "easy", "strong"]
    match = Match(TRIUMPH, len(levels), b"hints", {"scenario": scenario})
    while match.waiting:
        seat = match.waiting[0]
        action = match.think(levels[seat], seat)
        assert 20 <= len(TRIUMPH.coach.explain(match.view(seat), action)) <= 500
        match.play(seat, action)

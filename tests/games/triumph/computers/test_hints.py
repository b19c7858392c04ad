import pytest
from msgspec import structs

from games.core.match import Match
from games.core.seats import with_names
from games.triumph.actions import ChangeEnemy, Shoot
from games.triumph.game import TRIUMPH
from games.triumph.printed.pieces import Phase, Scenario
from tests.games.triumph.kit import NAMES, Battle


def test_a_hint_names_the_buttons_and_the_odds():
    view = structs.replace(Battle("Catapult G1", "Wizard G7 3").view(), phase=Phase.SHOOTING)
    hint = with_names(TRIUMPH.coach.explain(view, Shoot("G1", "G7")), NAMES)
    assert hint.startswith("Shoot → Catapult G1 → Hector’s Wizard G7.")
    assert "44% to kill for 100" in hint


def test_a_hint_names_more_if_its_button_is_behind_that():
    view = Battle("Catapult G1", "Wizard G7 3").view()
    assert TRIUMPH.coach.explain(view, Shoot("G1", "G7")).startswith("More → Shoot → Catapult")
    assert TRIUMPH.coach.explain(view, ChangeEnemy(2)).startswith("More → Change enemy")


@pytest.mark.parametrize("scenario", Scenario)
def test_every_move_of_a_mixed_table_has_a_hint_that_fits(scenario):
    levels = ["strong", "random", "easy", "strong"]
    match = Match(TRIUMPH, len(levels), b"hints", {"scenario": scenario})
    while match.waiting:
        seat = match.waiting[0]
        action = match.think(levels[seat], seat)
        assert 20 <= len(TRIUMPH.coach.explain(match.view(seat), action)) <= 500
        match.play(seat, action)

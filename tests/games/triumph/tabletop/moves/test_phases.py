import pytest

from games.core.seats import REFEREE
from games.core.steps import Step, walk
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, Evening


@pytest.mark.parametrize(
    ("phase", "labels"),
    [
        (None, ["Hector"]),
        (Phase.HERO, ["Next: Movement", "Hector"]),
        (Phase.HERO, ["Combat"]),
        (Phase.HERO, ["End turn"]),
        (Phase.HERO, ["New enemy", "Combat: Paris"]),
    ],
)
def test_two_people_tapping_the_same_step_move_on_only_once(phase, labels):
    """A card stops each skip, so the same button is still there for the second tap."""
    evening = (Evening().until(phase) if phase else Evening()).rolling(6)
    picks = evening.picks(REFEREE, *labels)
    evening.do(AJAX, evening.tap(AJAX, *labels))
    assert isinstance(walk(TABLETOP, evening.view(REFEREE), picks), Step)


def test_ending_early_asks_first_and_pays_the_phases_bonus():
    evening = Evening().with_coins(0, 300).until(Phase.COMBAT)
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(REFEREE, evening.tap(REFEREE, "End early", "End the game"))
    assert TABLETOP.result(evening.state).winners == (AJAX, HECTOR)

import pytest

from games.core.refusal import Refused
from games.herald.actions import Place
from tests.games.herald.kit import AJAX, Race


def test_a_colossus_scores_and_a_megaproject_adds_a_harvest():
    race = Race(2).give(AJAX, Colossus=1, Megaproject=1)
    race.play(AJAX, Place("Colossus"))
    race.play(AJAX, Place("Megaproject", "Wine"))
    with pytest.raises(Refused, match="no Colossus"):
        race.play(AJAX, Place("Colossus"))
    race.resolve()
    assert (race.state.score(AJAX), race.stores(AJAX)) == (2, {"Wine": 6})

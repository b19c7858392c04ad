import pytest

from games.core.refusal import Refused
from games.herald.actions import Vote
from tests.games.herald.kit import AJAX, Race, deliverers


@pytest.mark.parametrize(("voters", "outlawed"), [(2, False), (3, True)])
def test_more_than_half_outlaw_slavery_from_the_next_round(voters, outlawed):
    race = Race(2, seats=4).give(AJAX, "Slaves", Slaves=1)
    for seat in range(voters):
        race.play(seat, Vote(outlaw=True))
    assert deliverers(race.resolve()) == [AJAX]
    assert race.view(None).outlawed is outlawed


def test_there_is_no_vote_in_other_rounds_nor_with_marble():
    marble = Race(2, slaves="off")
    assert "Slaves" not in str(marble.economy.catalogue)
    for race, reason in [(Race(3), "rounds 2 and 4"), (marble, "no slavery")]:
        with pytest.raises(Refused, match=reason):
            race.play(AJAX, Vote(outlaw=True))

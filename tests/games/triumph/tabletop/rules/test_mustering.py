import pytest

from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.tabletop.actions import EnlistAll, Start
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.rosters import typed_roster
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, Evening


def test_a_roster_replaces_before_the_battle_and_reinforces_during_it():
    for unstarted, units in (True, 1), (False, 5):
        evening = Evening(unstarted=unstarted)
        evening.do(AJAX, typed_roster("Giant 300", None))
        assert len(evening.view(None).roster(AJAX)) == units


def test_only_the_scorekeeper_enters_anothers_roster():
    evening = Evening()
    evening.do(REFEREE, typed_roster("Giant 300", HECTOR))
    with pytest.raises(Refused, match="for the scorekeeper"):
        evening.do(AJAX, typed_roster("Giant 300", HECTOR))


@pytest.mark.parametrize(
    ("mover", "second", "cause"),
    [
        (AJAX, typed_roster("Giant 300", HECTOR), "for the scorekeeper"),
        (REFEREE, typed_roster("57x Bats 5", HECTOR), "would have 61"),
        (REFEREE, typed_roster("Giant 300", AJAX), "one army for each"),
    ],
)
def test_a_list_of_armies_is_taken_whole_or_not_at_all(mover, second, cause):
    evening = Evening()
    with pytest.raises(Refused, match=cause):
        evening.do(mover, EnlistAll((typed_roster("Ogre 90", AJAX), second)))
    assert len(evening.view(None).roster(AJAX)) == 4


def test_only_the_scorekeeper_starts_and_everyone_is_dealt_two_cards():
    evening = Evening(unstarted=True)
    with pytest.raises(Refused, match="for the scorekeeper"):
        evening.do(AJAX, Start())
    evening.do(REFEREE, Start())
    assert [len(player.hand) for player in evening.printed.players] == [2, 2, 2, 2]
    assert TABLETOP.waiting(evening.state) == (evening.printed.active,)

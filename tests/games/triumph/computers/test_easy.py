import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.triumph.actions import ShootAll
from games.triumph.computers.easy import easy
from games.triumph.game import TRIUMPH
from tests.games.triumph.kit import AJAX, HECTOR, TRUCE, Battle


@pytest.mark.parametrize(("prey", "breaks"), [("Guards G7", False), ("Cyclops G7 1", True)])
def test_easy_keeps_a_truce_unless_the_prize_is_rich(prey, breaks):
    battle = Battle("Catapult G5", prey)
    battle.deal(AJAX, HECTOR, TRUCE)
    actions = []
    while battle.printed.active == AJAX:
        actions.append(easy(battle.view(), Chance(b"easy")))
        battle.do(actions[-1])
    assert any(isinstance(action, ShootAll) for action in actions) is breaks


def test_easy_wins_twice_its_share_against_two_random_players():
    wins = 0
    for game in range(12):
        levels = ["easy" if seat == game % 3 else "random" for seat in range(3)]
        wins += Match(TRIUMPH, 3, bytes([game])).play_out(levels).winners == (game % 3,)
    assert wins >= 8

from games.core.seats import REFEREE
from games.core.steps import Step, walk
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import NextPhase
from games.triumph.tabletop.game import TABLETOP
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, Evening


def test_two_people_tapping_the_same_enemy_step_on_only_once():
    evening = Evening().until(Phase.HERO)
    asked = evening.tap(REFEREE, "Next: Movement")
    evening.do(AJAX, NextPhase(HECTOR))
    late = walk(TABLETOP, evening.view(REFEREE), (*asked.picks, asked.choices[0].value))
    assert isinstance(late, Step)


def test_ending_early_asks_first_and_pays_the_phases_bonus():
    evening = Evening().with_coins(0, 300).until(Phase.COMBAT)
    evening.kill(AJAX, HECTOR, "Guards")
    evening.do(REFEREE, evening.tap(REFEREE, "End early", "End the game"))
    assert TABLETOP.result(evening.state).winners == (AJAX, HECTOR)

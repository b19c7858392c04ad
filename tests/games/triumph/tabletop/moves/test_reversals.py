import pytest

from games.core.referees import Divergence
from games.core.seats import REFEREE
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import (
    Adjust,
    Amend,
    Battleshock,
    Kill,
    LateKill,
    Laurel,
    Revive,
)
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.record import Moment
from tests.games.positions import copy
from tests.games.triumph.tabletop.kit import AJAX, PARIS, Evening

GUARDS, SPEARMEN = 5, 6
"""Hector's."""


@pytest.mark.parametrize(
    "act",
    [
        Kill(SPEARMEN, AJAX),
        LateKill(SPEARMEN, PARIS, Moment(1, Phase.HERO)),
        Revive(GUARDS),
        Amend(GUARDS, SPEARMEN, PARIS, Moment(1, Phase.SHOOTING)),
        Laurel(PARIS),
        Adjust(PARIS, 150),
        Battleshock(),
    ],
    ids=lambda act: type(act).__name__,
)
def test_the_reverse_of_an_act_gives_the_game_without_it(act):
    evening = Evening(scenario="blood").until(Phase.COMBAT)
    evening.do(AJAX, Kill(GUARDS, AJAX))
    right = copy(TABLETOP, evening.state)
    evening.do(REFEREE, act)
    games = Divergence(act, copy(TABLETOP, evening.state), right)
    evening.do(REFEREE, TABLETOP.referee.reverse(games, evening.state).action)

    def standing(state):
        kills = [(fall.unit, fall.slayer, fall.moment) for fall in state.falls]
        return kills, state.now, state.printed.paychests

    assert standing(evening.state) == standing(right)

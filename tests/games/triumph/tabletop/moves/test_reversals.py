from contextlib import suppress

import pytest

from games.core.referees import Divergence
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.data import CUTPURSE, JACKAL
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import (
    Adjust,
    Amend,
    Battleshock,
    EndTurn,
    Kill,
    LateKill,
    Laurel,
    Play,
    Revive,
    WrongLaurel,
)
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.record import Moment
from tests.games.positions import copy
from tests.games.triumph.tabletop.kit import AJAX, HECTOR, PARIS, Evening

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


class Slip:
    """Two evenings that differ only by one act of the scorekeeper's."""

    def __init__(self, prepare, act):
        self.act = act
        self.wrong, self.right = (prepare(Evening(scenario="blood")) for _ in range(2))
        self.wrong.do(REFEREE, act)

    def cutpurse(self):
        """Ajax robs Hector, where Hector is the richer."""
        for evening in self.wrong, self.right:
            with suppress(Refused):
                evening.holding(AJAX, CUTPURSE).do(AJAX, Play(CUTPURSE))
        return self

    def then(self, phase, action):
        for evening in self.wrong, self.right:
            evening.until(phase).do(REFEREE, action)
        return self

    def reverse(self):
        games = Divergence(self.act, self.wrong.state, self.right.state)
        self.wrong.do(REFEREE, TABLETOP.referee.reverse(games, self.wrong.state).action)
        assert self.wrong.printed.paychests == self.right.printed.paychests
        return self.wrong.printed.paychests


def in_hero_phase(evening):
    return evening.until(Phase.HERO)


@pytest.mark.parametrize("act", [Laurel(HECTOR), Adjust(HECTOR, 50)], ids=["laurel", "coins"])
def test_reversing_an_earlier_payment_takes_back_the_cutpurse_that_it_allowed(act):
    slip = Slip(in_hero_phase, act).cutpurse().then(Phase.COMBAT, act)
    assert slip.wrong.printed.paychests == (50, 50, 0, 0)
    assert slip.reverse() == (0, 50, 0, 0)


def test_reversing_a_wrong_kill_correction_gives_the_jackal_its_share_again():
    def shared_kill(evening):
        evening.until(Phase.SHOOTING).do(AJAX, Kill(GUARDS, AJAX))
        evening.holding(PARIS, JACKAL).do(PARIS, Play(JACKAL))
        return evening

    slip = Slip(shared_kill, Revive(GUARDS)).then(Phase.COMBAT, Laurel(HECTOR))
    assert slip.reverse() == (250, 50, 50, 0)


@pytest.mark.parametrize(
    ("act", "correction"),
    [
        (Kill(GUARDS, AJAX), Revive(GUARDS)),
        (Laurel(PARIS), WrongLaurel(PARIS, Moment(1, Phase.HERO))),
    ],
    ids=["kill", "laurel"],
)
def test_a_slip_that_was_corrected_has_no_reverse_that_would_take_back_a_true_act(act, correction):
    slip = Slip(in_hero_phase, act)
    games = Divergence(act, copy(TABLETOP, slip.wrong.state), slip.right.state)
    slip.wrong.do(REFEREE, correction)
    slip.wrong.until(Phase.COMBAT).do(REFEREE, act)
    assert TABLETOP.referee.reverse(games, slip.wrong.state) == ""


def test_a_wrong_laurel_is_picked_by_its_phase_if_its_player_has_others():
    evening = in_hero_phase(Evening(scenario="blood", rounds="3"))
    evening.do(REFEREE, Laurel(PARIS))
    correct = ("Correct", "Wrong laurel", "Paris")
    assert evening.tap(REFEREE, *correct) == WrongLaurel(PARIS, Moment(1, Phase.HERO))
    evening.printed.round, evening.printed.turn_cards = 3, []
    evening.until(Phase.BATTLESHOCK).do(REFEREE, EndTurn())
    evening.do(REFEREE, Laurel(PARIS))
    assert list(evening.buttons(REFEREE, evening.picks(REFEREE, *correct))) == [
        "After the last turn",
        "Hero, Ajax’s turn in round 1",
    ]

"""The stand-in states on which previews and plans try a move."""

import pytest

from games.iliad.game import ILIAD
from games.iliad.rules import imagining as iliad
from games.phalanx.game import PHALANX
from games.phalanx.rules import imagining as phalanx
from tests.games.positions import Setup
from tests.games.subjects import subject_of
from tests.games.walking import attempt

pytestmark = pytest.mark.parametrize(
    ("setup", "imagined"),
    [
        (Setup(ILIAD, subject_of(ILIAD), 4, {}, rounds=1), iliad.imagined),
        (Setup(PHALANX, subject_of(PHALANX), 2, {}, rounds=1), phalanx.imagined),
    ],
    ids=["iliad", "phalanx"],
)


def test_an_imagined_state_gives_the_view_that_it_was_made_from(setup, imagined):
    game = setup.game
    for state in setup.playthroughs[-1].states:
        for seat in setup.onlookers:
            view = game.view(state, seat)
            assert game.view(imagined(view), seat) == view


def test_a_move_that_shows_nothing_hidden_does_the_same_in_an_imagined_state(setup, imagined):
    game = setup.game
    for move in setup.moves:
        stand_in, dice = imagined(game.view(move.state, move.seat)), move.chance()
        real = attempt(game, move.state, move.seat, move.action, dice)
        tried = attempt(game, stand_in, move.seat, move.action, move.chance())
        assert tried.refusal is None
        if not (dice.used or any(event.final for event in real.events)):
            assert game.view(tried.state, move.seat) == game.view(real.state, move.seat)

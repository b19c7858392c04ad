from games.phalanx.game import PHALANX
from games.phalanx.rules.imagining import imagined
from tests.games.phalanx.subject import SUBJECT
from tests.games.positions import Setup
from tests.games.walking import attempt

SETUP = Setup(PHALANX, SUBJECT, 2, {}, rounds=1)


def test_an_imagined_state_gives_the_view_that_it_was_made_from():
    for state in SETUP.playthroughs[-1].states:
        for seat in SETUP.onlookers:
            view = PHALANX.view(state, seat)
            assert PHALANX.view(imagined(view), seat) == view


def test_a_move_that_shows_nothing_hidden_does_the_same_in_an_imagined_state():
    for move in SETUP.moves:
        stand_in, dice = imagined(PHALANX.view(move.state, move.seat)), move.chance()
        real = attempt(PHALANX, move.state, move.seat, move.action, dice)
        tried = attempt(PHALANX, stand_in, move.seat, move.action, move.chance())
        assert tried.refusal is None
        if not (dice.used or any(event.final for event in real.events)):
            assert PHALANX.view(tried.state, move.seat) == PHALANX.view(real.state, move.seat)

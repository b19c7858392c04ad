from games.iliad.game import ILIAD
from games.iliad.rules.imagining import imagined
from tests.games.iliad.subject import SUBJECT
from tests.games.positions import Setup
from tests.games.walking import attempt

SETUP = Setup(ILIAD, SUBJECT, 4, {}, rounds=1)


def test_an_imagined_state_gives_the_view_that_it_was_made_from():
    for state in SETUP.playthroughs[-1].states:
        for seat in SETUP.onlookers:
            view = ILIAD.view(state, seat)
            assert ILIAD.view(imagined(view), seat) == view


def test_a_move_that_shows_nothing_hidden_does_the_same_in_an_imagined_state():
    for move in SETUP.moves:
        stand_in, dice = imagined(ILIAD.view(move.state, move.seat)), move.chance()
        real = attempt(ILIAD, move.state, move.seat, move.action, dice)
        tried = attempt(ILIAD, stand_in, move.seat, move.action, move.chance())
        assert tried.refusal is None
        if not (dice.used or any(event.final for event in real.events)):
            assert ILIAD.view(tried.state, move.seat) == ILIAD.view(real.state, move.seat)

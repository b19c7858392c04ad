from games.core.chance import Chance
from games.phalanx.computers.guessing import guess
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import states
from tests.games.phalanx.subject import check_conserved


def test_a_guess_is_a_whole_state_that_gives_the_same_view():
    for number, state in enumerate(states()):
        view = PHALANX.view(state, number % 2)
        guessed = guess(view, Chance(b"guess", number))
        assert PHALANX.view(guessed, view.seat) == view
        check_conserved(guessed)

from collections import Counter
from itertools import chain, islice

from games.core.chance import Chance
from games.phalanx.computers.guessing import guess, guessed_hands, unseen
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import battle, seen, states
from tests.games.phalanx.subject import check_conserved


def test_a_guess_is_a_whole_state_that_gives_the_same_view():
    for number, state in enumerate(states()):
        view = PHALANX.view(state, number % 2)
        guessed = guess(view, Chance(b"guess", number))
        assert PHALANX.view(guessed, view.seat) == view
        check_conserved(guessed)


def test_guessed_hands_hold_the_shown_cards_and_each_unseen_card_in_turn():
    state = battle(discards=["F"])
    state.players[1].shown = ["FF"]
    view = seen(state)
    hands = list(islice(guessed_hands(view, Chance(b"hands")), 9))
    assert unseen(view).total() == 9 * 4
    assert Counter(chain(*hands)) == unseen(view) + Counter(FF=9)

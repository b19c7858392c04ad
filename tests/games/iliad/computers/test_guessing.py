import pytest

from games.core.chance import Chance
from games.core.match import Match
from games.iliad.computers.guessing import guess
from games.iliad.game import ILIAD
from tests.games.iliad.kit import thanatos
from tests.games.iliad.subject import check_conserved


@pytest.mark.parametrize("seats", ILIAD.seats)
def test_a_guess_is_a_whole_state_that_gives_the_same_view(seats):
    match, chance = Match(ILIAD, seats, b"guess"), Chance(b"guess")
    while match.waiting:
        for seat in (None, *range(seats)):
            state = guess(match.view(seat), chance)
            assert ILIAD.view(state, seat) == match.view(seat)
            assert state.victor == match.state.victor
            assert len(state.oracle_deck) == len(match.state.oracle_deck)
            check_conserved(state)
        match.play_next(["easy"] * seats)


def test_guesses_put_different_troops_in_a_rivals_horse():
    view, chance = thanatos(hector="horse(4,1)").view("ajax"), Chance(b"guess")
    assert len({guess(view, chance).players[1].army for _ in range(5)}) > 1

import pytest

from games.core.chance import Chance
from games.deu.computers.guessing import guess
from games.deu.game import DEU
from tests.games.deu.kit import positions
from tests.games.deu.subject import check_conserved


@pytest.mark.parametrize("length", ["full", "quick"])
@pytest.mark.parametrize("decks", ["dealt", "mirrored"])
def test_a_guess_has_whole_armies_and_gives_the_same_view(decks, length):
    for match in positions(decks, length):
        for seat in (0, 1):
            state = guess(match.view(seat), Chance(b"guess", match.moves))
            assert DEU.view(state, seat) == match.view(seat)
            check_conserved(state)

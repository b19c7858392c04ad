"""Undo never reveals anything, in any game."""

import pytest

from games.core.chance import Chance
from games.core.events import Line
from games.core.log import Entry, Kind, Mover, moves_in_force, to_undo, why_final
from games.core.refusal import Refused
from games.registry import EVERY
from tests.games.positions import setups, spread
from tests.games.walking import attempt
from tests.marks import first_of_each

pytestmark = pytest.mark.slow


def outcome(game, state, move, dice):
    """All that the mover would know after the move, or None if it could not be undone."""
    chance = Chance(dice)
    made = attempt(game, state, move.seat, move.action, chance)
    if made.refusal or why_final(move.action, made.events, chance) or game.result(made.state):
        return None
    heard = [line for event in made.events if (line := event.line()).reaches(move.seat)]
    return game.view(made.state, move.seat), heard


@pytest.mark.parametrize("setup", first_of_each(setups(game)[:3] for game in EVERY.values()))
def test_a_move_that_can_be_undone_looks_the_same_whatever_is_hidden_and_whatever_the_dice(setup):
    game, judged = setup.game, []
    for move in spread(setup.moves, 400):
        known = outcome(game, move.state, move, b"one")
        judged.append(known is not None)
        if known:
            twin = setup.twin(move.state, move.seat, Chance(move.key, f"undo {move.place}"))
            assert outcome(game, twin, move, b"other") == known, move.action
    assert False in judged


def move(number, seat, *, secret=False, mover=Mover.PERSON):
    return Entry(number, Kind.MOVE, [Line("", (seat,) if secret else None)], seat, "{}", mover)


def test_others_secret_moves_neither_block_an_undo_nor_are_lost_by_it():
    log = [move(1, 0), move(2, 1, secret=True)]
    assert to_undo(log, 0) == (log[0], [log[1]])
    assert moves_in_force([*log, Entry(3, Kind.UNDO, [], 0, target=1)]) == [log[1]]


@pytest.mark.parametrize(
    "log",
    [
        [move(1, 0), move(2, 1)],
        [move(1, 0, mover=Mover.DEFAULT)],
        [move(1, 0), move(2, 1), Entry(3, Kind.ROLLBACK, [], target=2)],
    ],
    ids=["after a public move", "not their own", "after a rollback"],
)
def test_undo_is_refused(log):
    with pytest.raises(Refused):
        to_undo(log, 0)

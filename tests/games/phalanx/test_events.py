from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind
from games.core.seats import with_names
from games.phalanx.actions import Draw, Move
from games.phalanx.game import PHALANX
from tests.games.phalanx.kit import NAMES, STEP, battle
from tests.games.summed_up import summed_up


def told_to_north(state, *actions):
    moves = [lines_of(PHALANX.play(state, 0, action, Chance(b"told"))) for action in actions]
    return summed_up([Entry(n, Kind.MOVE, lines, 0) for n, lines in enumerate(moves)], 1, NAMES)


def test_a_quiet_turn_is_one_line():
    assert told_to_north(battle(), STEP, Draw("FF")) == [
        "Leonidas moves a1 to a2 with F and takes the face-up FF."
    ]


def test_a_capture_is_told_whole():
    assert told_to_north(battle(north="a2 i9"), Move("F", "a1", "a2"), Draw()) == [
        "Leonidas moves a1 to a2 with F and captures: Xerxes loses 1 unit.",
        "Leonidas draws 1 card.",
    ]


def test_the_breakdown_says_what_each_side_began_with():
    state, events = PHALANX.begin(2, {}, Chance(b"told"))
    breakdown = PHALANX.scoring.breakdown(PHALANX.view(state, None), lines_of(events))
    assert with_names(breakdown[0], NAMES) == "Leonidas 12: 12 at the start"


def test_the_breakdown_says_how_units_were_lost():
    state = battle(north="a2 i9")
    events = PHALANX.play(state, 0, Move("F", "a1", "a2"), Chance(b"told"))
    breakdown = PHALANX.scoring.breakdown(PHALANX.view(state, None), lines_of(events))
    assert any(line.endswith("captured by the enemy −1") for line in breakdown)

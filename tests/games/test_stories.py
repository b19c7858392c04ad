"""What every game's stories promise, for a player's panels in a row and the thread's posts.

Each story is summed up as far as it can be, since that is when something could be lost.
"""

import re
from collections import Counter

import msgspec
import pytest
from msgspec import Struct, structs

from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind, Mover
from games.core.seats import who
from games.core.story import net_points, story_of, undo_lines
from games.core.summing import shortened, summaries
from games.registry import EVERY
from tests.marks import first_of_each
from tests.playthroughs.recording import recorded_setups

pytestmark = pytest.mark.slow


def largest_first(game):
    return sorted(recorded_setups(game), key=lambda setup: -setup.seats)


each_setup = pytest.mark.parametrize("setup", first_of_each(map(largest_first, EVERY.values())))


def log_of(setup, playthrough, undoing=False):
    """Its entries, and the state after each. With `undoing`, some moves are made twice."""
    _, opening = setup.game.begin(setup.seats, setup.options, Chance(playthrough.key, 0))
    log, states = [Entry(0, Kind.START, lines_of(opening))], [playthrough.states[0]]
    for number, move in enumerate(playthrough.moves):
        made = Entry(len(log), Kind.MOVE, move.lines, move.seat, "", Mover.PERSON)
        before, after = playthrough.states[number : number + 2]
        if undoing and made.public and (number % 5 == 0 or net_points(made.lines)):
            scores = setup.game.scoring.of(setup.game.view(before, None))
            lines = undo_lines(made, None, scores)
            log += [made, Entry(len(log) + 1, Kind.UNDO, lines, move.seat, target=made.number)]
            states += [after, before]
        log.append(structs.replace(made, number=len(log)))
        states.append(after)
    return log, states


def stretches(log, reader):
    """A player reads up to each of their own moves. The thread, whenever the mover changes."""
    is_cut = [
        entry.seat == reader if reader is not None else entry.seat != log[entry.number - 1].seat
        for entry in log
    ]
    starts = sorted({0, *(number for number, cut in enumerate(is_cut) if cut)})
    return [log[start:stop] for start, stop in zip(starts, [*starts[1:], len(log)], strict=True)]


def shown(log, stretch, reader):
    story = story_of(stretch, reader)
    lines = [each.line for each in story]
    return story, shortened(lines, summaries(story, reader))


@each_setup
@pytest.mark.parametrize("undoing", [False, True])
def test_every_score_adds_up_from_what_is_shown(setup, undoing):
    game = setup.game
    log, states = log_of(setup, setup.playthroughs[0], undoing)
    for reader in (None, *range(setup.seats)):
        totals = Counter()
        for stretch in stretches(log, reader):
            for line in shown(log, stretch, reader)[1].values():
                if line.text.startswith("↩️ The score is again"):
                    for seat, score in re.findall(r"{@(\d+)} (−?\d+)", line.text):
                        totals[int(seat)] = int(score.replace("−", "-"))
                for points in line.points:
                    assert who(points.seat) in line.text, line.text
                    assert re.search(rf"(?<!\d){abs(points.amount)}(?!\d)", line.text), line.text
                    totals[points.seat] += points.amount
            scores = game.scoring.of(game.view(states[stretch[-1].number], None))
            assert [totals[seat] for seat in range(setup.seats)] == list(scores)


@each_setup
def test_what_concerns_the_reader_is_shown_whole_with_its_cause_and_its_effects(setup):
    log, _ = log_of(setup, setup.playthroughs[0])
    for reader in range(setup.seats):
        for stretch in stretches(log, reader):
            story, told = shown(log, stretch, reader)
            theirs = {each.root for each in story if reader in each.line.concerns}
            for place, each in enumerate(story):
                is_whole = told.get(place) == each.line
                assert is_whole or each.root not in theirs, each.line.text
                assert is_whole == (told.get(each.root) == story[each.root].line), each.line.text


@each_setup
def test_whoever_gains_points_in_a_line_that_is_summed_up_has_a_deed_to_show_for_them(setup):
    log, _ = log_of(setup, setup.playthroughs[0])
    story = story_of(log, None)
    for _, line, root in story:
        if story[root].line.gists:
            gists = [gist for each in story if each.root == root for gist in each.line.gists]
            gainers = {points.seat for points in line.points if points.amount > 0}
            assert gainers <= {gist.seat for gist in gists if gist.verb}, line.text


def owners(value):
    """The seats of all the cards, units and deeds that an event holds, whatever its words say."""
    if isinstance(value, Struct):
        seat = getattr(value, "seat", None)
        return {seat} - {None} | owners(structs.astuple(value))
    return set().union(*map(owners, value)) if isinstance(value, tuple | list) else set()


@each_setup
def test_a_line_that_can_be_summed_up_concerns_whoever_has_a_part_in_it(setup):
    game, playthrough = setup.game, setup.playthroughs[0]
    for number, move in enumerate(playthrough.moves, start=1):
        state = game.load(msgspec.json.encode(move.state))
        events = game.play(state, move.seat, move.action, Chance(playthrough.key, number))
        story = story_of([Entry(1, Kind.MOVE, lines_of(events))], None)
        public = [event for event in events if event.audience() is None]
        for event, each in zip(public, story, strict=True):
            group = [other.line for other in story if other.root == each.root]
            if group[0].gists:
                concerned = {seat for line in group for seat in line.concerns}
                assert owners(event) <= concerned, each.line.text


@each_setup
def test_nothing_that_was_taken_back_is_shown_and_an_undo_tells_no_secret(setup):
    log, _ = log_of(setup, setup.playthroughs[0], undoing=True)
    undos = [entry for entry in log if entry.kind is Kind.UNDO]
    assert undos
    for reader in (None, *range(setup.seats)):
        told = {each.entry for each in story_of(log, reader)}
        assert told.isdisjoint(undo.target for undo in undos)
        for undo in undos:
            said = " ".join(line.text for line in undo.lines if line.reaches(reader))
            heard = [line.text for line in log[undo.target].lines if line.reaches(reader)]
            for line in log[undo.target].lines:
                assert (line.text in said) == any(line.text in text for text in heard)

"""What the buttons of every game's panels promise, at each step of some seeded moves."""

from dataclasses import replace
from functools import cache
from typing import NamedTuple

import pytest
from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Menu
from bot.messages.components import sendable
from bot.messages.ids import Route
from bot.messages.panel import panel
from games.core.chance import Chance
from games.core.seats import REFEREE
from games.core.steps import Step, walk
from games.registry import EVERY
from tests.bot.messages.kit import scene_at
from tests.games.positions import spread
from tests.limits import check_components
from tests.marks import cases, first_of_each
from tests.playthroughs.recording import recorded_setups

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("no_drawing")]


class Sample(NamedTuple):
    """Some of the recorded moves of a game, at its smallest table or its largest."""

    key: str
    largest: bool
    moves: int

    def __str__(self):
        return f"{self.key}-{'largest' if self.largest else 'smallest'}-{self.moves}"


def whole_samples(key):
    sizes = [False, True] if len(EVERY[key].seats) > 1 else [False]
    return [Sample(key, largest, 40) for largest in sizes]


each_sample = pytest.mark.parametrize(
    "sample", first_of_each([Sample(key, False, 8), *whole_samples(key)] for key in EVERY)
)


def after(scene, picks):
    """The scene at the step that these picks reach, or None if they make the move."""
    reached = walk(scene.table.game, scene.view, picks)
    if not isinstance(reached, Step):
        return None
    table = scene.table.copy()
    player = table.seating.player(scene.player.user_id)
    player.picks = list(reached.picks)
    return replace(scene, table=table, player=player)


@cache
def scenes(sample):
    """Each step on a random way through the questions of its moves."""
    game, chance, found = EVERY[sample.key], Chance(b"taps"), []
    seats = game.seats[-1] if sample.largest else game.seats[0]
    setup = next(each for each in recorded_setups(game) if each.seats == seats)
    for move in spread(setup.asked, sample.moves):
        scene = replace(scene_at(game, move.state, move.seat, seats), lines=[])
        scene.table.practice = game.coach is not None
        scene.player.told.story_read(1)
        while scene:
            found.append(scene)
            scene = after(scene, (*scene.step.picks, *chance.choice(scene.taps).picks))
    return found


def buttons(message, route):
    rows = (block.buttons for block in message if isinstance(block, Buttons))
    return [b for row in rows for b in row if isinstance(b, Button) and b.press.route is route]


def answers(message):
    """Each answer's value, and whether it looks as if it made the move."""
    committing = (ButtonStyle.success, ButtonStyle.danger)
    menus = [b for b in message if isinstance(b, Menu) and b.press.route is Route.PICK]
    return [
        *((b.press.value, b.style in committing) for b in buttons(message, Route.PICK)),
        *((c.value, c.label.startswith("✅")) for menu in menus for c in menu.choices),
    ]


def pages(scene):
    """The panel, and each that a row's button or the menu's Next leads to."""
    found, left = {}, [""]
    while left:
        page = left.pop()
        found[page] = panel(scene, page=page).message
        left += {b.press.value for b in buttons(found[page], Route.PAGE)} - {*found, *left}
    return found


@each_sample
def test_a_tap_looks_as_if_it_makes_the_move_exactly_when_it_does_and_back_undoes_any_other(sample):
    chance, looks = Chance(b"sample"), set()
    for scene in scenes(sample):
        step = scene.step
        offered = {each for message in pages(scene).values() for each in answers(message)}
        assert {value for value, _ in offered} == {
            t.value for t in scene.taps if not t.choice.seldom
        }
        assert bool(buttons(panel(scene).message, Route.BACK)) == bool(step.picks)
        left, picks = sorted(offered), {tap.value: tap.picks for tap in scene.taps}
        for value, commits in (chance.draw(left) for _ in range(min(len(left), 6))):
            reached = walk(scene.table.game, scene.view, (*step.picks, *picks[value]))
            assert isinstance(reached, Step) != commits, (step, value)
            assert commits or walk(scene.table.game, scene.view, reached.before) == step
            assert commits or reached.picks
            looks.add(commits)
    assert looks == {True, False}


@pytest.mark.parametrize("key", cases(["phalanx"], ["triumph"]))
def test_any_square_or_hex_is_reached_in_two_taps_without_paging(key):
    crowded, steps = 0, [scene for sample in whole_samples(key) for scene in scenes(sample)]
    blocking = [s for s in steps if "obstacle" in [tap.value for tap in s.taps]]
    for scene in [*steps, *(after(each, ["obstacle"]) for each in blocking)]:
        places = {tap.value for tap in scene.taps if tap.choice.row}
        if not places:
            continue
        first = panel(scene).message
        rows = [panel(scene, page=b.press.value).message for b in buttons(first, Route.PAGE)]
        assert all(b.label.endswith("…") for b in buttons(first, Route.PAGE))
        by_button = {b.press.value for row in rows for b in buttons(row, Route.PICK)}
        assert places <= (by_button or {value for value, _ in answers(first)})
        assert all("Back" in [b.label for b in buttons(row, Route.PAGE)] for row in rows)
        crowded += bool(rows)
    assert crowded


@each_sample
async def test_a_panel_with_every_button_that_it_can_have_is_within_discords_limits(sample):
    for scene in scenes(sample):
        crowded = replace(scene, may_undo=True, offers=bool(scene.table.game.trading))
        if scene.player.seat == REFEREE:  # With guests, whose seats fill a menu.
            table = scene.table.copy()
            del table.seating.players[0]
            crowded = replace(crowded, table=table)
        check_components(sendable(panel(crowded).message).view.to_components())

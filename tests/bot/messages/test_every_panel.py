"""What the buttons of every game's panels promise, at each step of some seeded moves."""

from dataclasses import replace
from functools import cache

import pytest
from discord import ButtonStyle

from bot.messages.blocks import Button, Buttons, Lead, Menu
from bot.messages.components import ringing
from bot.messages.ids import Route
from bot.messages.panel import panel
from games.core.chance import Chance
from games.core.seats import REFEREE
from games.core.steps import Step, walk
from games.registry import EVERY
from tests.bot.messages.kit import scene_at
from tests.games.positions import setups, spread
from tests.limits import check_components

pytestmark = pytest.mark.slow

each_game = pytest.mark.parametrize("game", EVERY, ids=EVERY)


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
def scenes(key):
    """On a random way through the questions, at a small table and at the largest."""
    game, chance, found = EVERY[key], Chance(b"taps"), []
    tables = setups(game)[: len(game.seats)]
    for setup in {each.seats: replace(each, rounds=1) for each in (tables[0], tables[-1])}.values():
        for move in spread(setup.asked, 40):
            scene = replace(scene_at(game, move.state, move.seat, setup.seats), lines=[])
            scene.table.practice, scene.player.told.story_from = game.coach is not None, 1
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


@each_game
def test_a_tap_looks_as_if_it_makes_the_move_exactly_when_it_does_and_back_undoes_any_other(game):
    chance, looks = Chance(b"sample"), set()
    for scene in scenes(game):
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


@pytest.mark.parametrize("game", ["phalanx", "triumph"])
def test_any_square_or_hex_is_reached_in_two_taps_without_paging(game):
    crowded = 0
    blocking = [s for s in scenes(game) if "obstacle" in [tap.value for tap in s.taps]]
    for scene in [*scenes(game), *(after(each, ["obstacle"]) for each in blocking)]:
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


@each_game
async def test_a_panel_can_ring_at_any_step_as_a_reminder_does(game):
    for scene in scenes(game):
        crowded = replace(scene, may_undo=True, offers=bool(scene.table.game.trading))
        if scene.player.seat == REFEREE:  # With guests, whose seats fill a menu.
            table = scene.table.copy()
            del table.seating.players[0]
            crowded = replace(crowded, table=table)
        message = panel(crowded).message
        rows = ringing([Lead("Still your turn"), *message[1:]]).view.to_components()
        check_components(rows)
        assert 1 <= len(rows) <= 5

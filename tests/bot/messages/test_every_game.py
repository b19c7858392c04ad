"""The conformance suite's last part: the messages made from every game's views."""

from dataclasses import replace

import pytest

from bot.messages.board import board, hand, sheet
from bot.messages.components import sendable
from bot.messages.panel import panel
from bot.messages.post import post
from games.core.chance import Chance
from games.core.refusal import Refused
from games.registry import EVERY
from tests.bot.messages.kit import scene_at
from tests.games.positions import setups, twin_worlds
from tests.games.walking import wander
from tests.limits import check_components
from tests.marks import first_of_each

pytestmark = pytest.mark.slow


def messages(game, state, seat, seats):
    """All that the seat can be shown."""
    scene = scene_at(game, state, seat, seats)
    view = scene.view
    if seat is None:
        return [post(scene, range(seats), first=True).message, panel(scene).message]
    shown = [board(scene), hand(scene), panel(scene).message]
    if game.sheets:
        shown += [sheet(scene, choice.value) for choice in game.sheets.of(view)]
    try:
        steps, _ = wander(game, view, Chance(b"wander"))
    except Refused:
        return shown
    for step in steps[:4]:
        scene.player.picks = list(step.picks)
        shown.append(panel(replace(scene), refusal="No. " * 200).message)
    return shown


@pytest.mark.parametrize("setup", first_of_each(map(setups, EVERY.values())))
async def test_messages_fit_discord_and_show_nothing_that_the_seat_cannot_see(setup):
    game = setup.game
    for state, twin, seat in twin_worlds(setup, 3):
        shown = messages(game, state, seat, setup.seats)
        assert shown == messages(game, twin, seat, setup.seats)
        for message in shown:
            view, files = sendable(message)
            check_components(view.to_components())
            assert all(len(file.fp.read()) <= 200_000 for file in files)

"""The conformance suite's last part: the messages made from every game's views."""

from dataclasses import replace

import pytest

from bot.messages.board import board, hand, sheet
from bot.messages.components import sendable
from bot.messages.panel import panel
from bot.messages.post import post
from bot.model.delivery import Delivery
from bot.model.player import Player
from bot.model.seating import Seating
from bot.model.table import Table
from bot.play.scene import Scene
from games.core.chance import Chance
from games.core.events import Line
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.registry import EVERY
from tests.games.positions import twin_worlds
from tests.games.walking import wander
from tests.limits import check_components

pytestmark = pytest.mark.slow

each_game = pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)

LONG_STORY = [Line("{@0} does something that takes a good many words to tell.", detail="6")] * 100


def messages(game, state, seat, seats):
    """All that the seat can be shown, with names that double in length when they are escaped."""
    players = [Player(n, n, f"{n}".ljust(32, "_"), prompt=10**6) for n in range(seats)]
    if game.referee:
        players.append(Player(seats, REFEREE, "r".ljust(32, "_"), referee=True, prompt=10**6))
    table = Table(
        id=10**6,
        game=game.key,
        guild_id=2**63 - 1,
        delivery=Delivery(channel_id=2**63 - 1, thread_id=2**63 - 1),
        options={},
        level="easy",
        seating=Seating(seats, players),
        key=bytes(32),
        opened=0,
        entries=1,
        waiting=game.waiting(state),
        result=game.result(state),
    )
    view = game.view(state, seat)
    scene = Scene(
        table,
        None if seat is None else players[seat],
        view,
        LONG_STORY,
        "" if seat is None else "a-b",
    )
    if seat is None:
        return [post(scene, range(seats), first=True), panel(scene).message]
    shown = [board(scene), hand(scene), panel(scene).message]
    if game.sheets:
        shown += [sheet(scene, choice.value) for choice in game.sheets.of(view)]
    try:
        steps, _ = wander(game, view, Chance(b"wander"))
    except Refused:
        return shown
    for step in steps[:4]:
        players[seat].picks = list(step.picks)
        shown.append(panel(replace(scene), note="No. " * 200).message)
    return shown


@each_game
async def test_messages_fit_discord_and_show_nothing_that_the_seat_cannot_see(game):
    for setup, state, twin, seat in twin_worlds(game, each=6):
        shown = messages(game, state, seat, setup.seats)
        assert shown == messages(game, twin, seat, setup.seats)
        for message in shown:
            view, files = sendable(message)
            check_components(view.to_components())
            assert all(len(file.fp.read()) <= 200_000 for file in files)

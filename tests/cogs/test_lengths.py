"""Quick games in the lobby, and the days that it promises."""

import re

import pytest

from bot.messages.lobbies.lengths import measured, setup_name
from games.registry import ONLINE
from scripts.measure_lengths import setups


def days(lobby):
    return int(re.search(r"about \*\*(\d+) day", lobby.text)[1])


@pytest.mark.parametrize(
    ("choices", "target"),
    [(["quick"], "6"), (["12", "quick"], "12"), (["quick", "8"], "8"), (["quick", "full"], "12")],
)
async def test_length_only_sets_defaults(server, choices, target):
    seated = await server.start(server.people(3), "iliad", choices=choices)
    assert (await seated.table()).options["target"] == target


async def test_new_takes_a_length_and_the_lobby_follows_its_options(server):
    host = server.person("helen")
    lobby = await host.slash(server.channel, "new", game="iliad", length="quick")
    quick = days(lobby)
    await host.choose(lobby, "full")
    assert days(lobby) > 2 * quick
    refused = await host.slash(server.channel, "new", game="herald", mode="control", length="quick")
    assert "no option “length”" in refused.text


async def test_a_rematch_keeps_its_length_which_still_sets_the_defaults(server):
    host = server.person("helen")
    seated = await server.start([host], "iliad", computers=2, choices=["quick"])
    await host.resign(seated.thread)
    await host.click(seated.posts[-1], "Rematch")
    again = await server.transactions.table(server.newest)
    assert again.game.settings(again.options) == (await seated.table()).options


def test_every_lobby_has_measured_days():
    assert list(measured()) == [setup_name(ONLINE[key], *setup) for key, *setup in setups()]

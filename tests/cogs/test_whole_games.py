"""Every game from /new to its end, the full one by commands and any quick one by buttons."""

import random
import re

import pytest

from bot.messages.text import said
from games.core.chance import fingerprint
from games.core.game import QUICK
from games.registry import ONLINE
from tests.games.walking import typed_move
from tests.marks import games


async def check_the_end(seated, closed):
    first, *_, last = seated.posts
    table = await seated.table()
    assert said(table.result.summary, table.names) in last.text
    assert "Rematch" in last.labels
    key = bytes.fromhex(re.search("The key was ([0-9a-f]{64})", last.text)[1])
    assert fingerprint(key) in first.text
    assert not any(key.hex() in post.text for post in seated.posts[:-1])
    assert closed.dms == []
    assert any(f"<@{closed.id}>" in post.text for post in seated.posts)
    assert seated.server.sql("SELECT * FROM outbox") == []


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks"]))
async def test_a_whole_game_by_commands(server, game):
    people = server.people(game.seats[0])
    people[1].close_dms()
    seated = await server.start(people, game.key)
    while person := await seated.up():
        before = seated.moves
        if before == 7:
            await server.restart()
        move = typed_move(game, (await seated.scene(person)).view, random.Random(before))
        answer = await person.slash(seated.thread, f"{game.key} {move.verb}", **move.options)
        assert answer.private
        assert seated.moves == before + 1, answer.text
    await check_the_end(seated, closed=people[1])


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks", "herald"]))
async def test_a_whole_game_by_buttons(server, game):
    rng = random.Random(1)
    people = server.people(game.seats[0])
    people[1].close_dms()
    seated = await server.start(people, game.key, choices=[QUICK] if game.has_quick_version else [])
    first_post = seated.posts[0]
    while person := await seated.up():
        if seated.moves == 7:
            await server.restart()
        if person.dms and person.dms[-1].picks:
            await seated.move_by_buttons(person, rng, person.dms[-1])
        else:
            await seated.move_by_buttons(person, rng, await person.click(first_post, "Play"))
    await check_the_end(seated, closed=people[1])

"""Threads, permissions, members and servers that go away. No game is lost."""

import pytest

from bot.model.player import SeatStatus
from bot.utc import HOUR


@pytest.fixture
async def seated(server):
    return await server.start(server.people(3))


async def pass_by_dm(seated):
    await (await seated.up()).slash(None, "tricks pass", confirm=True)


async def test_a_deleted_thread_is_made_again(server, seated):
    old = seated.thread.id
    server.env.backend.delete_channel(old)
    await pass_by_dm(seated)
    assert seated.thread.id != old
    assert "passes" in seated.posts[-1].text
    assert (await (await seated.up()).slash(seated.thread, "play")).picks


async def test_a_game_whose_channel_is_deleted_goes_on_by_dm_until_it_is_moved(server, seated):
    for channel in (seated.thread, server.channel):
        server.env.backend.delete_channel(channel.id)
    await pass_by_dm(seated)
    assert all(any("channel is gone" in dm.text for dm in p.dms) for p in seated.people)
    elsewhere = server.guild.create_text_channel("refuge")
    await server.moderator().slash(elsewhere, "admin resume", reason="moved", table="1")
    assert [thread.id for thread in elsewhere.threads] == [seated.thread.id]
    assert "passes" in seated.posts[0].text


async def test_an_archived_thread_is_posted_to_and_never_edited(server, seated):
    thread = server.env.backend.get_channel(seated.thread.id)
    thread.thread_metadata.archived = True
    await server.restart()
    since = len(server.env.http_requests)
    await pass_by_dm(seated)
    assert len(seated.posts) == 2
    assert [r.method for r in server.rate_limited(since) if str(thread.id) in r.path] == ["POST"]


@pytest.mark.parametrize(("code", "cause"), [(160005, "locked"), (50013, "permission")])
async def test_a_shut_thread_is_told_once_by_dm_and_catches_up_later(server, seated, code, cause):
    path = f"/channels/{seated.thread.id}/messages"
    server.env.inject_error("POST", path, status=403, code=code, times=None)
    for _ in range(2):
        await pass_by_dm(seated)
    await server.wait(1.5)
    for person in seated.people:
        assert [cause in dm.text for dm in person.dms if "goes on here" in dm.text] == [True]
    assert sum(request.path == path for request in server.env.http_requests) == 3
    server.env.backend.faults.clear()
    await (await seated.up()).slash(seated.thread, "tricks play")
    assert len(seated.posts) == 3
    assert not (await seated.table()).delivery.trouble


async def test_a_computer_minds_the_seat_of_a_member_who_left(server, seated):
    mover = await seated.up()
    leaver = seated.people[(seated.people.index(mover) + 1) % 3]
    server.guild.remove_member(leaver.member)
    leaver.close_dms(50278)
    await pass_by_dm(seated)
    assert (await seated.player(leaver)).status is SeatStatus.MINDED
    assert await seated.up() not in (None, leaver)


async def test_games_rest_while_the_bot_is_out_of_the_server(server, seated):
    person = await seated.up()
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle()
    await server.wait(50)
    assert "until I am back" in (await person.slash(None, "tricks pass", confirm=True)).text
    await server.restart()
    assert (await seated.player(person)).clock.deadline == server.now + 48 * HOUR
    assert "game goes on" in seated.posts[-1].text

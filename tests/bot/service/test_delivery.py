import asyncio
import random
from contextlib import AsyncExitStack

import pytest

from bot.messages.post import thread_name
from bot.service.delivery.slots import FOR_ONE_SERVER, IN_ALL, Slots


def sends(server, channel, since=0):
    path = f"/channels/{channel.id}/messages"
    return [r for r in server.env.http_requests[since:] if (r.method, r.path) == ("POST", path)]


@pytest.mark.parametrize("code", [50007, 50278, 50001])
async def test_a_closed_dm_is_tried_once_and_its_owner_is_pinged_instead(server, code):
    people = server.people(3)
    for person in people:
        person.close_dms(code)
    seated = await server.start(people)
    rng = random.Random(1)
    for _ in range(3):
        person = await seated.up()
        assert sends(server, seated.thread)[-1].json["allowed_mentions"]["users"] == [person.id]
        since = len(server.env.http_requests)
        await seated.move_by_buttons(person, rng)
        assert all(str(seated.thread.id) in each.path for each in server.rate_limited(since))
    # Each was tried as they joined, and at the start.
    assert [len(sends(server, p.member.user.dm_channel)) for p in people] == [2, 2, 2]
    assert all(len(post.pictures) <= 1 and not post.picks for post in seated.posts)


async def test_posts_wait_out_a_fault_and_a_restart_in_order_with_the_same_nonce(server):
    seated = await server.start(server.people(3))
    server.env.inject_error("POST", f"/channels/{seated.thread.id}/messages", status=503)
    since, movers = len(server.env.http_requests), []
    for _ in range(2):
        movers.append(await seated.up())
        await movers[-1].slash(seated.thread, "tricks pass", confirm=True)
    assert len(seated.posts) == 1
    assert (await seated.up()).dms[-1].picks
    await server.restart()
    await server.env.advance_time(60)
    assert [post.text.split()[0] for post in seated.posts[1:]] == [f"**{p}**" for p in movers]
    failed, retried, following = (
        send.json["nonce"] for send in sends(server, seated.thread, since)
    )
    assert failed == retried != following


async def test_a_failing_table_delays_no_other(server):
    (helen,) = server.people(1)
    broken, sound = [await server.start([helen], computers=2) for _ in range(2)]
    path = f"/channels/{broken.thread.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50013, times=None)
    since = len(server.env.http_requests)
    for seated in (broken, sound):
        await helen.slash(seated.thread, "tricks pass", confirm=True)
    await server.env.advance_time(600)
    assert len(sound.posts) == 2
    assert len(sends(server, broken.thread, since)) == 1


async def test_a_thread_that_was_made_but_never_confirmed_is_used(server):
    people = server.people(3)
    lobby = await server.lobby(people)
    thread = server.env.backend.create_thread(
        server.channel.id, "Iliad", server.env.bot.user.id, message_id=lobby.message.id
    )
    server.env.inject_error("POST", "/channels/*/threads", status=400, code=160004)
    await people[0].click(lobby, "Start")
    assert len(sends(server, thread)) == 1


async def test_a_post_that_automod_refuses_goes_out_without_names(server):
    seated = await server.start(server.people(3))
    server.env.inject_error(
        "POST", f"/channels/{seated.thread.id}/messages", status=400, code=200000
    )
    person = await seated.up()
    await person.slash(seated.thread, "tricks pass", confirm=True)
    assert "Player " in seated.posts[1].text
    assert str(person) not in seated.posts[1].text


async def test_a_computers_turn_that_downtime_interrupted_is_taken_at_the_start(
    server, monkeypatch
):
    (helen,) = server.people(1)
    seated = await server.start([helen], computers=2)
    with monkeypatch.context() as patch:
        patch.setattr(server.env.bot.service._computers, "start", lambda table_id: None)
        await helen.slash(seated.thread, "tricks pass", confirm=True)
    assert await seated.up() is None
    await server.restart()
    assert await seated.up() is helen


async def test_long_names_fit_a_threads_name(server):
    people = [server.person(f"user{n}", nick=str(n) * 32) for n in range(5)]
    seated = await server.start(people)
    assert len(thread_name(await seated.table())) == 100


async def test_one_servers_letters_leave_slots_for_the_others():
    slots = Slots()
    async with AsyncExitStack() as held:
        for _ in range(FOR_ONE_SERVER):
            await held.enter_async_context(slots.one_for(1))
        waiting = [
            asyncio.create_task(held.enter_async_context(slots.one_for(1))) for _ in range(IN_ALL)
        ]
        await asyncio.sleep(0)
        async with asyncio.timeout(5), slots.one_for(2):
            assert not any(task.done() for task in waiting)
        for task in waiting:
            task.cancel()

"""Discord's errors, each taken by its code."""

import random
from unittest.mock import patch

import pytest

from tests.cogs.refereed import GUEST, battle, tap


def fail(server, path, code, status=403, method="POST", times=None):
    server.env.inject_error(method, path, status=status, code=code, times=times)


def tries(server, suffix):
    return sum(request.path.endswith(suffix) for request in server.env.http_requests)


def pings(seated, person):
    return sum(post.pings(person) for post in seated.posts)


async def resign(seated):
    person = seated.people[0]
    await tap(person, await person.slash(None, "resign"), "Resign")


async def test_a_dm_that_cannot_be_opened_is_tried_once_and_its_owner_is_pinged(server):
    fail(server, "/users/@me/channels", 50007, status=400)
    seated = await server.start(server.people(2))
    await server.wait(3)
    assert tries(server, "/@me/channels") == 2  # As each joined.
    assert pings(seated, await seated.up()) == 1


async def test_a_refusal_that_is_not_about_the_person_is_logged_and_tried_again(server, caplog):
    people, code = server.people(2), 40333
    for person in people:
        person.close_dms(code)
    seated = await server.start(people)
    first = await seated.up()
    assert (pings(seated, first), str(code) in caplog.text) == (1, True)
    while await seated.up() is first:
        await seated.move_as_easy(first, random.Random(1))
    second = await seated.up()
    assert pings(seated, second) == 1
    server.env.backend.faults.clear()
    await server.wait(4)
    assert second.dms[-1].picks
    assert server.sql("SELECT dms_closed FROM people") == [(0,), (0,)]


async def test_without_a_thread_everyone_is_told_and_no_clock_runs(server):
    fail(server, "/channels/*/threads", 160006, status=400)
    seated = await server.start(server.people(2))
    assert "will not make its thread" in seated.lobby.text
    assert all(any("will not make its thread" in dm.text for dm in p.dms) for p in seated.people)
    await server.wait(5)
    server.env.backend.faults.clear()
    assert (await seated.player(await seated.up())).clock.left == 48 * 3600
    await server.wait(3)
    assert (await seated.player(await seated.up())).clock.deadline == server.now + 47 * 3600
    assert len(seated.posts) == 1
    assert "⚠️" not in seated.lobby.text


@pytest.mark.parametrize("code", [20031, 200001])
async def test_a_thread_whose_name_is_refused_is_made_without_the_players_names(server, code):
    fail(server, "/channels/*/threads", code, status=400, times=1)
    assert (await server.start(server.people(2))).thread.name == "Tricks #1"


async def test_where_uploads_are_limited_pictures_give_way_to_words(server):
    seated = await server.start(server.people(3))
    alt = seated.posts[0].pictures[0]
    fail(server, f"/channels/{seated.thread.id}/messages", 400001, times=1)
    for method in ("PATCH", "POST"):
        fail(server, "/webhooks/*", 400001, method=method, times=1)
    panel = await (await seated.up()).slash(seated.thread, "tricks pass", confirm=True)
    for shown in (seated.posts[1], panel):
        assert (shown.pictures, alt[:8] in shown.text) == ([], True)
    assert not (await seated.table()).delivery.trouble


async def test_automod_gets_a_post_without_guests_names_and_notes_or_else_an_apology(server):
    server.expects_faults = True
    keeper, *players = server.people(3)
    seated = await battle(server, keeper, players, [GUEST])
    gift = {"what": "give", "player": GUEST, "amount": "50", "reason": "Rude words"}
    for times, expected in [(1, "Guest 1"), (2, "went wrong")]:
        fail(server, f"/channels/{seated.thread.id}/messages", 200000, status=400, times=times)
        await keeper.slash(seated.thread, "tabletop correct", **gift)
        record, _board = seated.posts[-2:]
        assert (expected in record.text, "Rude" in record.text) == (True, False)


async def test_a_thread_deleted_just_before_the_end_is_made_again_for_the_last_post(server):
    seated = await server.start(server.people(2))
    server.env.backend.delete_channel(seated.thread.id)
    await resign(seated)
    assert (await seated.table()).key.hex() in seated.posts[-1].text


@pytest.mark.parametrize("loss", ["forbidden", "forbidden after a fault", "channel deleted"])
@pytest.mark.thorough
async def test_a_last_post_that_cannot_be_posted_goes_by_dm_and_is_given_up(server, loss):
    seated = await server.start(server.people(2))
    if loss.startswith("forbidden"):
        if loss != "forbidden":
            fail(server, f"/channels/{seated.thread.id}/messages", 0, status=503, times=1)
        fail(server, f"/channels/{seated.thread.id}/messages", 50013)
    else:
        for channel in (seated.thread, server.channel):
            server.env.backend.delete_channel(channel.id)
    await resign(seated)
    await server.wait(4 * 24)
    key = (await seated.table()).key.hex()
    assert [sum(key in dm.text for dm in person.dms) for person in seated.people] == [1, 1]
    assert server.sql("SELECT * FROM outbox") == []


async def test_a_finished_games_thread_is_archived_a_day_later_and_once(server):
    seated = await server.start(server.people(2))
    thread = server.env.backend.get_channel(seated.thread.id)
    await resign(seated)
    await server.wait(23)
    assert not thread.thread_metadata.archived
    await server.wait(2)
    assert thread.thread_metadata.archived
    assert (await seated.table()).alarm is None


async def test_a_lobby_whose_answer_comes_too_late_is_posted_instead(server):
    helen = server.person("helen")
    fail(server, "/interactions/*", 10062, status=404)
    await helen.member.slash(server.channel, "new", game="deu")
    server.env.backend.faults.clear()
    (lobby,) = (shown for shown in server.messages(server.channel) if shown.labels)
    assert "Join" in lobby.labels
    await server.wait(1)
    assert sum(bool(shown.labels) for shown in server.messages(server.channel)) == 1


async def test_so_is_one_whose_answer_a_crash_cut_off(server):
    server.expects_faults = True
    with patch("bot.handlers.context.Context.post", side_effect=SystemError):
        await server.person("helen").slash(server.channel, "new", game="deu")
    await server.restart()
    await server.wait(0.1)
    assert "Join" in server.messages(server.channel)[-1].labels


async def test_games_go_on_when_the_commands_cannot_be_synced(server, caplog):
    seated = await server.start(server.people(3))
    fail(server, "/applications/*/commands", 30034, status=400, method="PUT", times=1)
    before = tries(server, "/commands")
    await server.restart()
    assert "has not taken the slash commands" in caplog.text
    assert (await (await seated.up()).slash(seated.thread, "play")).picks
    await server.wait(1)
    assert tries(server, "/commands") == before + 2


async def test_new_notices_commands_that_were_installed_without_the_bot(server):
    helen = server.person("helen")
    server.env.backend.emit("GUILD_DELETE", {"id": str(server.guild.id)})
    await server.env.settle()
    answer = await helen.slash(server.channel, "new", game="deu")
    assert (answer.private, answer.labels, server.newest) == (True, ["Add Polemos"], None)


async def test_clocks_stay_stopped_until_the_thread_has_really_been_posted_to(server):
    seated = await server.start(server.people(2), choices=["12"])
    late = await seated.up()
    (rival,) = set(seated.people) - {late}
    await server.wait(11)
    fail(server, f"/channels/{seated.thread.id}/messages", 160005)
    await server.wait(30)
    assert seated.moves == 0
    assert sum("cannot post" in dm.text for dm in rival.dms) == 1
    await rival.click(next(dm for dm in rival.dms if "Give a day" in dm.labels), "Give a day")
    server.env.backend.faults.clear()
    await server.wait(15)
    assert (await seated.player(late)).clock.deadline > server.now
    assert not late.dms[-1].message.flags.silent


async def test_no_clock_runs_while_every_message_fails(server):
    seated = await server.start(server.people(3))
    fail(server, "/channels/*/messages", 0, status=503)
    await (await seated.up()).slash(seated.thread, "tricks pass", confirm=True)
    await server.wait(3)
    clock = (await seated.player(await seated.up())).clock
    assert (clock.deadline, clock.budget > 47.8 * 3600) == (None, True)


async def test_someone_whose_dms_keep_failing_is_pinged_once(server):
    fail(server, "/users/@me/channels", 40003, status=400)
    seated = await server.start(server.people(2))
    await server.wait(5)
    assert pings(seated, await seated.up()) == 1


async def test_a_lobby_that_is_deleted_each_time_does_not_flood_the_channel(server):
    fail(server, "/channels/*/threads", 10008, status=404)
    seated = await server.start(server.people(2))
    assert tries(server, "/threads") == 2
    assert (await seated.player(await seated.up())).clock.deadline is None

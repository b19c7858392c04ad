"""Posting a finished game's animation to its thread, and a moderator's replays."""

import pytest

from bot.messages import replays
from bot.messages.ids import Press, Route
from tests.cogs.duels import beats, rated_game

POST = "Post to the thread"


@pytest.fixture
async def finished(server):
    return await beats(server, *server.people(2))


def animations(seated):
    return [post for post in seated.posts if "from start to end" in post.text]


async def own_animation(person, seated):
    return await person.click(await person.slash(seated.thread, "replay"), "Animation")


async def post_from_dms(person, seated):
    shown = await person.slash(None, "help")
    return (await person.press(shown, Press(Route.POST_ANIMATION, seated.id))).text


def thread_state(server, seated):
    return server.env.backend.get_thread(seated.thread.id).thread_metadata


async def test_a_player_posts_the_spectators_animation_once_and_in_silence(
    server, finished, monkeypatch
):
    helen, paris = finished.people
    homer = server.person("homer")
    watched = await own_animation(homer, finished)
    assert POST not in watched.labels
    refusal = await homer.press(watched, Press(Route.POST_ANIMATION, finished.id))
    assert "Only someone who played" in refusal.text
    hers, his = await own_animation(helen, finished), await own_animation(paris, finished)
    drawn, draw = [], replays.board_picture
    monkeypatch.setattr(replays, "board_picture", lambda s: drawn.append(s.view.seat) or draw(s))
    assert "on its way" in (await helen.click(hers, POST)).text
    assert set(drawn) == {None}
    await server.restart()
    assert "posted already" in (await paris.click(his, POST)).text
    assert POST not in (await own_animation(paris, finished)).labels
    (post,) = animations(finished)
    assert (post.rang, post.message.attachments[0].filename) == (False, "picture-1.gif")


async def test_hands_too_long_for_a_phone_are_shown_one_at_a_time(server):
    helen, paris = people = server.people(2)
    seated, solon = await server.start(people, "herald", 3), server.moderator()
    await solon.slash(seated.thread, "admin end", reason="x")
    names = (await seated.table()).names

    def hands_in(shown):
        return [name for name in names if f"**{name}** · Stores" in shown.text]

    assert hands_in(await solon.slash(seated.thread, "replay")) == [names[0]]
    assert hands_in(await paris.slash(seated.thread, "replay")) == ["paris"]
    replay = await helen.slash(seated.thread, "replay")
    assert hands_in(replay) == ["helen"]
    replay = await helen.choose(replay, "3")
    assert hands_in(replay) == [names[3]]
    assert hands_in(await helen.click(replay, "Last")) == [names[3]]


@pytest.mark.thorough
async def test_a_running_game_has_no_animation_to_post(server):
    seated = await rated_game(server, server.people(2))
    assert "once it is over" in await post_from_dms(seated.people[0], seated)


@pytest.mark.thorough
async def test_a_refusal_does_not_use_up_the_one_post(server, finished):
    helen, paris = finished.people
    helen.time_out(hours=1)
    assert "may not write" in await post_from_dms(helen, finished)
    await server.moderator().slash(server.channel, "admin ban", player=paris.member, reason="x")
    assert "banned" in await post_from_dms(paris, finished)
    await server.wait(2)
    thread_state(server, finished).locked = True
    assert "is locked" in await post_from_dms(helen, finished)
    thread_state(server, finished).locked = False
    assert animations(finished) == []
    await post_from_dms(helen, finished)
    assert len(animations(finished)) == 1


@pytest.mark.thorough
async def test_an_archived_thread_gets_the_animation_and_is_archived_again(server, finished):
    await server.wait(25)
    since = len(server.env.http_requests)
    assert thread_state(server, finished).archived
    await post_from_dms(finished.people[0], finished)
    await server.wait(1)
    assert len(animations(finished)) == 1
    # Discord reopens a thread for a new message and simcord does not, so the bot only asks.
    *_, posting, asking = server.rate_limited(since)
    assert (posting.method, asking.path) == ("POST", f"/channels/{finished.thread.id}")


@pytest.mark.thorough
async def test_a_deleted_thread_is_not_made_again_for_an_animation(server, finished):
    server.env.backend.delete_channel(finished.thread.id)
    await server.env.settle()
    assert "thread is gone" in await post_from_dms(finished.people[0], finished)
    assert list(server.channel.threads) == []


@pytest.mark.thorough
async def test_an_animation_that_discord_did_not_take_is_posted_after_a_restart(server, finished):
    path = f"/channels/{finished.thread.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    await post_from_dms(finished.people[0], finished)
    assert "posted already" in await post_from_dms(finished.people[1], finished)
    await server.restart(down_for=60, meanwhile=server.env.backend.faults.clear)
    await server.wait(0.1)
    assert len(animations(finished)) == 1


async def test_a_moderator_replays_by_number_only_finished_games_that_they_can_see(
    server, finished
):
    solon, people = server.moderator(), finished.people
    hidden = await beats(server, *people, await server.hidden_channel("citadel", but_from=people))
    running, foreign = await rated_game(server, people), await beats(server, *people)
    server.sql("UPDATE tables SET guild_id = 5 WHERE id = ?", foreign.id)

    async def replay(person, seated):
        return await person.slash(server.channel, "replay", table=f"#{seated.id}")

    assert "Export" in (await replay(solon, finished)).labels
    for person, seated in [
        *((solon, each) for each in (hidden, running, foreign)),
        (server.person("homer"), finished),
    ]:
        assert "no such game" in (await replay(person, seated)).text
    offered = await solon.complete(server.channel, "replay", "table", "helen")
    assert [choice["value"] for choice in offered] == [str(finished.id)]

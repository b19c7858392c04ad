"""A champion is mentioned in one post, and rung once."""

import json

import pytest

from tests.cogs.exports import attached
from tests.cogs.seasons import Club


@pytest.fixture
async def club(server):
    """The first two have each beaten the third, and their own game decides the league."""
    club = Club(server, 3)
    await club.start("tricks")
    for person in club.people[:2]:
        await club.beats(person, club.people[2])
    return club


def crownings(server):
    return [post for post in server.messages(server.channel) if "Next season" in post.labels]


def sends(server):
    """Every attempt to post a champion."""
    posts = (r.json for r in server.env.http_requests if r.method == "POST" and r.json)
    return [body for body in posts if "nextseason" in json.dumps(body)]


def mentioned(body):
    allowed = body["allowed_mentions"]
    assert (allowed["parse"], allowed.get("roles", [])) == ([], [])
    return [int(user_id) for user_id in allowed.get("users", [])]


def rung_of_the_league(person):
    return [dm.lead for dm in person.dms if dm.rang and "league" in dm.lead]


async def test_the_champion_alone_is_mentioned_hears_once_and_has_the_title(server, club):
    first, second, third = club.people
    second.rename(f"<@{third.id}> @everyone")
    await club.beats(first, second)
    await server.restart()
    await server.wait(1)
    (post,) = crownings(server)
    assert f"**player0** is the champion.\nCongratulations, <@{first.id}>!" in post.text
    assert ([*map(mentioned, sends(server))], post.rang) == ([[first.id]], False)
    assert [*map(rung_of_the_league, club.people)] == [["You have won Tricks league #1"], [], []]
    shown = await third.slash(server.channel, "stats", player=first.member)
    assert "🏆 Champion of **Winter**" in shown.text
    assert "Champion" not in (await second.slash(None, "stats")).text
    export = await attached(await first.click(await first.slash(None, "privacy"), "Export"))
    assert [league["champion"] for league in json.loads(export)["leagues"]] == [1]
    await first.delete_data()
    assert "Champion" not in (await first.slash(None, "stats")).text
    assert ("player0" in club.post.words, len(crownings(server))) == (False, 1)


@pytest.mark.thorough
async def test_a_title_is_hidden_with_its_leagues_channel_from_all_but_its_entrants(server, club):
    first, second, _ = club.people
    await club.beats(first, second)
    server.sql("UPDATE leagues SET channel_id = ?", (await server.hidden_channel("citadel")).id)
    for viewer, sees in [(second, True), (server.person("homer"), False)]:
        shown = await viewer.slash(server.channel, "stats", player=first.member)
        assert ("Winter" in shown.text) == sees


@pytest.mark.thorough
async def test_a_failed_post_and_dm_go_out_once_after_a_restart_with_the_same_nonce(server, club):
    first, second, _ = club.people
    server.expects_faults = True  # A league's failed post is logged as one.
    for channel in (server.channel, first.member.user.dm_channel):
        server.env.inject_error("POST", f"/channels/{channel.id}/messages", status=503, times=None)
    await club.beats(first, second)
    assert (crownings(server), rung_of_the_league(first)) == ([], [])
    await server.restart(down_for=60, meanwhile=server.env.backend.faults.clear)
    await server.wait(1)
    assert (len(crownings(server)), len(rung_of_the_league(first))) == (1, 1)
    assert len(sends(server)) > 1 == len({body["nonce"] for body in sends(server)})


@pytest.mark.thorough
async def test_a_post_that_went_out_unrecorded_is_repeated_only_with_its_nonce(server, club):
    first, second, _ = club.people
    await club.beats(first, second)
    forget = (
        "UPDATE leagues SET due = 0, posted = json_remove(posted, '$.champions', '$.crownings')"
    )
    await server.restart(meanwhile=lambda: server.sql(forget))
    await server.wait(0.1)
    before, after = (body["nonce"] for body in sends(server))
    assert (before, len(rung_of_the_league(first))) == (after, 1)


@pytest.mark.thorough
async def test_a_champion_whose_dms_are_closed_is_rung_once_in_the_channel(server, club):
    first, second, _ = club.people
    first.close_dms()
    await club.beats(first, second)
    await server.restart()
    rung = [post.lead for post in server.messages(server.channel) if post.rang]
    assert rung == [f"<@{first.id}> You have won Tricks league #1"]


@pytest.mark.thorough
async def test_each_ruling_that_moves_the_title_has_its_own_post(server, club):
    first, second, _ = club.people
    thread = server.thread_of(await club.beats(first, second))
    for winner in (second, first, second):
        await club.moderator.slash(thread, "admin correct", winner=winner.member, reason="x")
    assert "Champion" not in (await first.slash(None, "stats")).text
    await club.moderator.slash(thread, "admin void", reason="x")
    assert "share the title" in crownings(server)[-1].text
    assert [*map(mentioned, sends(server))] == [[p.id] for p in (first, second) * 2 + (first,)]
    assert len({body["nonce"] for body in sends(server)}) == 5
    won, lost = "You have won Tricks league #1", "You have lost the title of Tricks league #1"
    shared = "You share the title of Tricks league #1"
    assert rung_of_the_league(first) == [won, lost, won, lost, shared]
    assert rung_of_the_league(second) == [won, lost, won]


@pytest.mark.thorough
async def test_those_who_share_a_title_are_all_mentioned_and_told_so(server, club):
    await club.moderator.click(await club.moderates("league end"), "End it")
    champions = club.people[:2]
    assert sorted(mentioned(*sends(server))) == [person.id for person in champions]
    for person in champions:
        assert f"<@{person.id}>" in crownings(server)[0].text
        assert rung_of_the_league(person) == ["You share the title of Tricks league #1"]


@pytest.mark.thorough
async def test_if_automod_refuses_the_mentions_the_champion_is_still_posted(server, club):
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=400, code=200000, times=1)
    await club.beats(*club.people[:2])
    (post,) = crownings(server)
    assert ("is the champion" in post.text, "<@" in post.text) == (True, False)

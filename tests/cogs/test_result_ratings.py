"""What a result says of ratings: the new one with its change, or why there is none."""

import re

import pytest

from tests.bot.cli.kit import polemos, restore_from
from tests.cogs.duels import beats, rated_game
from tests.cogs.refereed import tabletop_lobby

# What openskill's Plackett-Luce model gives two newcomers.
FIRST_WIN, FIRST_LOSS = "1083 (+83)", "956 (−44)"


def result(seated):
    return next(post for post in reversed(seated.posts) if "The key was" in post.text).text


async def on_the_ladder(server, reader):
    ladder = (await reader.slash(server.channel, "ladder", game="tricks")).text
    return {name: int(points) for name, points in re.findall(r"\*\*(\w+)\*\* (\d+)", ladder)}


async def replace(moderator, seated, person, **options):
    options |= {"player": person.member, "reason": "x"}
    await moderator.slash(seated.thread, "admin replace", **options)


async def volunteer(person, seated, leaver):
    label = f"Play for {leaver}"
    await person.click(next(post for post in seated.posts if label in post.labels), label)


async def test_each_player_is_told_the_rating_that_the_ladder_then_has(server):
    helen, paris = server.people(2)
    first = await beats(server, helen, paris)
    assert f"Your rating: **{FIRST_WIN}**, provisional" in helen.panel(first).text
    assert helen.panel(first).rang
    assert f"Your rating: **{FIRST_LOSS}**" in (await paris.slash(first.thread, "play")).text
    assert f"New ratings:\n**helen** {FIRST_WIN}\n**paris** {FIRST_LOSS}" in result(first)
    second = await beats(server, paris, helen)
    now = await on_the_ladder(server, helen)
    assert f"**paris** {now['paris']} (+{now['paris'] - 956})" in result(second)
    assert f"**helen** {now['helen']} (−{1083 - now['helen']})" in result(second)
    assert FIRST_WIN in (await helen.slash(first.thread, "play")).text
    assert "rating" not in (await server.person("homer").slash(first.thread, "play")).text


@pytest.mark.thorough
async def test_a_result_that_waits_out_a_restart_has_its_ratings_and_rings_once(server):
    helen, paris = people = server.people(2)
    seated = await rated_game(server, people)
    path = f"/channels/{helen.member.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    await paris.resign(seated.thread)
    await server.restart(down_for=60, meanwhile=server.env.backend.faults.clear)
    await server.wait(0.1)
    (told,) = [dm for dm in helen.dms if "Your rating" in dm.text]
    assert (FIRST_WIN in told.text, told.rang) == (True, True)


async def test_a_ruling_and_a_void_say_the_ratings_again_in_silence(server):
    helen, paris = server.people(2)
    seated, solon = await beats(server, helen, paris), server.moderator()
    dms = len(helen.dms)
    await solon.slash(seated.thread, "admin correct", winner=paris.member, reason="x")
    assert f"**helen** {FIRST_LOSS}\n**paris** {FIRST_WIN}" in seated.posts[-1].text
    assert FIRST_LOSS in helen.panel(seated).text
    await solon.slash(seated.thread, "admin void", reason="x")
    for shown in (seated.posts[-1], helen.panel(seated), paris.panel(seated)):
        assert "Not rated: a moderator has voided it." in shown.text
        assert "You have won" not in shown.text
    assert (len(helen.dms), seated.posts[-1].rang) == (dms, False)


async def with_a_computer(server, helen, paris, solon):
    seated = await server.start([helen, paris], computers=1)
    await solon.slash(seated.thread, "admin end", winner=helen.member, reason="x")
    return seated


async def with_a_referee(server, helen, paris, solon):
    lobby = await tabletop_lobby(server, helen, [paris], ["Cassandra", "Priam"])
    seated = await server.begin(lobby, [helen, paris])
    await solon.slash(seated.thread, "admin end", reason="x")
    return seated


async def restored(server, helen, paris, _solon):
    seated, copy = await rated_game(server, [helen, paris]), server.database.with_name("copy.db")
    assert polemos("backup", copy).exit_code == 0
    await server.restart(meanwhile=lambda: restore_from(copy))
    await paris.resign(seated.thread)
    return seated


async def stopped_and_then_corrected(server, helen, paris, solon):
    seated = await rated_game(server, [helen, paris])
    await solon.slash(seated.thread, "admin end", reason="x")
    await solon.slash(seated.thread, "admin correct", winner=helen.member, reason="x")
    return seated


async def given_up_to_a_computer(server, helen, paris, solon):
    seated = await rated_game(server, [helen, paris])
    await replace(solon, seated, paris)
    await helen.resign(seated.thread)
    return seated


async def decided_at_once(server, helen, paris, solon):
    seated = await server.start([helen, paris])
    await solon.slash(seated.thread, "admin end", winner=helen.member, reason="x")
    return seated


@pytest.mark.parametrize(
    ("way", "reason"),
    [
        (with_a_computer, "it began with a computer in a seat"),
        pytest.param(with_a_referee, "it had a referee", marks=pytest.mark.thorough),
        pytest.param(restored, "it was restored from a backup", marks=pytest.mark.thorough),
        pytest.param(
            stopped_and_then_corrected, "it was stopped with no winner", marks=pytest.mark.thorough
        ),
        pytest.param(
            given_up_to_a_computer, "it was given up to a computer", marks=pytest.mark.thorough
        ),
        pytest.param(
            decided_at_once,
            "a moderator ended it before everyone had had two turns",
            marks=pytest.mark.thorough,
        ),
    ],
)
async def test_a_game_that_is_rated_for_nobody_says_why(server, way, reason):
    helen, paris = server.people(2)
    seated = await way(server, helen, paris, server.moderator())
    assert f"Not rated: {reason}." in result(seated)
    assert f"Not rated: {reason}." in (await helen.slash(seated.thread, "play")).text
    assert await on_the_ladder(server, helen) == {}


async def test_an_early_resignation_is_rated_only_for_whoever_resigns(server):
    helen, paris = people = server.people(2)
    seated = await server.start(people)
    await paris.resign(seated.thread)
    reason = "someone dropped out before everyone had had two turns"
    assert f"Not rated for you: {reason}." in helen.panel(seated).text
    assert f":\n**paris** {FIRST_LOSS}\n-# Not rated for helen: {reason}." in result(seated)


@pytest.mark.thorough
async def test_a_leaver_is_told_their_loss_and_their_substitute_why_they_have_none(server):
    helen, paris, hector = server.people(3)
    seated = await rated_game(server, [helen, paris])
    await replace(server.moderator(), seated, paris)
    await volunteer(hector, seated, paris)
    await hector.resign(seated.thread)
    assert FIRST_LOSS in paris.panel(seated).text
    assert "Not rated for hector: a substitute is rated only for a win." in result(seated)


@pytest.mark.thorough
async def test_a_moderator_who_removes_a_rival_and_wins_leaves_nobody_rated(server):
    (paris, hector), solon, draco = server.people(2), server.moderator(), server.moderator("draco")
    seated = await rated_game(server, [solon, paris])
    await replace(draco, seated, paris)
    await volunteer(hector, seated, paris)
    await replace(solon, seated, hector, confirm=True)
    await draco.slash(seated.thread, "admin end", winner=solon.member, reason="x")
    for person in (solon, hector):
        assert "for you: a moderator who played in it removed a rival" in person.panel(seated).text
    assert "for you: no rival's result counts" in paris.panel(seated).text
    assert await on_the_ladder(server, solon) == {}


@pytest.mark.thorough
async def test_someone_who_has_deleted_their_data_is_not_in_the_ratings_of_a_result(server):
    helen, paris = people = server.people(2)
    seated = await rated_game(server, people)
    await paris.delete_data()
    await server.moderator().slash(seated.thread, "admin end", winner=helen.member, reason="x")
    assert f"New ratings:\n**helen** {FIRST_WIN}\n" in result(seated)
    assert "paris" not in result(seated)

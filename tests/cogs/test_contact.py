"""Blocks, mutes, invitations, and people who may not write in the server."""

import json

import discord
import pytest

from bot.play.contact import MOST_INVITATIONS, MOST_RECALLS
from tests.cogs.dealing import offer_in, options, seat_three
from tests.cogs.exports import attached
from tests.cogs.refereed import rings, tabletop_lobby, tap
from tests.cogs.seasons import Club
from tests.cogs.specimens import World, all_specimens


def pings(server, person):
    """How many posts have notified them."""
    posts = (r.json for r in server.env.http_requests if r.path.endswith("/messages") and r.json)
    return sum(f"<@{person.id}>" in (post.get("content") or "") for post in posts)


async def challenge(server, host, guest):
    return await host.slash(server.channel, "challenge", game="tricks", player=guest.member)


async def export(person):
    shown = await tap(person, await person.slash(None, "privacy"), "Export")
    return json.loads(await attached(shown))


async def test_a_declined_invitation_is_not_repeated_that_day(server):
    helen, paris = server.people(2)
    await challenge(server, paris, helen)
    await helen.click(server.messages(server.channel)[-1], "Decline")
    again = await paris.slash(server.channel, "invite", player=helen.member)
    await paris.delete_data()
    for refused in (again, await challenge(server, paris, helen)):
        assert "I cannot invite helen for you today" in refused.text
    assert pings(server, helen) == 1
    await server.wait(24.1)
    await challenge(server, paris, helen)
    assert pings(server, helen) == 2


async def test_invitations_that_are_ignored_run_out_and_accepted_ones_do_not(server):
    helen, paris, hector = server.people(3)
    for _ in range(MOST_INVITATIONS + 1):
        await challenge(server, paris, helen)
        await hector.click(await challenge(server, paris, hector), "Join")
    assert (pings(server, helen), pings(server, hector)) == (MOST_INVITATIONS, MOST_INVITATIONS + 1)


async def test_a_blocked_person_cannot_invite_or_join_and_is_not_told_why(server):
    helen, paris = server.people(2)
    played = await server.start([paris, helen])
    await paris.resign(played.thread)
    await helen.slash(server.channel, "block", player=paris.member)
    dms = len(helen.dms)
    answers = [
        await challenge(server, paris, helen),
        await paris.click(await server.lobby([helen]), "Join"),
    ]
    assert all("⚠️" in each.text and "block" not in each.text for each in answers)
    await paris.click(played.posts[-1], "Rematch")
    assert (pings(server, helen), len(helen.dms)) == (0, dms)
    assert "You have blocked paris" in (await challenge(server, helen, paris)).text
    await helen.slash(server.channel, "unblock", player=paris.member)
    await challenge(server, paris, helen)
    assert pings(server, helen) == 1


async def test_a_block_stops_a_referees_and_a_moderators_invitations_too(server):
    helen, paris, hector, hecuba = server.people(4)
    solon = server.moderator()
    people = [paris, hector, hecuba]
    room = await server.begin(await tabletop_lobby(server, paris, people[1:], ["Dido"]), people)
    seated = await server.start([hector, hecuba])
    for pest in (paris, solon):
        await helen.slash(server.channel, "block", player=pest.member)
    replacing = {"player": hector.member, "substitute": helen.member, "reason": "x"}
    answers = [
        await paris.slash(room.thread, "invite", player=helen.member, seat="Dido"),
        await solon.slash(server.channel, "admin match", game="tricks", player_1=helen.member),
        await solon.slash(seated.thread, "admin replace", **replacing),
    ]
    assert ["cannot invite helen" in each.text for each in answers] == [True] * 3


async def test_a_block_declines_offers_and_stops_whispers_and_nudges(server):
    seated, helen, paris, hector = await seat_three(server)
    await paris.slash(None, "deal offer", to="helen", give="50")
    await helen.slash(server.channel, "block", player=paris.member)
    assert "helen** declined" in offer_in(paris).text
    dms = len(helen.dms)
    answers = [
        await paris.slash(None, "deal offer", to="helen", give="50"),
        await paris.slash(None, "whisper", to="helen", text="Hello"),
        await paris.click(await tap(paris, paris.panel(seated), "More"), "Nudge"),
    ]
    assert all("⚠️" in each.text and "block" not in each.text for each in answers)
    assert len(helen.dms) == dms
    assert "nudged" in (await tap(hector, hector.panel(seated), "More", "Nudge")).text


async def test_a_block_outlives_its_subjects_deletion_and_is_not_in_their_export(server):
    helen, paris = server.people(2)
    await helen.slash(server.channel, "block", player=paris.member)
    assert not any((await export(paris)).values())
    assert (await export(helen))["blocks"] == [{"blocked_id": paris.id}]
    await paris.delete_data()
    assert "cannot invite" in (await challenge(server, paris, helen)).text
    assert f"<@{paris.id}>" in (await helen.slash(None, "block")).text
    await helen.delete_data()
    assert server.sql("SELECT * FROM blocks") == []


async def test_league_games_happen_whoever_has_blocked_whom(server):
    club = Club(server, 3)
    first, second, _ = club.people
    await first.slash(server.channel, "block", player=second.member)
    await club.start("tricks")
    assert await club.games_of(first, second)


async def test_a_mute_follows_its_two_people_and_no_substitute_inherits_it(server):
    seated, helen, paris, hector = await seat_three(server)
    muted = await helen.slash(None, "deal mute", player="paris")
    assert "muted **paris**. You get no offers or whispers from them in any game." in muted.text
    await paris.slash(None, "deal mute", player="hector")
    stale = await hector.slash(seated.thread, "deal list")
    await paris.resign(seated.thread)
    heir = server.person("patroclus")
    await heir.click(await heir.slash(seated.thread, "play"), "Play for Circe")
    await hector.choose(stale, options(stale, "Mute")[1]["value"])
    await hector.click(stale, "Mute them")
    for author, reader in [(heir, helen), (hector, heir), (heir, hector)]:
        await author.slash(seated.thread, "whisper", to=str(reader), text="Welcome")
        assert "Welcome" in reader.dms[-1].text
    later = await server.start([helen, paris, hector], "triumph")
    refused = await paris.slash(later.thread, "whisper", to="helen", text="Again")
    assert "not taking whispers" in refused.text
    await helen.slash(later.thread, "deal mute", player="paris", muted=False)
    await paris.slash(later.thread, "whisper", to="helen", text="Again")
    assert "Again" in helen.dms[-1].text


def silence(server, person, how):
    if how == "timed out":
        person.time_out(hours=1)
    else:
        server.guild.remove_member(person.member)


@pytest.mark.parametrize("how", ["timed out", "thrown out"])
async def test_whoever_may_not_write_in_the_server_reaches_nobody_but_can_move(server, how):
    seated, helen, paris, _ = await seat_three(server)
    await paris.slash(None, "deal offer", to="helen", give="50")
    editor = await helen.slash(None, "deal offer", to="paris")
    await helen.fill(editor, "Add words…", promise="Rude")
    silence(server, helen, how)
    answers = [
        await helen.slash(None, "whisper", to="paris", text="Rude"),
        await helen.slash(None, "deal offer", to="paris", promise="Rude"),
        await helen.slash(None, "deal counter", promise="Rude"),
        await helen.click(editor, "Send"),
    ]
    assert ["pass nothing on" in each.text for each in answers] == [True] * 4
    assert not any("Rude" in dm.text for dm in paris.dms)
    await helen.click(next(dm for dm in helen.dms if "Accept" in dm.labels), "Accept")
    assert seated.moves == 1


@pytest.mark.thorough
async def test_no_button_at_all_sends_anything_for_someone_who_is_timed_out(server):
    await (world := World(server)).build()
    world.save()
    world.helen.time_out(hours=1)
    sent = """SELECT id FROM offers WHERE author = ?1 AND made
              UNION SELECT id FROM whispers WHERE author = ?1
              UNION SELECT table_id FROM invitations WHERE host_id = ?1"""
    before = set(server.sql(sent, world.helen.id))
    for specimen in all_specimens(world):
        # A message in her DMs may become her panel, and then be replaced.
        world.places = dict.fromkeys(world.places, await world.helen.slash(None, "help"))
        await world.press(world.helen, specimen)
        assert set(server.sql(sent, world.helen.id)) <= before, specimen
        world.go_back()


async def test_no_seat_is_kept_for_someone_who_cannot_see_the_channel(server):
    helen, paris = server.people(2)
    hidden = {paris.member: discord.PermissionOverwrite(view_channel=False)}
    server.channel = server.guild.create_text_channel("inner", overwrites=hidden)
    assert "cannot see" in (await challenge(server, helen, paris)).text
    await server.lobby([helen])
    assert "cannot see" in (await helen.slash(server.channel, "invite", player=paris.member)).text
    assert pings(server, paris) == 0


@pytest.mark.parametrize("blank", ["\u200b\u200d", "\u2060 \ufe0f", "\u3164\u2800"], ids=ascii)
async def test_words_that_cannot_be_seen_are_refused(server, blank):
    seated, helen, paris, hector = await seat_three(server)
    lobby = await tabletop_lobby(server, helen, [paris, hector])
    answers = [
        await helen.slash(seated.thread, "whisper", to="paris", text=blank),
        await helen.slash(seated.thread, "deal offer", to="paris", promise=blank),
        await helen.fill(lobby, "Add guest", name=blank),
        await server.moderator().slash(server.channel, "league create", name=blank, game="tricks"),
    ]
    assert ["⚠️" in each.text for each in answers] == [True] * 4
    assert "nameless" in (await server.lobby([server.person("nameless", nick=blank)])).text


async def test_someone_who_may_not_write_in_the_channel_pings_nobody_by_inviting(server):
    helen, paris = server.people(2)
    silenced = discord.PermissionOverwrite(send_messages=False, send_messages_in_threads=False)
    server.channel = server.guild.create_text_channel("strict", overwrites={paris.member: silenced})
    assert "pass nothing on" in (await challenge(server, paris, helen)).text
    await server.lobby([paris])
    assert (
        "pass nothing on" in (await paris.slash(server.channel, "invite", player=helen.member)).text
    )


async def test_undoing_and_rejoining_ring_someone_only_a_few_times(server):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen, paris])
    for _ in range(2 * MOST_RECALLS):
        await paris.click(lobby, "Leave")
        await paris.click(lobby, "Join")
    assert rings(helen) == 1 + MOST_RECALLS
    seated = await server.begin(lobby, [helen, paris])
    pest = await seated.up()
    (victim,) = {helen, paris} - {pest}
    before = rings(victim)
    for _ in range(2 * MOST_RECALLS):
        await pest.slash(None, "tricks pass", confirm=True)
        answer = await pest.slash(None, "undo")
    assert (rings(victim) - before, "this one stands" in answer.text) == (1 + MOST_RECALLS, True)


async def test_a_block_takes_someone_out_of_the_blockers_lobby(server):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen, paris])
    await helen.slash(server.channel, "block", player=paris.member)
    assert "paris" not in lobby.text

"""Getting a game: calls, invitations, open lobbies and rematches."""

import discord
import pytest

from bot.messages.ids import Press, Route
from bot.model.table import Status
from tests.server import Seated


def status(server, table_id=1):
    return Status(server.sql("SELECT status FROM tables WHERE id = ?", table_id)[0][0])


def invitation_for(server, person):
    return next(m for m in server.messages(server.channel) if f"<@{person.id}>" in m.text)


async def delete(server, shown):
    async with server.as_the_bot() as bot:
        await bot.get_channel(shown.channel_id).get_partial_message(shown.message.id).delete()


async def test_the_host_is_called_once_when_it_can_start_and_starts_it_from_the_call(server):
    helen, paris, hector, hecuba = people = server.people(4)
    lobby = await server.lobby([helen])
    assert helen.dms == []
    for person in (paris, hector, hecuba):
        await person.click(lobby, "Join")
    (call,) = helen.dms
    assert (call.rang, call.lead) == (True, "Tricks #1 can start")
    assert paris.dms == []
    await helen.click(call, "Start")
    seated = Seated(server, lobby, people)
    assert seated.posts
    assert helen.panel(seated)


async def test_a_host_whose_dms_are_closed_is_called_in_the_channel(server):
    helen, _ = people = server.people(2)
    helen.close_dms()
    await server.lobby(people, "deu")
    assert invitation_for(server, helen).rang
    assert "can start" in invitation_for(server, helen).text


async def test_a_full_lobby_starts_after_an_hour_of_being_full_and_of_uptime(server):
    _, paris = people = server.people(2)
    lobby = await server.lobby(people, "deu")
    await server.wait(0.9)
    for label, calls in [("Leave", 0), ("Join", 1)]:
        await paris.click(lobby, label)
        assert len(people[0].dms) == calls
    await server.restart(down_for=5 * 3600)
    await server.wait(0.9)
    assert (status(server), "starts by itself" in lobby.text) == (Status.LOBBY, True)
    await server.wait(0.2)
    assert Seated(server, lobby, people).posts
    assert not any("can start" in dm.text for dm in people[0].dms)


async def test_after_a_day_anyone_seated_is_told_and_can_start(server):
    _, paris, _, stranger = people = server.people(4)
    lobby = await server.lobby(people[:3])
    await server.wait(23.9)
    assert "Only the host" in (await paris.click(lobby, "Start")).text
    await server.wait(0.2)
    assert "can start" in paris.dms[-1].text
    assert "Only the host" in (await stranger.click(lobby, "Start")).text
    await paris.click(lobby, "Start")
    assert status(server) is Status.RUNNING


@pytest.mark.parametrize("cause", ["time", "moderator"])
async def test_people_hear_when_their_lobby_closes(server, cause):
    people = server.people(2)
    await server.lobby(people)
    if cause == "time":
        await server.wait(7 * 24 + 0.1)
    else:
        await server.moderator().slash(server.channel, "admin end", table="1", reason="x")
    assert [(p.dms[-1].rang, "has closed" in p.dms[-1].text) for p in people] == [(True, True)] * 2


async def test_a_challenge_keeps_the_seat_until_it_is_taken(server):
    helen, paris, hector = server.people(3)
    lobby = await helen.slash(server.channel, "challenge", game="deu", player=paris.member)
    call = invitation_for(server, paris)
    assert (call.rang, paris.dms, "kept for paris" in lobby.text) == (True, [], True)
    assert "kept for paris" in (await hector.click(lobby, "Join")).text
    assert "kept for paris" in (await helen.click(lobby, "Add computer")).text
    await server.wait(2)
    assert status(server) is Status.LOBBY
    assert "You have a seat" in (await paris.click(call, "Join")).text
    assert "2. paris" in lobby.text


async def test_an_invitation_can_be_declined_and_one_that_is_left_open_gives_no_seat(server):
    helen, paris, hector = server.people(3)
    lobby = await server.lobby([helen], computers=2)
    for person in (paris, hector):
        await helen.slash(server.channel, "invite", player=person.member)
    assert (
        "host no lobby" in (await paris.slash(server.channel, "invite", player=helen.member)).text
    )
    await paris.click(invitation_for(server, paris), "Decline")
    assert ("paris" in lobby.text, "kept for hector" in lobby.text) == (False, True)
    seated = await server.begin(lobby, [helen])
    assert [player.name for player in (await seated.table()).seating.players] == ["helen"]


async def test_a_challenge_that_cannot_be_met_opens_nothing(server):
    helen, paris, hector = server.people(3)
    await server.moderator().slash(server.channel, "admin ban", player=hector.member, reason="x")
    for named, why in [
        ({"player": helen.member}, "already in this lobby"),
        ({"player": hector.member}, "banned"),
        ({"player": paris.member, "player_2": hector.member}, "kept for paris"),
    ]:
        assert why in (await helen.slash(server.channel, "challenge", game="deu", **named)).text
    assert server.sql("SELECT id FROM tables") == []


async def test_the_host_can_remove_someone_who_then_needs_an_invitation(server):
    helen, paris, hector = people = server.people(3)
    lobby = await server.lobby(people)
    assert "Only the host" in (await hector.choose(lobby, "paris")).text
    await helen.choose(lobby, "paris")
    assert "2. hector" in lobby.text
    assert "removed you" in paris.dms[-1].text
    assert "removed you" in (await paris.click(lobby, "Join")).text
    await helen.slash(server.channel, "invite", player=paris.member)
    assert "3. paris" in (await paris.click(lobby, "Join")).text


async def test_a_moderator_opens_a_match_without_a_seat(server):
    helen, paris = people = server.people(2)
    solon, named = server.moderator(), {"player_1": helen.member, "player_2": paris.member}
    assert "Manage Server" in (await helen.slash(server.channel, "admin match", game="deu")).text
    lobby = await solon.slash(server.channel, "admin match", game="deu", **named)
    for label, person in [("Join", helen), ("Leave", helen), ("Join", paris), ("Join", helen)]:
        await person.click(lobby, label)
    assert "can start" in solon.dms[-1].text
    await server.wait(1.1)
    table = await Seated(server, lobby, people).table()
    assert (table.names, table.seating.record_of(solon.id)) == (["paris", "helen"], None)
    assert solon.dms == []


async def test_a_match_closes_if_its_moderator_deletes_their_data_before_anyone_joins(server):
    solon = server.moderator()
    lobby = await solon.slash(server.channel, "admin match", game="deu")
    await solon.press(await solon.slash(None, "privacy"), Press(Route.ERASE, value="confirmed"))
    assert "closed" in lobby.text


async def test_games_lists_the_lobbies_that_one_can_see_and_join_and_leaves_ones_own(server):
    helen, paris, hector = server.people(3)
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    hidden |= dict.fromkeys(
        [hector.member, server.guild.me], discord.PermissionOverwrite(view_channel=True)
    )
    private = server.guild.create_text_channel("officers", overwrites=hidden)
    elsewhere = server.guild.create_text_channel("chat")
    lobby = await server.lobby([helen])
    await server.lobby([helen, hector], "deu")
    await hector.slash(private, "new", game="herald")
    games = await paris.slash(elsewhere, "games")
    assert [title in games.text for title in ("Tricks", "DEU", "Herald")] == [True, False, False]
    forged = Press(Route.JOIN, 3, value="elsewhere")
    assert "no such game" in (await paris.press(games, forged)).text
    await paris.click(games, "Join")
    assert "2. paris" in lobby.text
    await paris.click(await paris.slash(None, "games"), "Leave")
    assert "paris" not in lobby.text


@pytest.mark.parametrize("noticed_by", ["games", "new", "join", "its start"])
async def test_a_lobby_whose_message_was_deleted_holds_nobody(server, noticed_by):
    helen, paris, hector = server.people(3)
    await server.moderator().slash(server.channel, "admin setup", tables_each=1)
    await delete(server, await server.lobby([helen, paris], "deu"))
    if noticed_by == "games":
        assert "no game" in (await paris.slash(server.channel, "games")).text
    elif noticed_by == "new":
        assert "1. paris" in (await server.lobby([paris])).text
    elif noticed_by == "join":
        assert "2. paris" in (await server.lobby([hector, paris])).text
    else:
        await server.wait(1.1)
    assert status(server) is Status.CANCELLED
    assert "has closed" in helen.dms[-1].text


async def test_two_who_both_press_rematch_are_both_seated_and_nobody_gets_in_between(server):
    helen, paris, hector = server.people(3)
    seated = await server.start([helen, paris], "phalanx")
    await helen.click(await helen.slash(seated.thread, "resign"), "Resign")
    last_post = seated.posts[-1]
    await paris.click(last_post, "Rematch")
    lobby = server.messages(server.channel)[-1]
    assert "kept for helen" in (await hector.click(lobby, "Join")).text
    assert "You have a seat" in (await helen.click(last_post, "Rematch")).text
    assert "1. paris (host)\n2. helen" in lobby.text

"""Find a game."""

from unittest.mock import patch

import discord
import pytest

from bot.messages.ids import Press, Route
from bot.model.table import Status
from bot.play.openings import GRACE
from tests.limits import MENU


async def newest(server):
    return await server.transactions.table(server.newest)


def names(table):
    return sorted(player.name for player in table.seating.people)


def looking(server):
    return [name for (name,) in server.sql("SELECT username FROM searches ORDER BY not_before")]


async def test_a_quick_game_starts_at_the_servers_pace_once_enough_people_want_it(server):
    await server.moderator().slash(server.channel, "admin setup", pace=24)
    helen, paris, hector = server.people(3)
    assert "You are looking" in (await helen.look_for("iliad", "phalanx")).text
    assert "Iliad needs 1 more" in (await paris.look_for("iliad")).text
    assert server.newest is None
    answer = await hector.look_for("iliad", "deu")
    table = await newest(server)
    assert (table.status, table.pace, table.options["length"]) == (Status.RUNNING, 24, "quick")
    assert (names(table), table.rated, looking(server)) == (["hector", "helen", "paris"], True, [])
    assert answer.links == [server.url(server.thread_of(table))]
    for person in (helen, paris, hector):
        assert sum(dm.rang for dm in person.dms) == 1


async def test_whoever_has_waited_longest_goes_first_and_gets_one_game(server):
    helen, paris, hector = server.people(3)
    await helen.look_for("deu")
    await paris.look_for("phalanx")
    await server.wait(1)
    await helen.look_for("deu", "herald")  # Changing her mind does not cost her place.
    await hector.look_for("phalanx", "deu")
    assert (server.newest, names(await newest(server))) == (1, ["hector", "helen"])
    assert looking(server) == ["paris"]


async def test_after_a_crash_all_who_could_have_been_seated_are_each_in_one_game(server):
    with patch("bot.service.front_door.seat_those_looking"):
        for person in server.people(5):
            await person.look_for("deu", "phalanx")
    server.sql("UPDATE front_doors SET due = 0")  # As it is until its work has been done.
    await server.restart()
    assert server.sql("SELECT count(*), count(DISTINCT user_id) FROM players") == [(4, 4)]
    assert looking(server) == ["aeneas"]


async def test_an_open_quick_lobby_comes_first_and_a_full_game_is_left_alone(server):
    helen, paris, hector = server.people(3)
    await helen.slash(server.channel, "new", game="iliad")
    lobby = await paris.slash(server.channel, "new", game="iliad", length="quick")
    page = await hector.slash(server.channel, "find")
    assert "A lobby is open" in page.parts(MENU)[0]["options"][0]["description"]
    assert "You have a seat in Iliad #2" in (await hector.click(page, "Any of them")).text
    assert ("hector" in lobby.text, looking(server)) == (True, [])


async def test_a_new_lobby_takes_those_who_were_looking_once_its_host_has_had_time(server):
    helen, paris = server.people(2)
    await helen.look_for("iliad")
    await server.wait(1)
    lobby = await paris.slash(server.channel, "new", game="iliad", length="quick")
    assert "helen" not in lobby.text
    await server.wait((GRACE + 5) / 3600)
    assert ("helen" in lobby.text, helen.dms[-1].lead) == (True, "You have a seat in Iliad #1")
    assert helen.dms[-1].rang


async def test_nobody_is_seated_in_a_lobby_whose_message_is_gone(server):
    helen, paris = server.people(2)
    lobby = await helen.slash(server.channel, "new", game="deu", length="quick")
    server.env.backend.delete_message(server.channel.id, lobby.message.id)
    assert "You are looking" in (await paris.look_for("deu")).text


@pytest.mark.parametrize("blocker", [0, 1])
async def test_a_block_in_either_direction_keeps_two_people_apart(server, blocker):
    helen, paris, hector, hecuba = people = server.people(4)
    await people[blocker].slash(None, "block", player=people[1 - blocker].member.user)
    lobby = await hecuba.slash(server.channel, "new", game="herald", length="quick")
    await helen.click(lobby, "Join")
    await helen.look_for("iliad")
    await paris.look_for("iliad", "herald")
    await hector.look_for("iliad")
    assert (server.newest, "paris" in lobby.text) == (1, False)
    await hecuba.look_for("iliad")
    assert (names(await newest(server)), looking(server)) == (
        ["hector", "hecuba", "helen"],
        ["paris"],
    )


async def test_a_game_goes_only_where_all_of_its_people_can_see(server):
    solon, (helen, paris, hector) = server.moderator(), server.people(3)
    inner = await server.hidden_channel("inner", but_from=[solon, helen, hector])
    await helen.look_for("deu", channel=inner)
    await paris.look_for("deu")
    assert (await newest(server)).delivery.channel_id == server.channel.id
    await solon.slash(server.channel, "admin setup", channel=inner)
    assert "no channel where you can write" in (await paris.look_for("deu")).text
    await helen.look_for("deu")
    await hector.look_for("deu")
    assert (await newest(server)).delivery.channel_id == inner.id


@pytest.mark.parametrize("mishap", ["leaves", "is shut out", "is banned", "deletes", "stops"])
async def test_someone_who_can_or_will_no_longer_play_is_not_seated(server, mishap):
    helen, paris = server.people(2)
    page = await helen.look_for("deu")
    if mishap == "leaves":
        server.guild.remove_member(helen.member)
    elif mishap == "is shut out":
        async with server.as_the_bot() as bot:
            channel, member = bot.get_channel(server.channel.id), discord.Object(helen.id)
            await bot.http.edit_channel_permissions(channel.id, member.id, "0", str(1 << 10), 1)
    elif mishap == "is banned":
        await server.moderator().slash(server.channel, "admin ban", player=helen.member, reason="x")
        assert "banned" in (await helen.look_for("deu")).text
    elif mishap == "deletes":
        await helen.delete_data()
    else:
        await helen.click(page, "Stop looking")
    assert "You are looking" in (await paris.look_for("deu")).text
    assert server.newest is None


async def test_a_search_waits_for_room_under_the_servers_limits(server):
    solon, (helen, paris, hector) = server.moderator(), server.people(3)
    await solon.slash(server.channel, "admin setup", tables=1, tables_each=1)
    running = await server.start([hector], computers=1)
    assert "1 game at a time" in (await hector.look_for("deu")).text
    await helen.look_for("deu")
    await paris.look_for("deu")
    assert server.newest == running.id
    await hector.resign(running.thread)
    assert names(await newest(server)) == ["helen", "paris"]


async def test_after_a_day_computers_are_offered_for_the_empty_seats(server):
    helen, paris = server.people(2)
    page = await helen.look_for("deu", "iliad")
    early = Press(Route.TAKE_COMPUTERS, value=str(server.guild.id))
    assert "after a day" in (await helen.press(page, early)).text
    await server.wait(23)
    await paris.look_for("iliad")
    assert helen.dms == []
    await server.wait(1.1)
    (offer,) = helen.dms
    assert (offer.rang, server.newest) == (True, None)
    await helen.click(offer, "Add computers")
    assert sum("You have a seat in Iliad" in dm.text for dm in helen.dms) == 1
    table = await newest(server)
    assert (names(table), len(table.computers), table.rated) == (["helen", "paris"], 1, False)


async def test_with_closed_dms_the_offer_is_a_ping_whose_buttons_are_each_persons_own(server):
    helen, paris = server.people(2)
    helen.close_dms()
    assert "I cannot DM you" in (await helen.look_for("deu")).text
    await server.wait(24.1)
    offer = server.messages(server.channel)[-1]
    assert offer.pings(helen)
    assert "no longer looking" in (await paris.click(offer, "Add computers")).text
    assert looking(server) == ["helen"]


@pytest.mark.thorough
async def test_a_search_ends_after_three_days_of_uptime_and_says_so_in_silence(server):
    helen, paris = server.people(2)
    await helen.look_for("deu")
    await server.restart(down_for=5 * 24 * 3600)
    await server.wait(71)
    assert looking(server) == ["helen"]
    await server.wait(2)
    news = helen.dms[-1]
    assert ("have stopped looking" in news.text, news.rang, looking(server)) == (True, False, [])
    await helen.tick(await helen.click(news, "Find a game"), ["deu"])
    await paris.look_for("deu")
    assert names(await newest(server)) == ["helen", "paris"]


async def test_a_search_follows_the_games_to_a_channel_that_is_newer_than_it(server):
    helen, paris = server.people(2)
    await helen.look_for("deu")
    new = server.guild.create_text_channel("new")
    await server.moderator().slash(server.channel, "admin setup", channel=new)
    await paris.look_for("deu")
    assert (await newest(server)).delivery.channel_id == new.id


async def test_a_game_does_not_go_in_a_channel_that_people_can_only_read(server):
    quiet = {server.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    quiet[server.env.bot.user] = discord.PermissionOverwrite(send_messages=True)
    rules = server.guild.create_text_channel("rules", overwrites=quiet)
    for person in server.people(2):
        await person.look_for("deu", channel=rules)
    assert (await newest(server)).delivery.channel_id == server.channel.id


async def test_nobody_is_put_back_in_a_lobby_that_they_left_or_rushed_into_a_challenge(server):
    helen, paris, hector = server.people(3)
    lobby = await helen.slash(server.channel, "new", game="iliad", length="quick")
    await paris.click(await paris.look_for("iliad"), "Leave")
    await helen.slash(
        server.channel, "challenge", game="herald", player=hector.member, length="quick"
    )
    assert "You are looking" in (await paris.look_for("iliad", "herald")).text
    await server.wait(1)
    assert ("paris" in lobby.text, names(await newest(server))) == (False, ["helen", "paris"])


async def test_with_closed_dms_a_seat_in_a_lobby_is_told_by_a_ping(server):
    helen, paris = server.people(2)
    helen.close_dms()
    await helen.look_for("iliad")
    await server.wait(1)
    await paris.slash(server.channel, "new", game="iliad", length="quick")
    await server.wait(1)
    assert server.messages(server.channel)[-1].pings(helen)


async def test_a_search_ends_when_all_its_games_are_turned_off(server):
    helen = server.person("helen")
    await helen.look_for("triumph")
    await server.moderator().slash(server.channel, "admin setup", games="iliad")
    assert (looking(server), "have stopped looking" in helen.dms[-1].text) == ([], True)

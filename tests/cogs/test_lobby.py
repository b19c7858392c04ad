import discord
import pytest

from bot.messages.ids import Press, Route
from tests.server import Seated


async def test_new_seats_only_its_author_and_says_that_joining_means_dms(server):
    helen, _ = server.people(2)
    lobby = await server.lobby([helen])
    assert not lobby.private
    assert "1. helen (host)" in lobby.text
    assert "paris" not in lobby.text
    assert "DM" in lobby.text
    assert {"Join", "Leave", "Add computer", "Start"} <= set(lobby.labels)
    assert helen.dms == []


async def test_too_few_players_cannot_start(server):
    (helen,) = server.people(1)
    lobby = await server.lobby([helen])
    answer = await helen.click(lobby, "Start")
    assert answer.private
    assert "2–5 players, not 1" in answer.text
    assert server.channel.threads == []
    assert "Join" in lobby.labels


@pytest.mark.parametrize("label", ["Start", "Add computer", "Remove computer"])
async def test_only_the_host_runs_the_lobby(server, label):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen, paris], computers=1)
    before = lobby.text
    assert "Only the host, helen" in (await paris.click(lobby, label)).text
    assert lobby.text == before


async def test_nobody_sits_twice_or_at_a_full_table(server):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen], computers=4)
    assert "already have a seat" in (await helen.click(lobby, "Join")).text
    assert "full" in (await paris.click(lobby, "Join")).text
    await helen.click(lobby, "Remove computer")
    await paris.click(lobby, "Join")
    assert "2. paris" in lobby.text


async def test_the_next_person_hosts_when_the_host_leaves_and_the_last_closes_the_lobby(server):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen, paris], computers=1)
    await helen.click(lobby, "Leave")
    assert "1. paris (host)" in lobby.text
    await paris.click(lobby, "Leave")
    assert "closed" in lobby.text
    assert lobby.labels == []


async def test_a_double_click_adds_one_computer_and_starts_one_game(server):
    (helen,) = server.people(1)
    lobby = await server.lobby([helen], computers=1)
    add, start = lobby.id_of("Add computer"), lobby.id_of("Start")
    for custom_id in (add, add, start, start):
        answer = await helen.press(lobby, custom_id)
    assert "already started" in answer.text
    assert (await Seated(server, lobby, [helen]).table()).seating.size == 3
    assert len(server.channel.threads) == 1


async def test_options_are_frozen_at_the_start(server):
    people = server.people(1)
    seated = await server.start(people, "iliad", computers=2, choices=["8", "tiebreak", "random"])
    await people[0].press(seated.lobby, Press(Route.SET, seated.id, value="target"))
    table = await seated.table()
    assert (table.options["target"], table.options["heroes"]) == ("8", "tiebreak")
    assert table.level == "random"


async def test_a_lobby_survives_a_restart(server):
    helen, paris = server.people(2)
    lobby = await server.lobby([helen], computers=1)
    await server.restart()
    await paris.click(lobby, "Join")
    await helen.click(lobby, "Start")
    assert Seated(server, lobby, [helen, paris]).posts


async def test_new_names_the_permissions_that_are_missing(server):
    denied = discord.PermissionOverwrite(attach_files=False, create_public_threads=False)
    channel = server.guild.create_text_channel("strict", overwrites={server.guild.me: denied})
    answer = await server.person("helen").slash(channel, "new", game="tricks")
    assert answer.private
    assert "Create Public Threads and Attach Files" in answer.text


async def test_new_in_a_thread_opens_its_lobby_in_the_parent(server):
    people = server.people(3)
    seated = await server.start(people)
    answer = await people[0].slash(seated.thread, "new", game="deu")
    lobby = server.messages(server.channel)[-1]
    assert (answer.private, "DEU #2" in lobby.text) == (True, True)
    assert answer.links == [server.url(server.channel, lobby)]
    assert "paris" in (await people[1].click(lobby, "Join")).text


async def test_names_stay_text_and_stay_apart(server):
    people = [
        server.person("helen", nick="@everyone **<@1>**"),
        server.person("paris", nick="孙子"),
        server.person("hector", nick="Paris"),
    ]
    seated = await server.start(people)
    assert (await seated.table()).names == ["@everyone **<@1>**", "paris", "hector"]
    for shown in [seated.lobby, *seated.posts, *people[1].dms]:
        assert "@everyone" not in shown.text
        assert "<@1>" not in shown.text


async def test_a_rematch_is_told_to_the_others_and_can_be_asked_again_if_it_closes(server):
    helen, paris = server.people(2)
    seated = await server.start([helen, paris])
    await helen.click(await helen.slash(seated.thread, "resign"), "Resign")
    last_post = seated.posts[-1]
    assert "**paris** wins" in last_post.text
    await helen.click(last_post, "Rematch")
    assert "rematch" in seated.posts[-1].text
    assert "rematch" in paris.dms[-1].text
    await helen.click(server.messages(server.channel)[-1], "Leave")
    assert "you are its host" in (await paris.click(last_post, "Rematch")).text


async def test_a_rematch_opens_one_lobby_that_the_others_must_join(server):
    helen, stranger = server.people(2)
    seated = await server.start([helen], "iliad", computers=3, choices=["8"])
    await helen.click(await helen.slash(seated.thread, "resign"), "Resign")
    assert "who played" in (await stranger.click(seated.posts[-1], "Rematch")).text
    await helen.click(seated.posts[-1], "Rematch")
    assert "you are its host" in (await helen.click(seated.posts[-1], "Rematch")).text
    (lobby,) = [shown for shown in server.messages(server.channel) if "Join" in shown.labels]
    await helen.click(lobby, "Start")
    old, new = await seated.table(), await Seated(server, lobby, [helen]).table()
    assert (new.seating.size, new.options) == (4, old.options)
    assert new.key != old.key

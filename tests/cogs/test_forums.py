"""Games and leagues in a forum. What a retry or a crash does there is tested in `tests/wire`."""

import random

import discord
import pytest

from bot.play.openings import GRACE
from tests.bot.cli.kit import polemos, restore_from
from tests.cogs.seasons import Club
from tests.server import Seated


class Forum:
    def __init__(self, server):
        tags = ["Tricks", "DEU", "Open", "In progress", "Finished", "League"]
        self.server, self.channel = server, server.forum("tables", tags)

    @property
    def posts(self):
        return self.channel.threads

    def first_message(self, post):
        return self.server.messages(post)[0]

    def label(self, post):
        return post.name, self.server.tags_on(post)


@pytest.fixture
async def forum(server):
    """It is the place for games."""
    forum = Forum(server)
    await server.moderator("owner").slash(server.channel, "admin setup", channel=forum.channel)
    return forum


async def test_a_game_is_one_post_from_its_lobby_to_its_rematch(server, forum):
    helen, paris = people = server.people(2)
    (home,) = forum.posts
    answer = await helen.slash(home, "new", game="tricks")
    _, post = forum.posts
    lobby = forum.first_message(post)
    assert answer.links == [server.url(post, lobby)]
    assert forum.label(post) == ("Tricks #1", ["Open", "Tricks"])
    assert "no running game" in (await helen.slash(post, "play")).text
    await helen.slash(post, "invite", player=paris.member)
    assert server.messages(post)[-1].pings(paris)
    await paris.click(lobby, "Join")
    await helen.click(lobby, "Start")
    assert forum.label(post) == ("Tricks #1: helen, paris", ["In progress", "Tricks"])
    assert ("in this post" in lobby.text, lobby.links) == (True, [])
    seated, rng = Seated(server, lobby, people), random.Random(1)
    while up := await seated.up():
        await seated.move_as_easy(up, rng)
    assert (len(forum.posts), forum.label(post)[1]) == (2, ["Finished", "Tricks"])
    await helen.click(seated.posts[-1], "Rematch")
    assert forum.label(forum.posts[-1]) == ("Tricks #2", ["Open", "Tricks"])


async def test_a_game_whose_post_is_deleted_gets_another(server, forum):
    people = server.people(2)
    for person in people:
        await person.look_for("tricks")
    seated = Seated(server, forum.first_message(forum.posts[-1]), people)
    server.env.backend.delete_channel(seated.thread.id)
    await seated.move_as_easy(await seated.up(), random.Random(1))
    _home, post = forum.posts
    assert (seated.thread.id, forum.label(post)[1]) == (post.id, ["In progress", "Tricks"])
    assert seated.posts[-1].pictures


async def test_a_restore_that_reopens_a_game_puts_back_its_lobby_and_its_tag(server, forum):
    for person in (people := server.people(2)):
        await person.look_for("tricks")
    lobby = forum.first_message(post := forum.posts[-1])
    while_running = lobby.text
    polemos("backup", backup := server.database.with_name("copy.db"))
    await server.moderator().slash(post, "admin end", reason="x", winner=people[0].member)
    assert (forum.label(post)[1], lobby.text == while_running) == (["Finished", "Tricks"], False)
    await server.restart(meanwhile=lambda: restore_from(backup))
    assert (forum.label(post)[1], lobby.text) == (["In progress", "Tricks"], while_running)


@pytest.mark.thorough
async def test_a_game_that_ends_while_the_bot_is_removed_is_posted_on_its_return(server, forum):
    for person in (people := server.people(2)):
        await person.look_for("tricks")
    post = forum.posts[-1]
    await server.kick_the_bot()
    for person in people:
        await person.delete_data()
    await server.wait(4 * 24)
    await server.add_the_bot_again()
    await server.wait(24)
    assert forum.label(post)[1] == ["Finished", "Tricks"]
    assert any("The key was" in message.text for message in server.messages(post))


async def test_a_game_that_is_moved_here_again_after_a_restore_takes_its_earlier_post(server):
    seated, solon = await server.start(server.people(2)), server.moderator()
    polemos("backup", backup := server.database.with_name("copy.db"))
    await server.delete_channel(server.channel)
    forum = Forum(server)
    await solon.slash(server.guild.create_text_channel("a"), "admin setup", channel=forum.channel)
    (home,) = forum.posts
    await solon.slash(home, "admin resume", table=str(seated.id), reason="x")
    _, post = forum.posts
    await server.restart(meanwhile=lambda: restore_from(backup))
    await solon.slash(home, "admin resume", table=str(seated.id), reason="x")
    assert (len(forum.posts), seated.thread.id) == (2, post.id)


async def test_a_game_that_is_moved_to_a_text_channel_again_takes_its_earlier_thread(server):
    seated, solon = await server.start(server.people(2)), server.moderator()
    polemos("backup", backup := server.database.with_name("copy.db"))
    await server.delete_channel(server.channel)
    channel = server.guild.create_text_channel("annex")
    await solon.slash(channel, "admin resume", table=str(seated.id), reason="x")
    (thread,) = channel.threads
    await server.restart(meanwhile=lambda: restore_from(backup))
    await solon.slash(channel, "admin resume", table=str(seated.id), reason="x")
    assert (len(channel.threads), seated.thread.id) == (1, thread.id)
    assert sum("has moved" in post.text for post in seated.posts) == 2


async def test_a_league_is_one_post_and_its_games_are_others(server, forum):
    club = Club(server, 3)
    await club.moderator.slash(
        forum.posts[0], "league create", name="Winter", game="tricks", seats=2
    )
    _, post = forum.posts
    assert forum.label(post) == ("Tricks league #1: Winter", ["League", "Open", "Tricks"])
    for person in club.people:
        await person.click(forum.first_message(post), "Join")
    await club.moderator.slash(post, "league start")
    for table in await club.running():
        await club.play_out(table)
    assert (len(forum.posts), forum.label(post)[1]) == (5, ["Finished", "League", "Tricks"])
    assert "Next season" in server.messages(post)[-1].labels


async def test_a_ping_goes_in_the_lobbys_post_or_for_a_search_in_the_home_post(server, forum):
    role, (helen, paris) = server.guild.create_role("Players", mentionable=True), server.people(2)
    await server.moderator().slash(server.channel, "admin setup", ping=role)
    await helen.slash(forum.posts[0], "new", game="deu")
    await server.wait((GRACE + 5) / 3600)
    await paris.look_for("iliad")
    await server.wait(1.1)
    leads = [server.messages(post)[-1].lead for post in forum.posts]
    assert leads == [f"<@&{role.id}> who wants a game?"] * 2


async def test_invite_means_the_lobby_of_its_post_which_closes_if_that_is_deleted(server, forum):
    (helen, paris), (home,) = server.people(2), forum.posts
    for game in ("deu", "tricks"):
        await helen.slash(home, "new", game=game)
    older = forum.posts[1]
    assert "DEU #1" in (await helen.slash(older, "invite", player=paris.member)).text
    assert "Tricks #2" in forum.first_message(home).text
    await server.delete_channel(forum.posts[2])
    assert "Tricks #2" not in forum.first_message(home).text


async def test_a_post_is_not_made_for_someone_who_could_not_make_one(server):
    seated = await server.start(people := server.people(2))
    async with server.as_the_bot() as bot:
        send_messages = str(discord.Permissions(send_messages=True).value)
        await bot.http.edit_channel_permissions(
            server.channel.id, people[0].id, "0", send_messages, 1
        )
    assert "may not post" in (await people[0].slash(seated.thread, "new", game="deu")).text


async def test_new_in_another_channel_says_where_games_go(server, forum):
    answer = await server.person("helen").slash(server.channel, "new", game="deu")
    assert (f"<#{forum.channel.id}>" in answer.text, server.newest) == (True, None)

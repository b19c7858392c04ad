"""The hello, Set up, home posts, pings for players, and what a server offers."""

from contextlib import contextmanager

import pytest

from bot.messages.ids import Press, Route
from bot.play.openings import GRACE
from bot.release import version
from bot.service.delivery.standing import StandingMessage
from tests.cogs.seasons import Club
from tests.limits import MENU

WAYS_IN = ["Learn", "Find a game", "My games"]
A_MOMENT = (GRACE + 5) / 3600


def public(server, channel):
    return [shown for shown in server.messages(channel) if not shown.private]


def role_pings(server, role):
    sent = (r for r in server.rate_limited() if r.method == "POST" and isinstance(r.json, dict))
    return [r for r in sent if r.json.get("allowed_mentions", {}).get("roles") == [role.id]]


@pytest.fixture
def general(server):
    channel = server.guild.create_text_channel("general")
    server.env.backend.get_guild(server.guild.id).system_channel_id = channel.id
    return channel


@pytest.fixture
async def hello(server, general):
    await server.add_the_bot_again()
    (hello,) = server.messages(general)
    return hello


@pytest.fixture
async def players(server):
    role = server.guild.create_role("Players", mentionable=True)
    await server.moderator().slash(server.channel, "admin setup", ping=role)
    return role


async def test_the_hello_is_silent_and_said_once(server, general, hello):
    assert (hello.labels, hello.rang) == ([*WAYS_IN, "Set up"], False)
    await server.restart()
    await server.kick_the_bot()
    await server.add_the_bot_again()
    assert len(server.messages(general)) == 1


async def test_a_server_that_added_the_bot_while_it_was_down_gets_its_hello(server, general):
    await server.restart()
    assert len(server.messages(general)) == 1


async def test_an_old_server_gets_no_hello(server, general):
    await server.restart(down_for=8 * 24 * 3600)
    assert server.messages(general) == []


async def test_two_taps_from_the_hello_bring_a_practice_panel(server, hello):
    helen = server.person("helen")
    page = await helen.click(hello, "Learn")
    assert len(page.pictures) == page.labels.count("Practise") == 6
    assert "2 players · about 11 days" in page.text
    await helen.click(page, "Practise Phalanx")
    assert ("Your turn in Phalanx" in helen.dms[-1].lead, "🏁" in helen.dms[-1].text) == (
        True,
        True,
    )


async def test_a_moderator_is_set_up_on_one_screen(server, general, hello):
    solon, staff = server.moderator(), server.guild.create_text_channel("staff")
    role = server.guild.create_role("Players", mentionable=True)
    assert "moderators" in (await server.person("helen").click(hello, "Set up")).text
    page = await solon.click(hello, "Set up")
    for menu, chosen in {"channels": server.channel, "ping": role, "log": staff}.items():
        answer = await solon.tick(page, [chosen], Press(Route.SET_UP, value=menu))
        assert (answer.message.id, "✅" in answer.text) == (page.message.id, True)
    assert server.sql("SELECT channels, ping_role_id, log_channel_id FROM guilds") == [
        (f"[{server.channel.id}]", role.id, staff.id)
    ]
    assert [shown.labels for shown in server.messages(server.channel)] == [[*WAYS_IN, "Puzzle"]]
    await solon.tick(page, [], Press(Route.SET_UP, value="ping"))
    assert server.sql("SELECT ping_role_id FROM guilds") == [(None,)]


async def test_everyone_is_never_the_role_to_ping(server):
    answer = await server.moderator().slash(
        server.channel, "admin setup", ping=server.guild.default_role
    )
    assert "never ping everyone" in answer.text


async def test_a_home_post_is_edited_in_place_and_tells_only_what_its_readers_can_see(server):
    solon, (helen, paris) = server.moderator(), server.people(2)
    welcome = server.guild.create_text_channel("welcome")
    inner = await server.hidden_channel("inner", but_from=[helen])
    await solon.slash(welcome, "admin home")
    (home,) = public(server, welcome)
    assert "Nothing is open" in home.text
    lobby = await helen.slash(server.channel, "new", game="iliad")
    await helen.slash(inner, "new", game="herald")
    await paris.look_for("phalanx")
    await solon.slash(server.channel, "league create", name="Winter", game="deu", start=3)
    assert f"[Iliad #1]({server.url(server.channel, lobby)})** needs 2 more" in home.text
    assert "1 person is looking for Phalanx" in home.text
    assert (
        f"a league of DEU, takes entries, to start on <t:{server.now + 3 * 24 * 3600}" in home.text
    )
    assert "Herald" not in home.text
    await helen.click(lobby, "Leave")
    await solon.slash(welcome, "admin home")
    assert ("Iliad #1" in home.text, len(public(server, welcome))) == (False, 1)


@contextmanager
def edits_that_work_and_seem_to_fail(server, monkeypatch):
    edit = StandingMessage.edit

    async def cut_off(*arguments):
        await edit(*arguments)
        raise ConnectionResetError

    server.expects_faults = True
    with monkeypatch.context() as patch:
        patch.setattr(StandingMessage, "edit", cut_off)
        yield


async def test_a_home_post_is_put_back_after_an_edit_that_seemed_to_fail(server, monkeypatch):
    await server.moderator().slash(server.channel, "admin home")
    (home,), helen = public(server, server.channel), server.person("helen")
    with edits_that_work_and_seem_to_fail(server, monkeypatch):
        search = await helen.look_for("tricks")
    assert "looking for Tricks" in home.text
    await helen.click(search, "Stop looking")
    assert "Nothing is open" in home.text


async def test_a_sign_up_is_put_back_after_an_edit_that_seemed_to_fail(server, monkeypatch):
    await server.moderator().slash(server.channel, "league create", name="Winter", game="tricks")
    (sign_up,), helen = public(server, server.channel), server.person("helen")
    with edits_that_work_and_seem_to_fail(server, monkeypatch):
        await helen.click(sign_up, "Join")
    assert "helen" in sign_up.text
    await helen.click(sign_up, "Leave")
    assert "helen" not in sign_up.text


async def test_a_deleted_home_post_stays_deleted_until_it_is_asked_for(server):
    solon = server.moderator()
    for changes_meanwhile in (True, False):
        await solon.slash(server.channel, "admin home")
        (home,) = public(server, server.channel)
        server.env.backend.delete_message(server.channel.id, home.message.id)
        if changes_meanwhile:
            await solon.look_for("deu")
            assert (public(server, server.channel), server.sql("SELECT * FROM homes")) == ([], [])
    assert "is up" in (await solon.slash(server.channel, "admin home")).text
    assert len(public(server, server.channel)) == 1


async def test_the_role_is_pinged_once_for_each_want_and_at_most_once_an_hour(server, players):
    helen, paris = server.people(2)
    await helen.slash(server.channel, "new", game="iliad")
    await server.wait(A_MOMENT)
    ping = server.messages(server.channel)[-1]
    assert (ping.lead, ping.rang) == (f"<@&{players.id}> who wants a game?", True)
    assert "needs 2 more" in ping.text
    await paris.look_for("deu")
    await server.restart()
    await server.wait(0.9)
    assert len(role_pings(server, players)) == 1
    await server.wait(0.2)
    assert "looking for DEU" in server.messages(server.channel)[-1].text
    await server.wait(20)
    assert len(role_pings(server, players)) == 2


async def test_the_role_is_pinged_for_a_substitute_but_not_for_a_table_that_has_its_people(
    server, players
):
    helen, paris, hector = people = server.people(3)
    await helen.slash(server.channel, "challenge", game="deu", player=paris.member)
    await server.start([hector], computers=1)
    seated = await server.start(people)
    await server.wait(2)
    assert role_pings(server, players) == []
    await paris.resign(seated.thread)
    await server.wait(A_MOMENT)
    assert "needs a substitute" in server.messages(server.channel)[-1].text


async def test_help_starts_with_the_three_buttons_and_ends_with_the_version(server):
    page = await server.person("helen").slash(None, "help")
    assert (page.labels, page.text.splitlines()[-1]) == (WAYS_IN, f"-# Polemos {version()}")


async def test_the_servers_length_is_the_default_and_a_full_lobby_names_the_quick_one(server):
    helen = server.person("helen")
    full = await helen.slash(server.channel, "new", game="iliad")
    assert "**32 days**" in full.text
    assert "The quick game takes about 9 days" in full.text
    await server.moderator().slash(server.channel, "admin setup", length="quick")
    quick = await helen.slash(server.channel, "new", game="Iliad")
    assert ("**9 days**" in quick.text, "The quick game" in quick.text) == (True, False)
    assert (
        "**32 days**"
        in (await helen.slash(server.channel, "new", game="iliad", length="full")).text
    )


async def test_a_game_that_is_turned_off_is_offered_nowhere(server):
    solon, (helen, paris) = server.moderator(), server.people(2)
    await paris.slash(server.channel, "new", game="herald", length="quick")
    await paris.look_for("iliad", "phalanx")
    await solon.slash(server.channel, "admin setup", games="deu, iliad", channel=server.channel)
    pages = [
        await helen.slash(server.channel, name) for name in ("learn", "find", "games", "rules")
    ]
    shown = [
        page.words + str(page.parts(MENU)) for page in (*pages, public(server, server.channel)[-1])
    ]
    assert [text for text in shown if "Herald" in text or "Phalanx" in text] == []
    for command in ("new", "challenge", "league create", "admin match"):
        offered = await solon.complete(server.channel, command, "game")
        assert [each["name"] for each in offered] == ["Iliad", "DEU"]
    assert await helen.complete(server.channel, "new", "mode") == []
    for press in (Press(Route.PRACTISE, value="herald"), Press(Route.LOOK_FOR)):
        answer = await helen.press(pages[0], press, None if press.value else "herald")
        assert "plays only Iliad and DEU" in answer.text
    assert "Choose Iliad or DEU" in (await helen.slash(server.channel, "new", game="chess")).text


async def test_games_has_those_to_watch_and_sign_ups_where_the_reader_can_see(server):
    solon, (helen, paris, hector) = server.moderator(), server.people(3)
    seated = await server.start([helen, paris])
    await solon.slash(server.channel, "league create", name="Winter", game="deu")
    inner = await server.hidden_channel("inner", but_from=[helen, solon])
    await solon.slash(inner, "league create", name="Secret", game="deu")
    lobby = await helen.slash(inner, "new", game="phalanx")
    for label in ("Add computer", "Start"):
        await helen.click(lobby, label)
    page = await hector.slash(server.channel, "games")
    assert f"Games to watch\n**[Tricks #1]({server.url(seated.thread)})" in page.text
    assert ("Secret" in page.text, "Phalanx" in page.text) == (False, False)
    assert "You are in **Winter**" in (await hector.click(page, "Join")).text


async def test_a_league_begins_at_its_start_and_its_games_link_to_their_threads(server):
    await (club := Club(server, 3)).sign_up("tricks", start=2)
    await server.wait(47)
    assert await club.running() == []
    await server.wait(1.1)
    tables = await club.running()
    page = await club.moderates("league games")
    assert len(tables) == 3
    assert all(f"[{t.title}]({server.url(server.thread_of(t))})" in page.text for t in tables)


async def test_a_league_that_is_short_at_its_start_begins_once_it_has_enough(server):
    await (club := Club(server, 2)).sign_up("tricks", start=1)
    await server.wait(30)
    assert await club.running() == []
    await server.person("late").click(club.post, "Join")
    assert len(await club.running()) == 3


async def test_next_season_opens_one_sign_up_with_the_same_settings(server):
    await (club := Club(server, 3)).start("tricks", pace=24, at_a_time=3, start=5)
    for table in await club.running():
        await club.play_out(table)
    crowning = public(server, server.channel)[-1]
    assert "moderators" in (await club.people[0].click(crowning, "Next season")).text
    await server.wait(24)
    assert "Winter, season 2" in (await club.moderator.click(crowning, "Next season")).text
    assert "already" in (await club.moderator.click(crowning, "Next season")).text
    settings = "game, options, seats, pace, at_a_time, final, channel_id"
    first, second = server.sql(f"SELECT {settings} FROM leagues")
    assert first == second
    assert f"<t:{server.now + 5 * 24 * 3600}:f>" in public(server, server.channel)[-1].text


async def test_a_home_post_that_discord_refuses_is_left_alone_for_an_hour(server):
    welcome, helen = server.guild.create_text_channel("welcome"), server.person("helen")
    await server.moderator().slash(welcome, "admin home")
    (home,) = public(server, welcome)
    path = f"/channels/{welcome.id}/messages/{home.message.id}"
    server.env.inject_error("PATCH", path, status=403, code=50013, times=None)
    for game in ("deu", "iliad", "herald"):
        await helen.slash(server.channel, "new", game=game)
    assert sum(r.method == "PATCH" and r.path == path for r in server.rate_limited()) == 1
    server.env.backend.faults.clear()
    await server.wait(1.1)
    await helen.look_for("phalanx")
    assert "Herald #3" in home.text


async def test_a_ping_in_a_private_channel_does_not_stand_for_a_public_one(server, players):
    helen, paris = server.people(2)
    await helen.look_for("deu", channel=await server.hidden_channel("inner", but_from=[helen]))
    await paris.look_for("iliad")
    await server.wait(2)
    assert len({request.path for request in role_pings(server, players)}) == 2

import discord
import pytest

from bot.messages.ids import Press, Route
from bot.model.table import Status
from bot.utc import HOUR
from games.registry import GAMES
from tests.server import Person

WHY = "@everyone **rules**"
ACTS = ["pause", "resume", "extend", "skip", "rollback", "end"]


@pytest.fixture
def solon(server):
    return server.moderator()


@pytest.fixture
async def seated(server):
    return await server.start(server.people(3))


async def test_every_command_and_button_checks_authority(server, seated):
    helen = seated.people[0]
    answers = [await helen.slash(seated.thread, f"admin {act}", reason="x") for act in ACTS]
    for name in ("replace", "ban", "unban"):
        answers.append(
            await helen.slash(seated.thread, f"admin {name}", player=helen.member, reason="x")
        )
    for name in ("setup", "tables", "audit"):
        answers.append(await helen.slash(seated.thread, f"admin {name}"))
    for verb in (Route.ADMIN_TABLES, Route.AUDIT):
        answers.append(await helen.press(seated.posts[0], Press(verb)))
    assert all("Manage Server" in answer.text for answer in answers)
    assert await helen.complete(seated.thread, "admin end", "table") == []
    assert server.sql("SELECT * FROM audit") == []


async def test_a_named_role_moderates_but_cannot_hand_that_on(server, solon, seated):
    role = server.guild.create_role("Ephors")
    ephor = Person(server, server.guild.add_member(server.env.create_user("chilon"), roles=[role]))
    await solon.slash(server.channel, "admin setup", role=role)
    assert "you paused" in (await ephor.slash(seated.thread, "admin pause", reason="x")).text
    assert (
        "Only someone" in (await ephor.slash(server.channel, "admin setup", remove_role=True)).text
    )


async def test_each_act_is_announced_and_logged_with_who_and_why_and_shows_no_hand(solon, seated):
    hands = [(await seated.player(person)).told.hand for person in seated.people]
    shown = [await solon.slash(seated.thread, "admin tables")]
    for act in ACTS:
        before = len(seated.posts)
        shown.append(await solon.slash(seated.thread, f"admin {act}", reason=WHY))
        assert any(f"<@{solon.id}>" in p.text and "rules" in p.text for p in seated.posts[before:])
    shown.append(audit := await solon.slash(seated.thread, "admin audit"))
    pages = audit.text + (await solon.click(audit, "Next ›")).text
    assert pages.count(f"<@{solon.id}>") == len(ACTS)
    for each in [*shown, *seated.posts]:
        assert "@everyone" not in each.text
        assert not any(hand in each.words for hand in hands)
    assert "Rematch" in seated.posts[-1].labels


async def test_a_pause_stops_moves_and_clocks(server, solon, seated):
    person = await seated.up()
    await solon.slash(server.channel, "admin pause", reason="x", table=f"#{seated.id}")
    await server.wait(50)
    assert "paused" in (await person.slash(seated.thread, "tricks pass", confirm=True)).text
    assert seated.moves == 0
    await solon.slash(server.channel, "admin resume", reason="x", table="helen")
    await solon.slash(seated.thread, "admin extend", reason="x", hours=2)
    assert (await seated.player(person)).clock.deadline == server.now + 50 * HOUR


async def test_rollback_restores_an_earlier_state_and_only_adds_to_the_log(solon, seated):
    first, before = await seated.up(), await seated.state()
    for _ in range(2):
        await solon.slash(seated.thread, "admin skip", reason="x")
    assert (
        "has 2 moves"
        in (await solon.slash(seated.thread, "admin rollback", reason="x", moves=3)).text
    )
    await solon.slash(seated.thread, "admin rollback", reason="x", moves=2)
    assert (await seated.state(), await seated.up(), seated.moves) == (before, first, 2)
    assert first.dms[-1].picks


async def test_a_game_whose_state_cannot_be_loaded_can_be_listed_and_ended(server, solon, seated):
    server.expects_faults = True
    server.sql("UPDATE log SET state = x'00'")
    assert "reference" in (await seated.people[0].slash(seated.thread, "play")).text
    assert "Tricks #1" in (await solon.slash(server.channel, "admin tables")).text
    await solon.slash(seated.thread, "admin end", reason="broken")
    assert (await seated.table()).status is Status.OVER
    assert any("moderator has ended" in post.text for post in seated.posts)
    assert server.sql("SELECT * FROM outbox") == []


async def test_a_substitute_is_seated_only_by_their_own_press(server, solon, seated):
    helen, paris, _ = seated.people
    heir, other = server.person("patroclus"), server.person("thersites")
    replace = {"player": paris.member, "reason": "gone"}
    refused = await solon.slash(seated.thread, "admin replace", substitute=helen.member, **replace)
    assert "cannot take another" in refused.text
    await solon.slash(seated.thread, "admin replace", substitute=heir.member, **replace)
    assert heir.dms == []
    invitation = next(post for post in seated.posts if "Take the seat" in post.labels)
    assert "keeping that seat" in (await other.click(invitation, "Take the seat")).text
    assert "In hand:" in (await heir.click(invitation, "Take the seat")).words
    assert "no seat" in (await paris.slash(seated.thread, "hand")).text


async def test_a_ban_frees_seats_and_bars_new_ones_until_it_is_lifted(server, solon, seated):
    helen, paris, _ = seated.people
    lobby = await server.lobby([helen, paris])
    await solon.slash(server.channel, "admin ban", player=paris.member, reason="x")
    assert (await seated.table()).computers == [1]
    assert "paris" not in lobby.text
    assert "banned" in (await paris.click(lobby, "Join")).text
    assert "banned" in (await paris.slash(server.channel, "new", game="tricks")).text
    await solon.slash(server.channel, "admin unban", player=paris.member, reason="x")
    assert "paris" in (await paris.click(lobby, "Join")).text


async def test_setup_chooses_channels_games_pace_and_limits(server, solon):
    helen, paris, hector = server.people(3)
    elsewhere = server.guild.create_text_channel("chat")
    options = {"games": "Tricks, deu", "pace": 168, "tables": 2, "tables_each": 1}
    await solon.slash(elsewhere, "admin setup", channel=server.channel, **options)
    assert "certain channels" in (await helen.slash(elsewhere, "new", game="tricks")).text
    assert "only DEU and Tricks" in (await helen.slash(server.channel, "new", game="iliad")).text
    await server.lobby([helen])
    assert server.sql("SELECT pace FROM tables") == [(168,)]
    assert "each person 1 game" in (await helen.click(await server.lobby([paris]), "Join")).text
    assert "2 games at a time" in (await hector.slash(server.channel, "new", game="deu")).text
    assert "Which game" in (await solon.slash(elsewhere, "admin setup", games="chess")).text
    everything = await solon.slash(elsewhere, "admin setup", games="all")
    assert all(game.title in everything.text for game in GAMES.values())


async def test_setup_names_each_missing_permission_with_its_fix(server, solon):
    denied = discord.PermissionOverwrite(attach_files=False, send_messages_in_threads=False)
    channel = server.guild.create_text_channel("strict", overwrites={server.guild.me: denied})
    answer = await solon.slash(server.channel, "admin setup", channel=channel)
    assert "Send Messages in Threads and Attach Files" in answer.text
    assert "Edit Channel" in answer.text


async def test_nothing_crosses_between_servers(server, solon, seated):
    await solon.slash(seated.thread, "admin extend", reason="our business")
    sparta = server.env.create_guild("Sparta")
    channel = sparta.create_text_channel("games")
    role = sparta.create_role("Kings", permissions=discord.Permissions(manage_guild=True))
    king = Person(server, sparta.add_member(server.env.create_user("menelaus"), roles=[role]))
    assert "No game" in (await king.slash(channel, "admin tables")).text
    assert "Nothing yet" in (await king.slash(channel, "admin audit")).text
    assert (
        "not one open game" in (await king.slash(channel, "admin end", reason="x", table="1")).text
    )
    assert await king.complete(channel, "admin end", "table") == []
    await king.slash(channel, "admin ban", player=seated.people[0].member.user, reason="x")
    assert (await seated.table()).computers == []


async def test_paused_time_is_given_back_once(server, solon, seated):
    person = await seated.up()
    await solon.slash(seated.thread, "admin pause", reason="x")
    await person.slash(None, "away", days=2)
    await server.wait(72)
    await solon.slash(seated.thread, "admin extend", reason="x", hours=1)
    await solon.slash(seated.thread, "admin resume", reason="x")
    assert (await seated.player(person)).clock.deadline == server.now + 49 * HOUR


async def test_replacing_never_ends_a_game(server, solon):
    helen = server.person("helen")
    seated = await server.start([helen], computers=2)
    refused = await solon.slash(seated.thread, "admin replace", player=helen.member, reason="x")
    assert "last person" in refused.text


@pytest.mark.parametrize("command", ["admin ban", "admin replace"])
async def test_an_invitation_can_be_cancelled(server, solon, seated, command):
    heir, volunteer = server.person("patroclus"), server.person("thersites")
    gone = {"player": seated.people[1].member, "reason": "x"}
    await solon.slash(seated.thread, "admin replace", substitute=heir.member, **gone)
    await solon.slash(seated.thread, command, player=heir.member, reason="x")
    panel = await volunteer.slash(seated.thread, "play")
    assert "In hand:" in (await volunteer.click(panel, "Play for paris")).words


async def test_a_tables_suggested_text_names_it_even_when_cut_short(server):
    people = [server.person(f"user{n}", nick=f"{n}x" * 16) for n in range(5)]
    seated, solon = await server.start(people), server.moderator()
    (suggested,) = await solon.complete(server.channel, "admin pause", "table")
    await solon.slash(server.channel, "admin pause", reason="x", table=suggested["name"])
    assert (await seated.table()).pause
    assert "Replay" in (await people[0].slash(None, "replay", table=suggested["name"])).text

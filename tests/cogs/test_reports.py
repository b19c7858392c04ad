"""Reported whispers, and the channel where moderators hear of things."""

import pytest

from tests.cogs.dealing import battle
from tests.cogs.exports import attached
from tests.cogs.files import everything_stored
from tests.cogs.refereed import tap

INSULT = "You cur"
WAITS = "A report waits"


@pytest.fixture
def solon(server):
    return server.moderator()


@pytest.fixture
async def log(server, solon):
    channel = server.guild.create_text_channel("staff")
    await solon.slash(server.channel, "admin setup", log=channel)
    return channel


async def reported(server, author):
    """The author, who may be a moderator, insults Helen, and she reports it."""
    helen, paris = server.people(2)
    seated = await server.start_at(battle().state, [author, helen, paris], "triumph")
    await author.slash(None, "whisper", to="helen", text=INSULT)
    await tap(helen, helen.dms[-1], "Report", "Report it")
    return seated


async def test_the_log_says_only_that_a_report_waits(server, solon, log):
    await reported(server, server.person("thersites"))
    post = server.messages(log)[-1]
    assert (post.text, post.rang) == ("🚩 A report waits for a moderator.", False)
    assert "Manage Server" in (await server.person("nosy").click(post, "Read it")).text
    shown = await solon.click(post, "Read it")
    assert (INSULT in shown.text, shown.private, WAITS in shown.text) == (True, True, False)


async def test_every_admin_answer_says_so_until_a_moderator_has_looked(server, solon):
    seated = await reported(server, server.person("thersites"))
    given = {"reason": "x", "days": 0, "game": "tricks", "table": "no such game"}
    given |= dict.fromkeys(["player", "winner"], server.person("idler").member)
    (admin,) = (each for each in server.env.bot.tree.get_commands() if each.name == "admin")
    for command in (each for each in admin.commands if each.name != "audit"):
        options = {p.name: given[p.name] for p in command.parameters if p.name in given}
        assert WAITS in (await solon.slash(server.channel, command.qualified_name, **options)).text
    assert WAITS not in (await seated.people[1].slash(server.channel, "admin tables")).text
    audit = await solon.slash(server.channel, "admin audit")
    assert (INSULT in audit.text, WAITS in audit.text) == (True, False)
    assert WAITS not in (await solon.slash(server.channel, "admin tables")).text


async def test_its_subject_sees_nothing_of_it_even_as_a_moderator(server, solon, log):
    draco = server.moderator("draco")
    await reported(server, draco)
    export = await attached(await tap(draco, await draco.slash(None, "privacy"), "Export"))
    assert b"report" not in export
    await draco.delete_data()
    shown = [
        await draco.slash(server.channel, "admin audit"),
        await draco.click(server.messages(log)[-1], "Read it"),
    ]
    assert not any(words in each.text for each in shown for words in (WAITS, "reported a"))
    audit = await solon.slash(server.channel, "admin audit")
    assert f"by <@{draco.id}>: “{INSULT}”" in audit.text
    assert WAITS not in audit.text


async def test_its_text_outlives_a_deletion_by_no_more_than_thirty_days(server):
    author = server.person("thersites")
    await reported(server, author)
    await author.delete_data()
    await server.restart(down_for=28 * 24 * 3600)
    assert INSULT.encode() in everything_stored(server)
    await server.restart(down_for=2 * 24 * 3600)
    assert INSULT.encode() not in everything_stored(server)
    assert server.sql("SELECT * FROM audit") == []


async def test_the_log_hears_of_acts_and_once_of_each_stall(server, solon, log):
    seated = await server.start(server.people(3), choices=["12"])
    await server.wait(20)
    await solon.slash(seated.thread, "admin extend", reason="@everyone asked")
    await server.delete_channel(server.channel)
    await (await seated.up()).slash(None, "tricks pass", confirm=True)
    setup, overdue, extended, cut_off = server.messages(log)
    assert "changed the setup: log channel" in setup.text
    assert ("Stalled" in overdue.text, "overdue" in overdue.text) == (True, True)
    assert ("Tricks #1" in extended.text, "@everyone" in extended.text) == (True, False)
    assert "its channel is gone" in cut_off.text


async def test_a_lost_log_channel_holds_up_nothing_and_its_successor_catches_up(server, solon, log):
    await server.delete_channel(log)
    await solon.slash(server.channel, "admin holiday", days=1, reason="Feast")
    assert "log channel has been deleted" in (await solon.slash(server.channel, "admin setup")).text
    other = server.guild.create_text_channel("staff-2")
    await solon.slash(server.channel, "admin setup", log=other)
    assert "Feast" in server.messages(other)[0].text

"""`polemos demo`: its server, its clock and its site, and all of them in a real browser."""

import re
from contextlib import aclosing, asynccontextmanager
from types import SimpleNamespace

import aiohttp
import discord
import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from bot import permissions, utc
from bot.cli import app
from bot.cli.demo import clock
from bot.cli.demo.page import SECRET_HEADER, served
from bot.cli.demo.running import begin
from bot.cli.demo.server import Server
from bot.cli.demo.setup import NAMES, DemoSetup
from bot.cli.demo.tables import start_game
from bot.cli.demo.visit import Visit
from bot.model.table import Status
from bot.model.tenures import COMPUTER_NAMES
from games.core.refusal import Refused
from games.registry import EVERY
from tests.browser import CHROMIUM, another_page, button, demo, go_to, last, tap, view_as

in_a_browser = pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH")


def expect_board_and_buttons_in_view(page):
    board = last(page).get_by_role("img", name=re.compile("In hand"))
    expect(board).to_have_js_property("naturalWidth", 1000)
    expect(board).to_be_in_viewport(ratio=0.95)
    expect(button(page, "More")).to_be_in_viewport(ratio=0.95)


@asynccontextmanager
async def browsing(visit):
    """Gives a client of the demo's site, and the header with its secret."""
    async with served(visit, port=0) as url:
        address, _, secret = url.partition("#")
        async with aiohttp.ClientSession(address) as session:
            yield session, {SECRET_HEADER: secret}


def places(visit):
    return {place.name: place for place in visit.bar().places}


@pytest.mark.thorough
@in_a_browser
def test_a_visitor_practises_in_their_dms_with_the_panel_always_in_view():
    with demo("iliad", "--practice", width=1280, height=720) as page:
        expect(page.locator("#demo-place-name")).to_have_text("Direct messages")
        expect_board_and_buttons_in_view(page)
        tap(page, "Pass", "Yes, pass")
        expect(page.get_by_role("article").filter(has_text="Sappho passes").first).to_be_attached()
        expect(button(page, "Hint")).to_be_attached()
        expect_board_and_buttons_in_view(page)
        tap(page, "More", "Resign", "Resign", "Play again")
        expect(page.get_by_role("article").filter(has_text="Iliad #2").first).to_be_attached()
        page.reload()
        expect(button(page, "Hint")).to_be_in_viewport()


@pytest.mark.thorough
@in_a_browser
def test_a_link_leads_to_a_rematchs_lobby_and_the_bar_to_its_thread():
    with demo("phalanx", "--length", "quick") as page:
        tap(page, "More", "Resign", "Resign", "Rematch")
        with another_page(page):
            page.get_by_role("link", name="Go to the rematch").click()
        expect(last(page)).to_contain_text("Phalanx #2")
        expect(last(page)).to_contain_text("Quick game")
        tap(page, "Start")
        go_to(page, "Phalanx #2")
        expect(page.locator("#demo-place-name")).to_contain_text("Phalanx #2")


@pytest.mark.thorough
@in_a_browser
def test_people_deal_through_the_viewer_switch_and_no_menu_keeps_a_pick():
    with demo("herald", "--people", "2") as page:
        last(page).get_by_role("button", name=re.compile("^Deals")).click()
        tap(page, "Offer Solon")
        last(page).get_by_text("You give…").click()
        page.get_by_role("option", name="Talent").first.click()
        tap(page, "3")
        expect(last(page).get_by_text("You give…")).to_be_visible()
        tap(page, "Send")
        expect(button(page, "Withdraw")).to_be_attached()
        view_as(page, "Solon")
        last(page).get_by_role("button", name=re.compile("^Deals")).click()
        expect(last(page)).to_contain_text("Sappho to Solon: 3 Talents")


@pytest.mark.thorough
@in_a_browser
def test_the_bar_fits_a_phone_and_its_clock_runs_and_moves_on():
    with demo("server") as page:
        shown = page.locator("#demo-time")
        expect(shown).to_contain_text("Jan 1")
        expect(shown).not_to_have_text(shown.inner_text())
        for control in page.locator("#demo-bar :is(button, select):visible").all():
            expect(control).to_be_in_viewport(ratio=1)
        with another_page(page):
            page.get_by_role("button", name="+1 day").click()
        expect(shown).to_contain_text("Jan 2")


@pytest.mark.thorough
@in_a_browser
def test_a_command_with_a_long_description_can_be_sent_from_a_phone():
    with demo("tabletop") as page:
        page.get_by_placeholder("Message").last.fill("/tabletop correct")
        page.get_by_role("option", name="/tabletop correct").click()
        expect(page.get_by_text("put a slip right")).to_be_visible()
        expect(page.get_by_role("button", name="Send", exact=True)).to_be_in_viewport(ratio=1)


@pytest.mark.thorough
@in_a_browser
def test_a_new_server_is_set_up_and_two_people_find_a_game_in_its_forum():
    with demo("server") as page:
        tap(page, "Set up")
        last(page).get_by_text("Any channel").click()
        page.get_by_role("option", name="tables").click()
        page.get_by_role("button", name="Apply").click()
        for name in ("Solon", "Aspasia"):
            view_as(page, name)
            go_to(page, "start here")
            tap(page, "Find a game", "Any of them")
            expect(button(page, "Any of them")).not_to_be_attached()
        with another_page(page):
            page.get_by_role("button", name="+1 hour").click()
        expect(page.locator("#demo-places .demo-tag", has_text="Running")).to_be_attached()


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        ("iliad --length long", "length is full or quick, not “long”"),
        ("iliad --option target", "KEY=VALUE"),
        ("control --length quick", "has no option “length”"),
        ("iliad --practice --option target=8", "Practice has no lobby"),
        ("iliad --practice --people 2", "Practice is one person"),
        ("phalanx --people 3", "room for 2 people"),
        ("server --length quick", "not for the server"),
        ("server --people 13", "room for 12 people"),
    ],
)
def test_a_mistake_is_explained(arguments, told):
    result = CliRunner().invoke(app, ["demo", *arguments.split(), "--no-browser"])
    assert result.exit_code == 2
    assert told in result.output


def test_every_seat_has_a_name_without_digits_that_no_computer_has():
    assert all(name.isalpha() and name not in COMPUTER_NAMES for name in NAMES)
    assert all(game.seats[-1] < len(set(NAMES)) for game in EVERY.values())


@pytest.mark.parametrize(("key", "people"), [("tabletop", 1), ("tabletop", 3), ("control", 6)])
async def test_a_refereed_table_opens_with_a_panel_for_everyone(server, key, people):
    built = Server(server.env, people)
    await server.env.settle()
    thread = await start_game(built, EVERY[key], DemoSetup(EVERY[key], people))
    table = await server.transactions.table(1)
    assert (table.status, len(table.seating.people)) == (Status.RUNNING, people)
    assert all(thread.history(viewer=person)[-1].flags.ephemeral for person in built.people)
    assert not re.search(r"\d", "".join(table.names))


async def test_the_bot_joins_a_finished_server_where_only_the_first_person_moderates(server):
    joined = []

    async def on_guild_join(guild):
        joined.append((guild.system_channel.name, len(guild.forums[0].available_tags)))
        assert not permissions.missing(guild.me.guild_permissions)
        assert not guild.me.guild_permissions.manage_threads

    server.env.bot.add_listener(on_guild_join)
    async with aclosing(await begin(server.env, DemoSetup(None, people=2))) as visit:
        assert joined == [("general", 8)]
        log = int(places(visit)["mod-log"].id)
        await visit.go_to(log)
        await visit.view_as("Solon")
        assert visit.bar().place == places(visit)["general"].id
        assert "mod-log" not in places(visit)
        with pytest.raises(Refused):
            await visit.go_to(log)


async def test_a_forums_post_is_listed_with_its_tags_and_is_unread_until_it_is_opened(server):
    built = Server(server.env, people=1)
    async with server.as_the_bot() as bot:
        (forum,) = bot.get_guild(built.guild.id).forums
        tags = [discord.utils.get(forum.available_tags, name="Open")]
        await forum.create_thread(name="Troy", content="Who plays?", applied_tags=tags)
    async with aclosing(Visit(built)) as visit:
        post = places(visit)["Troy"]
        assert (post.tags, post.unread) == (["Open"], 1)
        await visit.go_to(int(post.id))
        assert places(visit)["Troy"].unread == 0
        with pytest.raises(Refused):
            await visit.go_to(forum.id)


async def test_options_reach_the_table_and_skipped_days_use_up_a_turn(server):
    setup = DemoSetup(EVERY["deu"], people=2, options={"length": "quick", "decks": "mirrored"})
    async with aclosing(await begin(server.env, setup)) as visit:
        before = await server.transactions.table(1)
        assert before.options == setup.options
        for seconds, is_late in [((before.pace - 1) * utc.HOUR, False), (2 * utc.HOUR, True)]:
            await visit.skip(seconds)
            table = await server.transactions.table(1)
            assert any(player.clock.told_late for player in table.seating.players) == is_late


async def test_real_time_runs_out_a_timer_and_the_page_shows_it_unasked(server, monkeypatch):
    real = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr(clock, "time", real)
    built = Server(server.env, people=1)
    await server.env.settle()
    thread = await start_game(built, EVERY["control"], DemoSetup(EVERY["control"]))
    async with aclosing(Visit(built)) as visit, browsing(visit) as (session, trusted):
        (referee,) = built.people
        await referee.slash(thread, "control timer", diplomacy=1)
        asked = await referee.slash(thread, "control upkeep")
        await referee.click(asked.response, label="Do the upkeep")
        await visit.go_to(thread.id)
        opened = await (await session.post("/api/pages", headers=trusted, json={})).json()

        async def state_at(seconds):
            real.monotonic = lambda: seconds
            await visit.pass_time()
            headers = trusted | {"X-Simcord-Context": opened["context"]["id"]}
            return await (await session.get("/api/state", headers=headers)).json()

        assert (await state_at(30))["publishedRevision"] == opened["publishedRevision"]
        assert "Time is up" in str((await state_at(65))["messages"])


async def test_the_site_wants_its_own_host_origin_and_secret(server):
    async with (
        aclosing(await begin(server.env, DemoSetup(None))) as visit,
        browsing(visit) as (session, trusted),
    ):

        async def status(path, headers, **body):
            async with session.post(path, headers=headers, json=body) as answer:
                return answer.status

        for path in ("/api/demo/skip", "/api/pages"):
            assert await status(path, {}, hours=1) == 401
            assert await status(path, {SECRET_HEADER: "wrong"}, hours=1) == 401
            assert await status(path, trusted | {"Origin": "http://a.test"}, hours=1) == 401
            assert await status(path, trusted | {"Host": "a.test"}, hours=1) == 403
            assert await status(path, trusted, hours=1) == 200
        assert await status("/api/demo/skip", trusted, hours=-1) == 400
        assert await status("/api/demo/go-to", trusted, place="1") == 400
        assert await status("/api/demo/view-as", trusted, name="Nobody") == 400

"""`polemos demo`, in a real browser."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.cli.demo_server import start
from bot.model.table import Status
from games.registry import EVERY

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH"),
]


@contextmanager
def demo(*arguments, width=390, height=844):
    command = [sys.executable, "-m", "bot", "demo", *arguments, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport={"width": width, "height": height})
                expect.set_options(timeout=30_000)
                page.goto(re.search(r"http\S+", process.stdout.readline())[0])
                yield page
        finally:
            process.terminate()
    assert process.returncode == 0


def last(page):
    return page.get_by_role("article").last


def button(page, label):
    return last(page).get_by_role("button", name=label, exact=True)


def tap(page, *labels):
    for label in labels:
        button(page, label).click()


def expect_board_and_buttons_in_view(page):
    board = last(page).get_by_role("img", name=re.compile("Your hand"))
    expect(board).to_have_js_property("naturalWidth", 1000)
    expect(board).to_be_in_viewport(ratio=0.95)
    expect(button(page, "More")).to_be_in_viewport(ratio=0.95)


def test_a_visitor_moves_and_plays_a_rematch_with_the_panel_always_in_view():
    with demo("iliad", "--practice", width=1280, height=720) as page:
        expect_board_and_buttons_in_view(page)
        tap(page, "Pass", "Yes, pass")
        expect(page.get_by_role("article").filter(has_text="Guest passes").first).to_be_attached()
        expect(button(page, "Hint")).to_be_attached()
        expect_board_and_buttons_in_view(page)
        tap(page, "More", "Resign", "Resign", "Rematch")
        expect(last(page)).to_contain_text("Your turn in Iliad #2")
        page.reload()
        expect(button(page, "Hint")).to_be_in_viewport()


@pytest.mark.thorough
def test_people_deal_through_the_viewer_switch_and_no_menu_keeps_a_pick():
    with demo("herald", "--people", "2") as page:
        last(page).get_by_role("button", name=re.compile("^Deals")).click()
        tap(page, "Offer Guest 2")
        last(page).get_by_text("You give…").click()
        page.get_by_role("option", name="Talent").first.click()
        tap(page, "3")
        expect(last(page).get_by_text("You give…")).to_be_visible()
        tap(page, "Send")
        expect(button(page, "Withdraw")).to_be_attached()
        page.get_by_label("Viewing as").select_option(label="Guest 2")
        last(page).get_by_role("button", name=re.compile("^Deals")).click()
        expect(last(page)).to_contain_text("Guest to Guest 2: 3 Talents")


@pytest.mark.parametrize(("key", "people"), [("tabletop", 1), ("tabletop", 3), ("control", 6)])
async def test_a_refereed_table_opens_with_a_panel_for_everyone(server, key, people):
    viewers, thread = await start(server.env, EVERY[key], people, practice=False)
    table = await server.transactions.table(1)
    assert (table.status, len(table.seating.people)) == (Status.RUNNING, people)
    assert all(thread.history(viewer=viewer)[-1].flags.ephemeral for viewer in viewers)

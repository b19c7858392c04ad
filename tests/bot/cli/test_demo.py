"""`polemos demo`, in a real browser."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not CHROMIUM, reason="needs chromium on the PATH"),
]


@contextmanager
def demo(game):
    """A phone's browser, and a way to read the address of each game that the demo opens."""
    command = [sys.executable, "-m", "bot", "demo", game, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        addresses = (found[0] for line in process.stdout if (found := re.search(r"http\S+", line)))
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport={"width": 400, "height": 800})
                expect.set_options(timeout=30_000)
                yield page, addresses
        finally:
            process.terminate()
    assert process.returncode == 0


def tap(page, label):
    page.get_by_role("button", name=label, exact=True).last.click()


def test_a_visitor_makes_a_move_and_the_computers_answer():
    with demo("iliad") as (page, addresses):
        page.goto(next(addresses))
        tap(page, "Pass")
        tap(page, "Yes, pass")
        post = page.get_by_role("article").last
        expect(post).to_contain_text(re.compile(r"Guest passes.*\(bot\).*Guest is up", re.DOTALL))
        board = post.get_by_role("img", name=re.compile("Siege"))
        board.scroll_into_view_if_needed()
        expect(board).to_have_js_property("naturalWidth", 1000)

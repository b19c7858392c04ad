"""`polemos demo` in Chromium, for its tests and for the manual's pictures."""

import re
import shutil
import subprocess
import sys
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def demo(*arguments, width=390, height=844, scale=1):
    command = [sys.executable, "-m", "bot", "demo", *arguments, "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                size = {"width": width, "height": height}
                page = browser.new_page(viewport=size, device_scale_factor=scale)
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


@contextmanager
def another_page(page):
    """Each change of place, person or time loads the page again."""
    with page.expect_event("load"):
        yield
    expect(page.locator("#demo-bar")).to_have_attribute("aria-busy", "false")


def go_to(page, name):
    page.locator("#demo-place").click()
    with another_page(page):
        page.locator("#demo-places").get_by_role("button", name=name).click()


def view_as(page, name):
    with another_page(page):
        page.locator("#demo-viewer").select_option(name)

"""Record the README's turn from the demo. Needs the demo extra, playwright and chromium.

uv run --extra demo python scripts/make_animation.py
"""

import re
import shutil
import subprocess
import sys
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, sync_playwright

TARGET = Path(__file__).parent.parent / "docs" / "images" / "turn.gif"
MOVE = ".button-style-1, .button-style-3"


def frame(page: Page) -> Image.Image:
    page.mouse.move(0, 0)
    page.wait_for_timeout(4000)
    return Image.open(BytesIO(page.locator("#channel-timeline").screenshot()))


def deploy(page: Page) -> list[Image.Image]:
    """Deploy, the first card, and its first place."""
    frames = []
    for _ in range(3):
        frames.append(frame(page))
        page.get_by_role("article").last.locator(MOVE).first.click()
    return frames


def main() -> None:
    command = [sys.executable, "-m", "bot", "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as demo:
        try:
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(viewport={"width": 390, "height": 722})
                page.goto(re.search(r"http\S+", demo.stdout.readline())[0])
                deploy(page)
                first, *rest = [*deploy(page), frame(page)]
        finally:
            demo.terminate()
    first.save(TARGET, save_all=True, append_images=rest, duration=2000, loop=0)


if __name__ == "__main__":
    main()

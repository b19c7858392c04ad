"""Make the manual's pictures: boards from seeded games, and messages from the demo on a phone.

    uv run python -m scripts.make_pictures

It needs chromium on the PATH. The demo deals new cards each time, so look at what it makes.
The pictures of the two refereed tables are not made here, since no computer plays those.
"""

import re
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import Page, expect

from bot.cli.demo.setup import NAMES
from games.core.match import Match
from games.registry import GAMES
from renderers.covers import LOOKS
from renderers.kit.canvas import WIDTH, Canvas
from renderers.renderer import renderer_for
from tests.browser import another_page, button, demo, go_to, last, tap, view_as

FOLDER = Path(__file__).parent.parent / "docs" / "images"

POSITIONS = {
    "iliad": (4, 24),
    "deu": (2, 42),
    "phalanx": (2, 22),
    "herald": (5, 40),
    "triumph": (4, 22),
}
"""Each game's seats, and how many moves `easy` players make before its board is drawn."""
GAP = 8
BLUE, GREEN = ".button-style-1", ".button-style-3"
PAUSE = 3000
"""Milliseconds for the demo to answer a tap, and to finish scrolling."""


def reduced(picture: Image.Image) -> Image.Image:
    return picture.quantize(256, Image.Quantize.FASTOCTREE)


def save(picture: Image.Image, name: str) -> None:
    reduced(picture).save(FOLDER / f"{name}.png", optimize=True)


def padded(picture: Image.Image, size: tuple[int, int], top: int = 0) -> Image.Image:
    """On a larger ground of its own colour."""
    ground = Image.new("RGB", size, picture.getpixel((0, 0)))
    ground.paste(picture, (0, top))
    return ground


def opened(png: bytes) -> Image.Image:
    return Image.open(BytesIO(png)).convert("RGB")


def board(key: str, seats: int, moves: int) -> Image.Image:
    match = Match(GAMES[key], seats, b"manual")
    for _ in range(moves):
        match.play_next(["easy"] * seats)
    return opened(renderer_for(match.game).board(match.view(None), NAMES[:seats]).png)


def title(key: str, height: int) -> Image.Image:
    band, middle = Canvas(height, LOOKS[key].ground), (WIDTH // 2, height // 2)
    band.text(GAMES[key].title, middle, height * 3 // 4, LOOKS[key].ink, width=WIDTH - 40)
    return opened(band.png())


def column(parts: list[Image.Image], width: int, gap: int = 0) -> Image.Image:
    """One above another, each scaled to the width."""
    parts = [part.resize((width, part.height * width // part.width)) for part in parts]
    whole = Image.new("RGB", (width, sum(part.height + gap for part in parts) - gap))
    top = 0
    for part in parts:
        whole.paste(part, (0, top))
        top += part.height + gap
    return whole


def row(parts: list[Image.Image]) -> Image.Image:
    """Side by side, each scaled to the same height."""
    turned = [part.transpose(Image.Transpose.TRANSPOSE) for part in parts]
    return column(turned, WIDTH, 2 * GAP).transpose(Image.Transpose.TRANSPOSE)


def draw_boards() -> None:
    """Each game's own picture, and all five together for a wide screen and for a narrow one."""
    titled = []
    for key, (seats, moves) in POSITIONS.items():
        picture = board(key, seats, moves)
        save(picture, key)
        titled.append(column([title(key, picture.height // 6), picture], WIDTH))
    iliad, deu, phalanx, herald, triumph = titled
    save(column([row(titled)], 1800), "five-games-wide")
    save(column([row([iliad, deu, herald]), row([phalanx, triumph])], 800, GAP), "five-games")


def message(page: Page, saying: str = "") -> Image.Image:
    """The newest message, once it says this and its pictures have loaded."""
    expect(last(page)).to_contain_text(saying)
    for picture in last(page).locator("img").all():
        expect(picture).to_have_js_property("naturalWidth", WIDTH)
    page.mouse.move(0, 0)
    page.wait_for_timeout(PAUSE)
    page.evaluate("document.activeElement.blur()")
    shot = opened(last(page).screenshot())
    return padded(shot, (shot.width, shot.height + 4 * GAP), top=2 * GAP)


def photograph_a_server() -> None:
    """The steps of the first pages for a server's owner and for a player."""
    with demo("server", height=1400, scale=2) as page:
        save(message(page, "Set up"), "hello")
        tap(page, "Set up")
        last(page).get_by_text("Any channel").click()
        page.get_by_role("option", name="games").click()
        page.get_by_role("button", name="Apply").click()
        expect(page.locator("#demo-unread")).to_be_visible()
        save(message(page, "I have every permission"), "setup")

        go_to(page, "games")
        save(message(page, "Nothing is open"), "home")
        tap(page, "Learn", "Practise Phalanx")
        with another_page(page):
            page.get_by_role("link", name="Go to your DMs").click()
        save(message(page, "Which card will you play?"), "panel")

        view_as(page, "Solon")
        go_to(page, "games")
        tap(page, "Find a game")
        save(message(page, "Any of them"), "find")

        page.get_by_role("textbox").press_sequentially("/new")
        page.get_by_role("option", name="/new").click()
        page.keyboard.type("Phalanx")
        page.get_by_role("option", name="Phalanx").click()
        page.get_by_role("button", name="Send", exact=True).click()
        save(message(page, "Needs 1 more player"), "lobby")


def photograph_an_offer() -> None:
    with demo("herald", "--people", "2", height=1400, scale=2) as page:
        with another_page(page):  # Or the offer would share the heading of the DM before it.
            page.get_by_role("button", name="+1 hour").click()
        last(page).get_by_role("button", name=re.compile("^Deals")).click()
        tap(page, "Offer Solon")
        last(page).get_by_text("You give…").click()
        page.get_by_role("option", name="Talent").first.click()
        tap(page, "3")
        last(page).get_by_text("You get…").click()
        page.get_by_role("option", name="Hero").first.click()
        tap(page, "1", "Send")
        expect(button(page, "Withdraw")).to_be_attached()
        view_as(page, "Solon")
        go_to(page, "Direct messages")
        save(message(page, "Counter"), "offer")


def film_a_turn() -> None:
    """A turn of Iliad, by the first button at each step, and the rivals' replies."""
    with demo("iliad", height=1400, scale=1.5) as page:
        for _ in range(2):  # The first turn only puts something on the board.
            frames = [message(page, "What will you do?")]
            tap(page, "Deploy")
            frames.append(message(page, "Which card?"))
            while not (moves := last(page).locator(GREEN)).count():
                last(page).locator(BLUE).first.click()
                frames.append(message(page))
            moves.first.click()
            page.wait_for_timeout(PAUSE)
        frames.append(message(page, "What will you do?"))
    size = frames[0].width, max(frame.height for frame in frames)
    first, *rest = (reduced(padded(frame, size)) for frame in frames)
    first.save(FOLDER / "turn.gif", save_all=True, append_images=rest, duration=2500, loop=0)


if __name__ == "__main__":
    draw_boards()
    photograph_a_server()
    photograph_an_offer()
    film_a_turn()

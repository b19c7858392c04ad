"""How tall panels are in Chromium at 390 px, and how many taps a turn takes."""

import asyncio
import hashlib
import random
import shutil
from collections import Counter
from io import BytesIO
from math import ceil
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

import discord
import simcord
from discord.ext import commands
from PIL import Image
from playwright.sync_api import sync_playwright
from pydantic import SecretStr

from benchmarks.timing import Rows
from bot.client import Polemos
from bot.messages import components
from bot.messages.blocks import Block, Message
from bot.messages.panel import panel
from bot.messages.story import Paged
from bot.service.delivery import sending
from bot.settings import Settings
from games.core.game import AnyGame
from games.registry import GAMES
from renderers.kit.canvas import WIDTH
from renderers.renderer import Picture
from tests.server import Server
from tests.tapping import tap_on, wanted_taps

ACTION, WHOLE = 650, 850
A_PAGE = 40
GAMES_PLAYED = {"triumph": 10}
"""Where it is more than three. A game of Triumph & Treachery has only five turns a player."""
MEASURE = """() => [...document.querySelectorAll("article.channel-message")].map((article) => {
    const box = (element) => element.getBoundingClientRect();
    const moves = article.querySelectorAll(
        ".button-style-1, .button-style-3, .button-style-4, .preview-select");
    const foot = Math.max(...[...moves].map((move) => box(move).bottom));
    const picture = box(article.querySelector(".media-lightbox-trigger img"));
    return [foot - picture.top, box(article).height];
})"""


def run(quick: bool) -> Rows:
    rows: Rows = []
    for game in GAMES.values():
        steps, calls, turns = [], [], []
        for seed in range(1 if quick else GAMES_PLAYED.get(game.key, 3)):
            played = asyncio.run(_play(game, seed))
            for gathered, more in zip((steps, calls, turns), played, strict=True):
                gathered += more
        steps = steps[::4] if quick else steps
        row: dict[str, Any] = {"game": game.key, "median_taps": median(turns)}
        for name, messages in (("steps", steps), ("calls", calls)):
            heights = asyncio.run(_heights(messages, rings=name == "calls"))
            action, whole = zip(*heights, strict=True)
            fitting = sum(a <= ACTION and w <= WHOLE for a, w in heights)
            row |= {
                name: len(heights),
                f"{name}_p95_px": [
                    round(quantiles(h, n=20, method="inclusive")[-1]) for h in (action, whole)
                ],
                f"{name}_fitting": round(fitting / len(heights), 3),
            }
        rows.append(row)
    return rows


async def _play(game: AnyGame, seed: int) -> tuple[list[Message], list[Message], list[int]]:
    """One person against computers, in the thread, at the fewest seats and then one more each time.

    Gives each panel that asked them something, each DM that called them, and each turn's taps.
    """
    rng, turns, steps = random.Random(seed), Counter[object](), []
    shown: list[Message] = []

    def recorded(*arguments: Any, **options: Any) -> Paged:
        made = panel(*arguments, **options)
        shown.append(made.message)
        return made

    with (
        TemporaryDirectory() as folder,
        patch("bot.play.lobbies.opening.new_key", lambda: hashlib.sha256(bytes([seed])).digest()),
        patch("bot.handlers.panels.panel", recorded),
        patch("bot.service.delivery.courier.rewrite", wraps=sending.rewrite) as rewritten,
    ):
        database = Path(folder, "polemos.db")
        settings = Settings(_env_file=None, discord_token=SecretStr(""), polemos_database=database)
        async with simcord.run(Polemos(settings), shard_count=1, settle_timeout=120) as env:
            server = Server(env, database)
            person = server.person("helen")
            seats = game.seats[seed % len(game.seats)]
            seated = await server.start([person], game.key, computers=seats - 1)
            screen = await person.slash(seated.thread, "play")
            while await seated.up():
                view = (await seated.scene(person)).view
                turn = _turn(game, view, len(seated.posts))
                for tap in wanted_taps(game, view, rng):
                    steps.append(shown[-1])
                    shown.clear()
                    screen, touches = await tap_on(person, screen, tap)
                    turns[turn] += touches
                    steps += shown[:1] if tap.choice.row else []
    # Only the edit that completes a message which has rung is given its mentions.
    calls = [call.args[1] for call in rewritten.call_args_list if len(call.args) > 2]
    return steps, calls, [taps for turn, taps in turns.items() if turn is not None]


def _turn(game: AnyGame, view: Any, posts: int) -> object:
    """A turn ends with a post; but DEU's spans several, and is counted for the attacker."""
    if game.key == "deu":
        return view.turn if view.attacker == view.seat else None
    return posts


async def _heights(messages: list[Message], *, rings: bool) -> list[tuple[float, float]]:
    """Each is shown again, as a private answer or as a DM's message is, a page at a time."""
    bot = commands.Bot("!", intents=discord.Intents(guilds=True))
    waiting = ([*map(_blanked, message)] for message in messages)

    @bot.tree.command()
    async def play(interaction: discord.Interaction) -> None:
        parts = components.sendable(next(waiting))._asdict()
        await interaction.response.send_message(**parts, ephemeral=not rings)

    bot.setup_hook = bot.tree.sync
    heights = []
    async with simcord.run(bot) as env:
        guild = env.create_guild("Troy")
        person = guild.add_member(env.create_user("helen"))
        for first in range(0, len(messages), A_PAGE):
            channel = guild.create_text_channel(f"page-{first}")
            for _ in messages[first : first + A_PAGE]:
                await person.slash(channel, "play")
            async with env.preview(channel, viewers=[person], layout="channel") as page:
                heights += await asyncio.to_thread(_measure, page.url)
    return heights


def _blanked(block: Block) -> Block:
    """simcord is slow to check a picture, so a small blank one of the same shape stands in."""
    if not isinstance(block, Picture):
        return block
    Image.new("1", (WIDTH // 3, ceil(block.height / 3))).save(file := BytesIO(), "PNG")
    return block._replace(png=file.getvalue())


def _measure(url: str) -> list[tuple[float, float]]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 390, "height": 844})
        page.goto(url)
        page.wait_for_selector("article.channel-message")
        for image in page.locator(".media-lightbox-trigger img").all():
            image.and_(page.locator("[src]")).wait_for(timeout=120_000)
        page.wait_for_timeout(500)
        return page.evaluate(MEASURE)

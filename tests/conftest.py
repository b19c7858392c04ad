import gc
import hashlib
import itertools
import random
from functools import cache
from io import BytesIO
from unittest.mock import patch

import pytest
import simcord
from PIL import Image

from bot.client import create_bot
from bot.messages import front_door
from bot.messages.commands import learn_mentions
from bot.service import worker
from games.registry import GAMES, UNLISTED
from renderers import covers
from renderers.kit.canvas import WIDTH, Canvas
from tests.budgets import use_small_budgets
from tests.limits import check_requests
from tests.server import Server


def pytest_configure():
    use_small_budgets()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """`-m "not slow"` also leaves out whatever is thorough, or starts the bot."""
    for item in items:
        if item.get_closest_marker("thorough") or "server" in item.fixturenames:
            item.add_marker("slow")


def pytest_collection_finish():
    """Seeded games are kept for the whole run, and looking among them for garbage takes long."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)


@pytest.fixture
def database(tmp_path, monkeypatch):
    """A fresh database in an empty folder. Table keys and lots repeat from run to run."""
    path = tmp_path / "polemos.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POLEMOS_DATABASE", str(path))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    keys = (hashlib.sha256(bytes([number])).digest() for number in itertools.count())
    monkeypatch.setattr("bot.play.lobbies.opening.new_key", lambda: next(keys))
    lots = random.Random(0)
    for module in ("leagues.rounds", "searches.matching"):
        monkeypatch.setattr(f"bot.play.{module}.SystemRandom", lambda: lots)
    return path


@pytest.fixture(scope="session")
def computers_process():
    """Starting one for each test would take longer than most tests do."""
    pool = worker._new_pool()
    pool.submit(use_small_budgets).result()
    yield pool
    pool.shutdown()


@pytest.fixture
def unlisted_games():
    """The bot offers them, as it does any other game."""
    with patch.dict(GAMES, UNLISTED):
        yield


@pytest.fixture
async def server(database, caplog, monkeypatch, no_drawing, unlisted_games, computers_process):
    """The real bot on a simulated Discord. A logged fault or a broken limit fails the test."""
    monkeypatch.setattr(worker, "_new_pool", lambda: computers_process)
    monkeypatch.setattr(worker.Worker, "close", lambda _worker: None)
    env = simcord.Env(create_bot(), shard_count=1, settle_timeout=60)
    # simcord gives a starting bot 5 seconds whatever that says, which a busy machine can overrun.
    settle = env._settle_internal
    env._settle_internal = lambda **options: settle(**options | {"timeout": None})
    await env.start()
    world = Server(env, database)
    try:
        await env.settle()
        yield world
    finally:
        await env.shutdown()
        learn_mentions([])  # They outlive a bot.
    check_requests(env.http_requests)
    if not world.expects_faults:
        env.raise_errors()
        faults = [r.getMessage() for r in caplog.get_records("call") if r.levelname == "ERROR"]
        assert faults == []


@cache
def blank_png(height):
    Image.new("1", (WIDTH, height)).save(file := BytesIO(), "PNG")
    return file.getvalue()


@pytest.fixture
def no_drawing(request, monkeypatch):
    """Pictures are laid out, and have their true height and words, but are left blank.

    Painting takes most of a tap's time. A test that needs it is marked `painted`.
    """
    if not request.node.get_closest_marker("painted"):
        for method in ("fill", "rounded", "lay", "_stencil"):
            monkeypatch.setattr(Canvas, method, lambda *_: None)
        monkeypatch.setattr(Canvas, "png", lambda canvas: blank_png(canvas.height))
        for name in ("cover", "shelf"):  # Or their caches would keep the blanks.
            monkeypatch.setattr(front_door, name, getattr(covers, name).__wrapped__)

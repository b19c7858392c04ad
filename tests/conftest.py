import hashlib
import itertools
from functools import cache
from io import BytesIO

import pytest
import simcord
from PIL import Image

from bot.client import create_bot
from bot.messages.commands import learn_mentions
from renderers.kit.canvas import WIDTH, Canvas
from tests.limits import check_requests
from tests.server import Server


@pytest.fixture
def database(tmp_path, monkeypatch):
    """A fresh database in an empty folder, and table keys that repeat from run to run."""
    path = tmp_path / "polemos.db"
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("POLEMOS_DATABASE", str(path))
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    keys = (hashlib.sha256(bytes([number])).digest() for number in itertools.count())
    monkeypatch.setattr("bot.play.lobbies.opening.new_key", lambda: next(keys))
    return path


@pytest.fixture
async def server(database, caplog, no_drawing):
    """The real bot on a simulated Discord. A logged fault or a broken limit fails the test."""
    env = simcord.Env(create_bot(), shard_count=1, settle_timeout=60)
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

"""Getting a game's export, and checking one as its reader would."""

import json

from typer.testing import CliRunner

from bot.cli import app


async def attached(shown):
    return await shown.message.attachments[0].read()


async def export_of(seated, person):
    replay = await person.slash(seated.thread, "replay")
    return json.loads(await attached(await person.click(replay, "Export")))


def verify(tmp_path, export, *options):
    file = tmp_path / "game.json"
    file.write_text(json.dumps(export), encoding="utf-8-sig")
    return CliRunner().invoke(app, ["verify", str(file), *options])

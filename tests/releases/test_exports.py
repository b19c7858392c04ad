"""Exports that released versions made are read, and never called false."""

import json

import pytest

from games.registry import EVERY
from tests.cogs.exports import verify
from tests.releases.make_fixture import FOLDER


@pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
def test_an_export_of_format_1_verifies_unless_its_game_has_changed(game, tmp_path):
    export = json.loads((FOLDER / "exports-1" / f"{game.key}.json").read_bytes())
    changed = game.rules_version > 1 or game.shapes_version > 1
    assert verify(tmp_path, export).output.startswith(("OK", "CANNOT TELL") if changed else "OK")

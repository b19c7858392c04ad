"""Exports that released versions made are read, and never called false."""

import json

import pytest

from games.registry import EVERY
from tests.cogs.exports import verify
from tests.releases.make_fixture import FOLDER


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("exports-*/*")), ids=lambda file: f"{file.parent.name}-{file.stem}"
)
def test_a_released_export_verifies_unless_its_game_has_changed(file, tmp_path):
    export = json.loads(file.read_bytes())
    game = EVERY[export["game"]]
    changed = max(game.rules_version, game.shapes_version) > export.get("version", 1)
    assert verify(tmp_path, export).output.startswith(("OK", "CANNOT TELL") if changed else "OK")

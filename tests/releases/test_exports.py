"""Exports that released versions made are read, and never called false."""

import json

import pytest

from games.core.exports import read_export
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


def test_a_released_export_reads_the_same_with_its_keys_in_another_order():
    text = (FOLDER / "exports-2" / "iliad.json").read_text(encoding="utf-8")
    assert '"routine"' in text
    assert read_export(json.dumps(json.loads(text), sort_keys=True)).log == read_export(text).log

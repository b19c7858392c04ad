"""Exports that released versions made are read, and never called false."""

import json
import re

import pytest

from games.core.events import Event
from games.registry import EVERY
from tests.cogs.exports import verify
from tests.releases.make_fixture import FOLDER


def export_of(key):
    return json.loads((FOLDER / "exports-1" / f"{key}.json").read_bytes())


@pytest.mark.parametrize("game", EVERY.values(), ids=EVERY)
def test_an_export_of_format_1_verifies_unless_its_game_has_changed(game, tmp_path):
    since = game.upgrades_since(1)
    verdict = "CANNOT TELL" if since.rule_changes or since.reshapes_states else "OK"
    assert verify(tmp_path, export_of(game.key)).output.startswith(verdict)


@pytest.mark.parametrize(
    "reword",
    [
        lambda text: f"Now {text}",
        lambda text: text.replace("s ", "s now "),
        str.upper,
        lambda _: "1",
    ],
)
@pytest.mark.parametrize("key", ["iliad", "phalanx"])
def test_other_wording_is_remarked_on_and_is_no_failure(key, reword, tmp_path, monkeypatch):
    line = Event.line

    def reworded(event):
        return type(told := line(event))(reword(told.text), told.audience)

    monkeypatch.setattr(Event, "line", reworded)
    answer = verify(tmp_path, export_of(key))
    assert (answer.exit_code, answer.output[:3]) == (0, "OK.")
    places = int(re.search(r"wording differs from this release's in (\d+)", answer.output)[1])
    assert verify(tmp_path, export_of(key), "--wording").output.count("  Entry ") == places


@pytest.mark.parametrize(
    ("key", "true", "false"),
    [
        ("iliad", "Archers", "Chariot"),
        ("triumph", r"\b[1-5]\b", "6"),
        ("phalanx", r"\bFF\b", "FFR"),
    ],
)
def test_a_line_that_tells_of_another_draw_or_roll_fails(key, true, false, tmp_path):
    export = export_of(key)
    part = "detail" if key == "triumph" else "text"
    drawn = (e for e in export["log"] if e["kind"] == "start" or "drew" in e["final"])
    number, line = next(
        (e["number"], line)
        for e in drawn
        for line in e["lines"]
        if re.search(true, line.get(part, ""))
    )
    line[part] = re.sub(true, false, line[part], count=1)
    assert verify(tmp_path, export).output.startswith(f"FAILED. At entry {number} ")

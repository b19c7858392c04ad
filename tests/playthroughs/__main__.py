"""Bring the recordings up to date: python -m tests.playthroughs"""

from games.registry import EVERY
from tests.playthroughs.recording import recordings

for game in EVERY.values():
    for recording in recordings(game):
        path = recording.path
        text = recording.updated(recording.read()) if path.exists() else recording.fresh()
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")

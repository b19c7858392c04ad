"""Telling this release's games from those of any other."""

from functools import cache
from hashlib import sha256
from pathlib import Path

import games


@cache
def games_digest() -> str:
    """Of their source. Releases with the same digest word every event alike."""
    folder = Path(games.__file__).parent
    sources = (file.read_text(encoding="utf-8") for file in sorted(folder.rglob("*.py")))
    return sha256("".join(sources).encode()).hexdigest()[:8]

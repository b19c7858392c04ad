"""Which release this is, and how to tell its games from those of any other."""

from functools import cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path

import games


def version() -> str:
    return metadata.version("polemos")


@cache
def games_digest() -> str:
    """A hash of the games' source. Releases with the same hash word every event alike."""
    folder = Path(games.__file__).parent
    sources = (file.read_text(encoding="utf-8") for file in sorted(folder.rglob("*.py")))
    return sha256("".join(sources).encode()).hexdigest()[:8]

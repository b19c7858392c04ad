"""A finished game as a file."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Raw, Struct, json, to_builtins

from games.core.game import AnyGame, Result
from games.core.log import Entry

FORMAT = 2


class LaterKey(Struct):
    """A game gets a new key when it is restored from a backup."""

    first_entry: int
    key: str
    key_sha256: str


class Export(Struct, kw_only=True):
    """The defaults are what a file of format 1 means by leaving a field out."""

    format: int = FORMAT
    game: str
    version: int = 1
    """Of the game, in whose shapes the actions and states are. Each entry has that of its rules."""
    seats: int
    options: dict[str, str]
    key: str
    key_sha256: str
    later_keys: list[LaterKey] = []
    log: list[Entry]
    states: list[str]
    """A digest of the whole state after each entry, secrets included."""
    inherited: dict[int, Raw] = {}
    """By entry, the whole states that an earlier version left and a later one went on from."""
    result: Result


def digest(state: object) -> str:
    """Sets are sorted first: their order differs from one process to the next."""
    return sha256(json.encode(to_builtins(state, order="deterministic"))).hexdigest()[:16]


def entries_before(version: int, log: Sequence[Entry]) -> int:
    """How many entries were made under earlier versions. They are the log's first."""
    return sum(entry.version < version for entry in log)


def inherited_from(game: AnyGame, log: Sequence[Entry]) -> list[int]:
    """The last entry before the rules or the shapes changed, and any that was gone back to."""
    numbers = set()
    for old in (entries_before(game.rules_version, log), entries_before(game.shapes_version, log)):
        returns = [entry.target - 1 for entry in log[old:] if entry.target]
        numbers |= {number for number in [old - 1, *returns] if 0 <= number < old}
    return sorted(numbers)

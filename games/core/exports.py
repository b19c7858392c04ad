"""A finished game as a file."""

from collections.abc import Sequence
from hashlib import sha256

from msgspec import Raw, Struct, json, to_builtins

from games.core.game import AnyGame, Result
from games.core.log import Entry, Kind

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
    """By entry, the whole states that earlier rules left and later rules went on from."""
    result: Result


def digest(state: object) -> str:
    """Sets are sorted first: their order differs from one process to the next."""
    return sha256(json.encode(to_builtins(state, order="deterministic"))).hexdigest()[:16]


def under_earlier_rules(game: AnyGame, log: Sequence[Entry]) -> int:
    """How many of the log's first entries were."""
    return sum(entry.version < game.rules_version for entry in log)


def inherited_from(game: AnyGame, log: Sequence[Entry]) -> list[int]:
    """The last entry under earlier rules, and any of them that a later entry goes back to."""
    old = under_earlier_rules(game, log)
    returns = [e.target - 1 for e in log[old:] if e.kind in (Kind.UNDO, Kind.ROLLBACK) and e.target]
    return sorted({number for number in [old - 1, *returns] if 0 <= number < old})

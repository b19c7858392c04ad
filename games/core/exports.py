"""A finished game as a file."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from msgspec import Raw, Struct, convert, json, to_builtins

from games.core.game import AnyGame, Result
from games.core.log import Entry, Kind, resume_from

FORMAT = 3


class LaterKey(Struct):
    """A game gets a new key when it is restored from a backup."""

    first_entry: int
    key: str
    key_sha256: str


class Export(Struct, kw_only=True):
    """A finished game as a file. The defaults are for the fields that format 1 does not have."""

    format: int = FORMAT
    game: str
    version: int = 1
    """The version whose shapes the actions and states have. An entry's rules may be older."""
    seats: int
    options: dict[str, str]
    key: str
    key_sha256: str
    later_keys: list[LaterKey] = []
    log: list[Entry]
    states: list[str]
    """A digest of the whole state after each entry, secrets included."""
    inherited: dict[int, Raw] = {}
    """The whole states, by entry, that an earlier version made and a later one played on from."""
    result: Result
    ruling: Result | None = None
    """The winner that a moderator has since put in place of the result's."""


def read_export(text: str) -> Export:
    """Read an export of any format. Before format 3, a line could have a field that is now gone."""
    fields = json.decode(text, type=dict[str, Raw])
    log = json.decode(fields.get("log", b"null"), type=list[dict[str, Any]])
    for entry in log:
        lines = convert(entry.get("lines"), list[dict[str, Any]])
        entry["lines"] = [{k: v for k, v in line.items() if k != "routine"} for line in lines]
    return json.decode(json.encode({**fields, "log": log}), type=Export)


def digest(state: object) -> str:
    """A short hash of a state.

    Sets are sorted first, since their order differs between processes.
    """
    return sha256(json.encode(to_builtins(state, order="deterministic"))).hexdigest()[:16]


def entries_before(version: int, log: Sequence[Entry]) -> int:
    """How many entries were made under earlier versions. They are the log's first."""
    return sum(entry.version < version for entry in log)


def inherited_from(game: AnyGame, log: Sequence[Entry]) -> list[int]:
    """The entries whose states an export must carry, because playing again cannot make them.

    They are the last before the rules or the shapes changed, and any earlier one that was gone back
    to.
    """
    numbers = set()
    gone_back = {
        entry.number: resume_from(log[: entry.number], entry.target)[0]
        for entry in log
        if entry.target and entry.kind is not Kind.MOVE
    }
    for old in (entries_before(game.rules_version, log), entries_before(game.shapes_version, log)):
        returns = [to for number, to in gone_back.items() if number >= old]
        numbers |= {number for number in [old - 1, *returns] if 0 <= number < old}
    return sorted(numbers)

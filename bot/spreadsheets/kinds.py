"""The kinds of file that the games take."""

from typing import NamedTuple

from games.core.game import AnyGame
from games.core.materials import Material
from games.core.refusal import Refused
from games.core.words import listed
from games.registry import EVERY


class FileKind(NamedTuple):
    game: AnyGame
    material: Material


def every_kind() -> dict[str, FileKind]:
    return {
        material.key: FileKind(game, material)
        for game in EVERY.values()
        for material in game.materials
    }


def kind_named(name: str) -> FileKind:
    kinds = every_kind()
    if name.lower() not in kinds:
        raise Refused(f"There is no kind of file “{name}”. Choose {listed(kinds, 'or')}.")
    return kinds[name.lower()]

"""What each game's module of `renderers` provides."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from games.core.game import AnyGame
from games.core.steps import Step


class Picture(NamedTuple):
    png: bytes
    text: str
    """The same content in words, most important first: Discord keeps 1,024 characters of it."""


class Renderer(Protocol):
    def board(self, view: Any, names: Sequence[str], step: Step | None = None) -> Picture:
        """The table as the view shows it, with the choices of `step` marked where that helps."""

    def hand(self, view: Any, names: Sequence[str]) -> Picture:
        """What only the view's seat holds."""

    def sheet(self, view: Any, names: Sequence[str], which: str) -> Picture:
        """One of the game's `sheets`, by its value. Only a game with sheets needs this."""


def renderer_for(game: AnyGame) -> Renderer:
    """A refereed mode's package lies inside its game's."""
    package = f"{game.referee.mode_of}.{game.key}" if game.referee else game.key
    return cast("Renderer", import_module(f"renderers.{package}"))

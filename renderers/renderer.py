"""What each game's module of `renderers` provides, and the one picture of a player's panel."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from games.core.game import AnyGame
from games.core.seats import REFEREE, with_names
from games.core.steps import Step
from renderers.kit.canvas import TALLEST, WIDTH, Box, Canvas
from renderers.kit.palette import CLAY, LIVERIES, NIGHT, SEA, WHITE

_PLAN = "A plan: as it would stand if nobody else moved"
_BAND = 56
_DIVIDER = 6
_UNDER_DIVIDER = 8
_PNG_HEIGHT = slice(20, 24)


class Picture(NamedTuple):
    png: bytes
    text: str
    """The same content in words, most important first: Discord keeps 1,024 characters of it."""

    @property
    def height(self) -> int:
        return int.from_bytes(self.png[_PNG_HEIGHT])


class Drawing(NamedTuple):
    """A picture that is not yet encoded."""

    canvas: Canvas
    text: str

    def picture(self) -> Picture:
        return Picture(self.canvas.png(), self.text)


class Renderer(Protocol):
    def board(self, view: Any, names: Sequence[str], step: Step | None = None) -> Picture:
        """The table as the view shows it, with the choices of `step` marked where that helps."""

    def hand(self, view: Any, names: Sequence[str]) -> Picture:
        """What only the view's seat holds."""

    def panel_board(self, view: Any, names: Sequence[str], step: Step | None, room: int) -> Drawing:
        """The board without what a panel's text says, no taller than `room` if it can shrink."""

    def foot(self, view: Any, names: Sequence[str]) -> Canvas:
        """All that the game's `hand` text says, in little height."""

    def sheet(self, view: Any, names: Sequence[str], which: str) -> Picture:
        """One of the game's `sheets`, by its value. Only a game with sheets needs this."""


def renderer_for(game: AnyGame) -> Renderer:
    """A refereed mode's package lies inside its game's."""
    package = f"{game.referee.mode_of}.{game.key}" if game.referee else game.key
    return cast("Renderer", import_module(f"renderers.{package}"))


def panel_picture(
    game: AnyGame, view: Any, hand_view: Any, names: Sequence[str], step: Step | None = None
) -> Picture:
    """The board, with the reader's hand along its foot if they have one."""
    return _panel(game, view, hand_view, names, step).picture()


def plan_picture(game: AnyGame, foreseen: Any, names: Sequence[str], step: Step | None) -> Picture:
    """Under a band, so that nobody takes it for the game as it stands."""
    band = Canvas(_BAND, SEA)
    band.text(_PLAN, (WIDTH // 2, _BAND // 2), 32, WHITE)
    canvas, text = _panel(game, foreseen, foreseen, names, step)
    return Picture(Canvas.stacked(band, canvas).png(), f"{_PLAN}.\n{text}")


def _panel(
    game: AnyGame, view: Any, hand_view: Any, names: Sequence[str], step: Step | None
) -> Drawing:
    renderer, held = renderer_for(game), game.hand(hand_view)
    if not held:
        return renderer.panel_board(view, names, step, TALLEST)
    divider = Canvas(_DIVIDER + _UNDER_DIVIDER, NIGHT)
    colour = CLAY if hand_view.seat == REFEREE else LIVERIES[hand_view.seat].colour
    divider.fill(Box(0, 0, WIDTH, _DIVIDER), colour)
    foot = renderer.foot(hand_view, names)
    board = renderer.panel_board(view, names, step, TALLEST - divider.height - foot.height)
    whole = Canvas.stacked(board.canvas, divider, foot)
    return Drawing(whole, f"{with_names(held, names)}\n{board.text}")

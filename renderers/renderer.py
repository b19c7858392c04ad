"""What each game's module of `renderers` provides, and the one picture of a player's panel."""

from collections.abc import Sequence
from importlib import import_module
from typing import Any, NamedTuple, Protocol, cast

from games.core.game import AnyGame
from games.core.seats import REFEREE, with_names
from games.core.steps import Step
from renderers.kit.canvas import TALLEST, WIDTH, Box, Canvas
from renderers.kit.palette import CLAY, LIVERIES, NIGHT, SEA, WHITE
from renderers.kit.plain_hand import plain_hand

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
        """What only the view's seat holds. Without this, the game's `hand` text is drawn."""

    def panel_board(self, view: Any, names: Sequence[str], step: Step | None, room: int) -> Drawing:
        """The board without what a panel's text says, no taller than `room` if it can shrink."""

    def foot(self, view: Any, names: Sequence[str]) -> Canvas:
        """All that the game's `hand` text says, in little height. It is optional, as `hand` is."""

    def sheet(self, view: Any, names: Sequence[str], which: str) -> Picture:
        """One of the game's `sheets`, by its value. Only a game with sheets needs this."""


def renderer_for(game: AnyGame) -> Renderer:
    """A refereed mode's package lies inside its game's."""
    package = f"{game.online_key}.{game.key}" if game.referee else game.key
    return cast("Renderer", import_module(f"renderers.{package}"))


def hand_picture(game: AnyGame, view: Any, names: Sequence[str]) -> Picture:
    renderer = renderer_for(game)
    if hasattr(renderer, "hand"):
        return renderer.hand(view, names)
    held = with_names(game.hand(view), names)
    return Picture(plain_hand(held).png(), held)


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
    renderer, held = renderer_for(game), with_names(game.hand(hand_view), names)
    if not held:
        return renderer.panel_board(view, names, step, TALLEST)
    divider = Canvas(_DIVIDER + _UNDER_DIVIDER, NIGHT)
    colour = CLAY if hand_view.seat == REFEREE else LIVERIES[hand_view.seat].colour
    divider.fill(Box(0, 0, WIDTH, _DIVIDER), colour)
    foot = renderer.foot(hand_view, names) if hasattr(renderer, "foot") else plain_hand(held)
    board = renderer.panel_board(view, names, step, TALLEST - divider.height - foot.height)
    whole = Canvas.stacked(board.canvas, divider, foot)
    return Drawing(whole, f"{held}\n{board.text}")

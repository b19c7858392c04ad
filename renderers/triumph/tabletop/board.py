"""The board: the turn's phases, what this one allows, a strip for each player, and the kills."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.view import View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, medallion
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, MIST, NIGHT, RAISED, WINE
from renderers.kit.text import Face, wrapped
from renderers.renderer import Drawing, Picture
from renderers.triumph import figures
from renderers.triumph.tabletop import kills, players, words
from renderers.triumph.tabletop.figures import PHASES

_INNER = WIDTH - 2 * MARGIN
_VICTORY = 180
_TRACK = 130
_BANNER = 66
_LINE = 40
_MOST_LINES = 3
_FOOT = 46


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return _drawing(view, names, for_the_room=True).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    return _drawing(view, names, for_the_room=False)


def _drawing(view: View, names: Sequence[str], *, for_the_room: bool) -> Drawing:
    """The room's board keeps one height in every phase, so that it does not move on a screen."""
    lines = wrapped(with_names(words.advice(view), names), Face.PLAIN, 32, _INNER - 40)
    banner = with_names(words.whose_turn(view), names) if for_the_room else ""
    inside = _BANNER + _LINE * max(len(lines), _MOST_LINES) if banner else _LINE * len(lines)
    track = 0 if view.active is None else _TRACK
    panel = Box(MARGIN, plates.HEADING_HEIGHT + track + 6, _INNER, inside + 24)
    top = _VICTORY if view.winners else panel.bottom + 18
    under_players = top + players.PITCH * len(view.players)
    with_kills = for_the_room and bool(view.round and view.waiting)
    bottom = under_players + (kills.HEIGHT if with_kills else 0)
    canvas = Canvas(bottom + _FOOT, NIGHT)
    if view.winners:
        richest = view.players[view.winners[0]].paychest
        plates.victory(canvas, view.winners, names, f"A Paychest of {richest}")
    else:
        plates.heading(canvas, words.title(view), words.rounds(view))
        _advice(canvas, banner, lines, panel)
    if track:
        _track(canvas, view.phase)
    players.draw(canvas, view, names, top)
    if with_kills:
        kills.draw(canvas, view, names, under_players - 6)
    canvas.icon(figures.PRIZES[view.scenario], (MARGIN + 26, bottom + 18), 34, CLAY)
    canvas.text(
        words.stakes(view), (MARGIN + 56, bottom + 18), LEGIBLE, CREAM, Face.PLAIN, align="left"
    )
    return Drawing(canvas, words.position(view, names))


def _advice(canvas: Canvas, banner: str, lines: Sequence[str], box: Box) -> None:
    canvas.rounded(box, CREAM, 12)
    height = (_BANNER if banner else 0) + _LINE * len(lines)
    top = box.centre[1] - height // 2
    if banner:
        canvas.text(banner, (WIDTH // 2, top + 28), 56, WINE, width=box.width - 40)
        top += _BANNER
    for row, line in enumerate(lines):
        canvas.text(line, (WIDTH // 2, top + 19 + _LINE * row), 32, INK, Face.PLAIN)


def _track(canvas: Canvas, now: Phase) -> None:
    y, pitch = plates.HEADING_HEIGHT + 44, 160
    canvas.fill(Box(90, y - 2, pitch * (len(Phase) - 1), 4), RAISED)
    for place, phase in enumerate(Phase):
        x = 90 + pitch * place
        ground = GOLD if phase is now else RAISED if phase < now else MIST
        medallion(canvas, PHASES[phase], (x, y), 88 if phase is now else 66, ground)
        ink, face = (GOLD, Face.BOLD) if phase is now else (MIST, Face.PLAIN)
        canvas.text(phase.title, (x, y + 62), LEGIBLE, ink, face)

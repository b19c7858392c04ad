"""The whole board: the field between its two sides, and the face-up cards beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import structs

from games.core.ask import REVIEW, VERB
from games.core.seats import Seat, with_names
from games.core.steps import Step
from games.core.words import clipped, tallied
from games.phalanx.actions import Advance, Manoeuvre
from games.phalanx.data import FACE_UP, FORWARD, LONGEST_LULL
from games.phalanx.moves.choices import for_row
from games.phalanx.rules.flow import verdict
from games.phalanx.rules.manoeuvres import after, captured
from games.phalanx.rules.marching import rows
from games.phalanx.state import LastMove
from games.phalanx.view import View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CLAY, CREAM, GOLD, MIST, NIGHT, WHITE
from renderers.kit.text import Face, measure
from renderers.phalanx import field, figures, marks, words
from renderers.phalanx.field import AREA
from renderers.renderer import Drawing, Picture

HEIGHT = 1116
_PANEL_HEIGHT = 1044

_BANNER = Box(MARGIN, 10, WIDTH - 2 * MARGIN, 68)
_NAME_LINE = 400
_CAPTION = HEIGHT - 92
_NAME = 14
"""The letters of a name that leave a caption room for the move."""


class _Words(NamedTuple):
    """What is written under the field, and the whole board as text."""

    caption: str
    urgent: bool
    facts: str
    text: str


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    canvas = Canvas(HEIGHT, NIGHT)
    told = _draw(canvas, view, names, step)
    _caption(canvas, told, _CAPTION)
    _facts(canvas, told, _CAPTION + 39)
    canvas.meander((WIDTH // 2, HEIGHT - 18), _BANNER.width, 3, CLAY)
    return Picture(canvas.png(), told.text)


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    canvas = Canvas(_PANEL_HEIGHT, NIGHT)
    told = _draw(canvas, view, names, step)
    (_caption if told.urgent else _facts)(canvas, told, _CAPTION - 2)
    return Drawing(canvas, told.text)


def _draw(canvas: Canvas, view: View, names: Sequence[str], step: Step | None) -> _Words:
    """A move under review is shown as if made. Everyone sees the field the same way up."""
    text = words.position(view)
    caption = words.caption(view.last_move) if view.last_move else "The armies are drawn up"
    if reviewed := _under_review(view, step):
        then = after(view.field, view.me, reviewed)
        move = LastMove(view.me, reviewed, captured(view.field, then, view.me))
        view = structs.replace(view, field=then, last_move=move)
        caption = f"Preview: {words.caption(move)}"
        text = f"{caption}. Before that:\n{text}"
    elif view.ending:
        caption = verdict(view.ending, view.winners)

    field.draw_squares(canvas)
    field.draw_pieces(canvas, view.field)
    if view.last_move:
        marks.move(canvas, view.last_move, GOLD if reviewed else WHITE)
    if step and not reviewed:
        marks.choices(canvas, view.field, step)
    for seat, name in enumerate(names):
        _banner(canvas, view, seat, name)
    _face_up(canvas, view, offered=bool(step and step.chosen(VERB) == "draw"))
    short = [clipped(name, _NAME) for name in names]
    facts = f"{words.supplies(view)} · {view.lull} of {LONGEST_LULL} quiet turns"
    urgent = bool(reviewed or view.ending)
    return _Words(with_names(caption, short), urgent, facts, with_names(text, names))


def _under_review(view: View, step: Step | None) -> Manoeuvre | None:
    if not step or step.name != REVIEW:
        return None
    advancing = (
        row for row in rows(view.field, view.me) if for_row(row, "").value == step.chosen("units")
    )
    return next(map(Advance, advancing), None)


def _banner(canvas: Canvas, view: View, seat: Seat, name: str) -> None:
    box = _BANNER._replace(y=AREA.bottom + 46) if FORWARD[seat] > 0 else _BANNER
    plates.strip(canvas, box, lit=seat in view.waiting + view.winners)
    _, y = box.centre
    emblem(canvas, seat, (box.x + 38, y), 56)
    line = box._replace(x=box.x + 76, width=_NAME_LINE)
    left = plates.name_line(canvas, seat, name, plates.Tag(_status(view, seat)), line) + 14
    right = box.right - 16
    facts = words.standing(view, seat)
    if view.shown[seat]:
        known = tallied(view.shown[seat])
        facts += f" · holds {known}"
        if measure(facts, Face.PLAIN, LEGIBLE) > right - left:
            brief = words.standing(view, seat, brief=True)
            facts = f"{brief} · {known}" if view.beaten_at else known
    canvas.text(facts, (right, y), LEGIBLE, CREAM, Face.PLAIN, align="right", width=right - left)


def _status(view: View, seat: Seat) -> str:
    if seat in view.winners:
        return "Victory"
    if seat in view.waiting:
        return "To draw" if view.drawing else "To play"
    return "Offers a draw" if view.waiting and view.offer == seat else ""


def _face_up(canvas: Canvas, view: View, *, offered: bool) -> None:
    left, pitch = AREA.right + 14, (AREA.height + 14) // FACE_UP
    for place, card in enumerate(view.face_up):
        box = Box(left, AREA.y - 3 + place * pitch, WIDTH - 8 - left, pitch - 8)
        if offered:
            canvas.rounded(box.inset(-5), GOLD, 16)
        figures.draw(canvas, card, box)
    middle = (left + WIDTH - 8) // 2, AREA.bottom + 22
    canvas.text("Face up", middle, LEGIBLE, GOLD if offered else MIST, Face.PLAIN)


def _caption(canvas: Canvas, told: _Words, y: int) -> None:
    colour, face = (GOLD, Face.BOLD) if told.urgent else (CREAM, Face.PLAIN)
    canvas.text(told.caption, (WIDTH // 2, y), 32, colour, face, width=_BANNER.width)


def _facts(canvas: Canvas, told: _Words, y: int) -> None:
    canvas.text(told.facts, (WIDTH // 2, y), LEGIBLE, MIST, Face.PLAIN)

"""One pool of a league: the standings, and under them the cross table.

Places can be shared, so a letter ties each player to their row and column.
"""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from games.core.words import counted
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Box, Canvas, Point
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, CREAM, FLAME, GOLD, INK, MIST, NIGHT, RAISED, TABLE, Colour
from renderers.kit.text import Face, measure
from renderers.renderer import Picture

_DUELS_NOTE = "Row against column: win 2, draw 1, loss 0"
_TABLES_NOTE = "Points that each row scored in games with each column"

_INNER = WIDTH - 2 * MARGIN
_HEADING_HEIGHT = 96
_NOTE_HEIGHT = 44
_TALLEST_LINE = 64
_WIDEST_CELL = 104
_LETTER_WIDTH = 48
_NAME_WIDTH = 280
_MOST_NAMED = 9
"""The largest pool whose cross table has room for names."""
_CROSS_WIDTH = 20
_HONOUR_SIZE = 38
_PLAY = ((-7, -10), (11, 0), (-7, 10))

# Where the columns of the standings are: the middle of the first, the right edge of the others.
_PLACE, _POINTS, _TIEBREAK, _PLAYED = 48, 724, 856, 976


class Meeting(NamedTuple):
    """The games of a row's player with one rival. All defaults: they never meet."""

    points: int | None = None
    """What the row's player scored in those that are finished; None if none is."""
    running: bool = False
    to_come: bool = False
    void: bool = False


class Row(NamedTuple):
    place: int
    """Tied players share one."""
    name: str
    points: int
    tiebreak: float
    """Sonneborn–Berger, in halves."""
    played: int
    games: int
    """Those they will have played in the end."""
    withdrawn: bool
    meetings: Sequence[Meeting]
    """One for each row, in the rows' order."""
    leads: bool


class _Honour(NamedTuple):
    """What first place is called, and its mark."""

    word: str
    icon: str


def pool_picture(
    title: str, subtitle: str, rows: Sequence[Row], *, duels: bool, finished: bool
) -> Picture:
    """The rows come sorted. Up to 15 fit in the height that Discord shows unshrunk."""
    honour = _Honour("Winner", "laurels") if finished else _Honour("Leader", "crown")
    room = TALLEST - _HEADING_HEIGHT - 3 * _NOTE_HEIGHT
    line = min(_TALLEST_LINE, room // (2 * len(rows) + 1))
    canvas = Canvas.stacked(
        _heading(title, subtitle),
        _standings(rows, honour, line),
        _cross_table(rows, line, duels=duels),
        _key(rows, honour),
    )
    lines = [f"{title} · {subtitle}", *(_in_words(row, honour) for row in rows)]
    return Picture(canvas.png(), "\n".join(lines))


def _in_words(row: Row, honour: _Honour) -> str:
    leads = f" ({honour.word.lower()})" if row.leads else ""
    withdrawn = " (withdrawn)" if row.withdrawn else ""
    return (
        f"{row.place}. {row.name}{leads}{withdrawn}: {counted(row.points, 'point')}, "
        f"tiebreak {row.tiebreak:g}, played {row.played} of {row.games}"
    )


def _heading(title: str, subtitle: str) -> Canvas:
    canvas, y = Canvas(_HEADING_HEIGHT, NIGHT), 78
    canvas.text(title, (MARGIN, 32), 46, CREAM, align="left", width=_INNER)
    left = MARGIN + canvas.text(subtitle, (MARGIN, y), 32, CREAM, align="left", width=_INNER - 100)
    right = WIDTH - MARGIN
    canvas.meander(((left + 16 + right) // 2, y), right - left - 16, 3, CLAY)
    return canvas


def _standings(rows: Sequence[Row], honour: _Honour, line: int) -> Canvas:
    canvas = Canvas(_NOTE_HEIGHT + len(rows) * line, NIGHT)
    for label, x in (("Points", _POINTS), ("Tiebreak", _TIEBREAK), ("Played", _PLAYED)):
        canvas.text(label, (x, _NOTE_HEIGHT // 2), LEGIBLE, MIST, Face.PLAIN, align="right")
    for index, row in enumerate(rows):
        box = Box(MARGIN, _NOTE_HEIGHT + index * line, _INNER, line - 2)
        _standing(canvas, index, row, honour, box)
    return canvas


def _standing(canvas: Canvas, index: int, row: Row, honour: _Honour, box: Box) -> None:
    y, size, ink = box.centre[1], _type_size(box), _ink(row)
    canvas.fill(box, _stripe(index))
    canvas.text(str(row.place), (_PLACE, y), size, ink)
    letter = Box(_PLACE + 34, box.y, _LETTER_WIDTH, box.height)
    _letter(canvas, index, letter)

    left, right = letter.right + 12, _POINTS - 84
    if row.withdrawn:
        right -= 12 + canvas.text(
            "withdrawn", (right, y), LEGIBLE, FLAME, Face.PLAIN, align="right"
        )
    mark = _HONOUR_SIZE + 8 if row.leads else 0
    left += canvas.text(row.name, (left, y), size, ink, align="left", width=right - left - mark)
    if row.leads:
        canvas.icon(honour.icon, (left + 6 + mark // 2, y), _HONOUR_SIZE, GOLD)

    canvas.text(str(row.points), (_POINTS, y), size + 4, ink, align="right")
    for text, x in ((f"{row.tiebreak:.1f}", _TIEBREAK), (f"{row.played}/{row.games}", _PLAYED)):
        canvas.text(text, (x, y), size, CREAM, Face.PLAIN, align="right", width=110)


def _cross_table(rows: Sequence[Row], line: int, *, duels: bool) -> Canvas:
    """Names take the width that the cells leave. In a large pool the letters stand alone."""
    canvas = Canvas(_NOTE_HEIGHT + (len(rows) + 1) * line, NIGHT)
    note = _DUELS_NOTE if duels else _TABLES_NOTE
    canvas.text(note, (WIDTH // 2, _NOTE_HEIGHT // 2 + 1), LEGIBLE, MIST, Face.PLAIN)

    width = _cell_width(len(rows))
    left = WIDTH - MARGIN - len(rows) * width
    columns = [left + column * width + 2 for column in range(len(rows))]
    for index, row in enumerate(rows):
        _letter(canvas, index, Box(columns[index], _NOTE_HEIGHT, width - 2, line - 2))
        box = Box(MARGIN, _NOTE_HEIGHT + (index + 1) * line, left - MARGIN, line - 2)
        _row_label(canvas, index, row, box)
        for column, meeting in enumerate(row.meetings):
            cell = box._replace(x=columns[column], width=width - 2)
            if column == index:
                canvas.fill(cell, INK)
            else:
                _cell(canvas, meeting, cell, _stripe(index))
    return canvas


def _cell_width(players: int) -> int:
    room = _INNER - _LETTER_WIDTH
    if players <= _MOST_NAMED:
        return min(_WIDEST_CELL, (room - _NAME_WIDTH) // players)
    return room // players


def _row_label(canvas: Canvas, index: int, row: Row, box: Box) -> None:
    room = box.width - _LETTER_WIDTH
    if room < _NAME_WIDTH:
        _letter(canvas, index, box)
        return
    canvas.fill(box, _stripe(index))
    _letter(canvas, index, box._replace(width=_LETTER_WIDTH))
    at = (box.x + _LETTER_WIDTH + 12, box.centre[1])
    canvas.text(row.name, at, _type_size(box), _ink(row), align="left", width=room - 20)


def _cell(canvas: Canvas, meeting: Meeting, box: Box, ground: Colour) -> None:
    """A frame, a pill and a cross, so that one small cell can hold them all and a score."""
    canvas.fill(box, ground)
    if meeting.to_come:
        canvas.fill(box.inset(1), MIST)
        canvas.fill(box.inset(4), ground)
    if meeting.running:
        pill = box.inset(box.height // 8)
        canvas.rounded(pill, GOLD, pill.height // 2)

    x, y = box.centre
    score = "" if meeting.points is None else str(meeting.points)
    if meeting.void:
        shift = measure(score, Face.BOLD, _type_size(box)) // 2
        _cross(canvas, (x + shift, y), INK if meeting.running else FLAME)
        x -= _CROSS_WIDTH // 2
    if score:
        canvas.text(score, (x, y), _type_size(box), INK if meeting.running else CREAM)
    elif meeting.running and not meeting.void:
        canvas.polygon((x, y), _PLAY, INK)


def _key(rows: Sequence[Row], honour: _Honour) -> Canvas:
    """Only of the marks that appear."""
    meetings = [meeting for row in rows for meeting in row.meetings]
    marks = (
        ("Playing", Meeting(running=True), any(meeting.running for meeting in meetings)),
        ("To come", Meeting(to_come=True), any(meeting.to_come for meeting in meetings)),
        ("Void", Meeting(void=True), any(meeting.void for meeting in meetings)),
    )
    shown = [(word, sample) for word, sample, appears in marks if appears]
    led = any(row.leads for row in rows)
    canvas = Canvas(_NOTE_HEIGHT if shown or led else MARGIN, NIGHT)
    x, y = MARGIN, _NOTE_HEIGHT // 2
    if led:
        canvas.icon(honour.icon, (x + 24, y), _HONOUR_SIZE, GOLD)
        x += 96 + canvas.text(honour.word, (x + 54, y), LEGIBLE, MIST, Face.PLAIN, align="left")
    for word, sample in shown:
        _cell(canvas, sample, Box(x, y - 17, 56, 34), TABLE)
        x += 108 + canvas.text(word, (x + 66, y), LEGIBLE, MIST, Face.PLAIN, align="left")
    return canvas


def _letter(canvas: Canvas, index: int, box: Box) -> None:
    canvas.fill(box, CLAY)
    canvas.text(ascii_uppercase[index], box.centre, _type_size(box), INK)


def _cross(canvas: Canvas, centre: Point, colour: Colour) -> None:
    canvas.polygon(centre, ((-9, -6), (-6, -9), (9, 6), (6, 9)), colour)
    canvas.polygon(centre, ((9, -6), (6, -9), (-9, 6), (-6, 9)), colour)


def _type_size(box: Box) -> int:
    return max(LEGIBLE, min(38, box.height * 3 // 4))


def _stripe(index: int) -> Colour:
    return TABLE if index % 2 else RAISED


def _ink(row: Row) -> Colour:
    if row.leads:
        return GOLD
    return MIST if row.withdrawn else CREAM

"""The board for the room's projector: Hunger and Stasis large, over the ranking."""

from collections.abc import Sequence
from math import ceil

from games.core.seats import with_names
from games.core.steps import Step
from games.herald.control.view import PublicFaction, View
from games.herald.printed.words import numeral
from renderers.herald.control import words
from renderers.herald.printed import notes, tracks
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, LIVERIES, MIST, NIGHT
from renderers.renderer import Drawing, Picture

_VICTORY = 172
_ACROSS = (WIDTH - 2 * MARGIN + 12) // 2
_DOWN = 58


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return _drawing(view, names, large=True).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    """Its words also have what the panel's foot shows beyond the game's `hand` text."""
    canvas, text = _drawing(view, names, large=False)
    return Drawing(canvas, f"{text}\n{words.foot(view, names)}".strip())


def _drawing(view: View, names: Sequence[str], *, large: bool) -> Drawing:
    readings = [
        tracks.Reading(good, track, feeders=tuple(dict.fromkeys(view.feeders[good])))
        for good, track in view.tracks.items()
    ]
    lines = notes.broken(notes.Note(with_names(words.notices(view), names), GOLD), 2)
    rows = ceil(len(view.factions) / 2)
    top = _VICTORY if view.winners else plates.HEADING_HEIGHT
    stasis_top = top + tracks.height(len(readings), large=large)
    ranking_top = stasis_top + tracks.STASIS_HEIGHT + 4
    notes_top = ranking_top + _DOWN * rows
    canvas = Canvas(notes_top + notes.LINE * len(lines) + 6, NIGHT)
    _heading(canvas, view, names)
    tracks.hunger(canvas, readings, top, large=large)
    tracks.stasis(canvas, view.stasis, 0, stasis_top)
    for place, faction in enumerate(view.ranking):
        column, row = divmod(place, rows)
        box = Box(MARGIN + _ACROSS * column, ranking_top + _DOWN * row, _ACROSS - 12, _DOWN - 8)
        plates.strip(canvas, box, lit=faction.seat in view.waiting + view.winners)
        _faction(canvas, faction, names[faction.seat], box)
    notes.draw(canvas, lines, notes_top)
    return Drawing(canvas, with_names(words.board(view, readings), names))


def _heading(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    if view.winners:
        arete, income = view.ranking[0].score
        plates.victory(canvas, view.winners, names, f"{arete} Arête, with an income of {income}")
    elif view.round:
        plates.heading(canvas, view.phase, f"Act {numeral(view.act)}, round {view.round}")
    else:
        plates.heading(canvas, "Atlantis", view.phase)


def _faction(canvas: Canvas, faction: PublicFaction, name: str, box: Box) -> None:
    seat, (_, y) = faction.seat, box.centre
    emblem(canvas, seat, (box.x + 28, y), 46)
    canvas.text(name, (box.x + 58, y), 32, LIVERIES[seat].colour, align="left", width=206)
    canvas.icon("two-coins", (box.x + 292, y), 32, MIST)
    canvas.text(str(faction.income), (box.x + 312, y), LEGIBLE, CREAM, align="left", width=56)
    canvas.icon("laurels", (box.x + 390, y), 38, GOLD)
    canvas.text(str(faction.arete), (box.x + 414, y), 40, GOLD, align="left", width=60)

"""The pictures to browse: the deck, and each roster."""

from collections.abc import Sequence

from games.core.seats import Seat
from games.core.words import counted
from games.triumph.tabletop.moves import summaries
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.view import View
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, GOLD, MIST, NIGHT, RAISED, TABLE
from renderers.kit.text import Face
from renderers.renderer import Picture
from renderers.triumph import cards, words
from renderers.triumph.tabletop.figures import card_text

_ROW = 56


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    whose, _, first = which.partition(":")
    if whose != "cards":
        return _roster(view, int(whose), summaries.units_from(view, int(whose), int(first)), names)
    texts = [card_text(view, card) for card in summaries.cards_from(view, int(first))]
    return Picture(cards.deck(texts, counted(len(view.deck), "kind")), words.cards(texts))


def _roster(view: View, owner: Seat, units: Sequence[Unit], names: Sequence[str]) -> Picture:
    canvas = Canvas(plates.TITLE_HEIGHT + _ROW * len(units) + 8, NIGHT)
    total = f"{sum(unit.points for unit in view.roster(owner))} points"
    plates.title(canvas, owner, names[owner], total)
    lines = [f"{names[owner]}: {total}."]
    for row, unit in enumerate(units):
        box = Box(MARGIN, plates.TITLE_HEIGHT + _ROW * row, WIDTH - 2 * MARGIN, _ROW - 6)
        _, y = box.centre
        fall = view.falls.get(unit.number)
        canvas.rounded(box, TABLE if fall else RAISED, 12)
        ink = MIST if fall else CREAM
        canvas.text(unit.name, (box.x + 16, y), 32, ink, align="left", width=600)
        canvas.text(str(unit.points), (box.x + 720, y), 32, ink, Face.PLAIN, align="right")
        if fall:
            fate = f"destroyed by {names[fall.slayer]}"
            canvas.text("fell to", (box.right - 68, y), LEGIBLE, MIST, Face.PLAIN, align="right")
            emblem(canvas, fall.slayer, (box.right - 36, y), 44)
        else:
            fate = f"pays {view.bounty(unit)}"
            canvas.text(fate, (box.right - 16, y), LEGIBLE, GOLD, Face.PLAIN, align="right")
        lines.append(f"{unit.name}: {unit.points} points, {fate}.")
    return Picture(canvas.png(), "\n".join(lines))

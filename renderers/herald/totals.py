"""Each faction's Arête, round by round. Colossi score outside the rounds, and have a column."""

from collections.abc import Sequence

from games.core.scores import gained
from games.core.seats import who, with_names
from games.core.words import signed
from games.herald.data import COLOSSUS_ARETE
from games.herald.printed.data import COLOSSUS
from games.herald.view import PublicFaction, View
from renderers.herald import words
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, FLAME, GOLD, LIVERIES, MIST, NIGHT
from renderers.kit.text import Face
from renderers.renderer import Picture

_HEADER = 38
_ROW = 52
_FIRST_ROUND, _PITCH, _COLOSSI, _TOTAL = 330, 78, 826, 936


def totals(view: View, names: Sequence[str]) -> Picture:
    ranked, top = words.ranked(view), plates.HEADING_HEIGHT
    canvas = Canvas(top + _HEADER + _ROW * len(ranked) + 8, NIGHT)
    plates.heading(canvas, "Totals", "Chronicle · Arête by round")
    columns = {str(c.round): _FIRST_ROUND + _PITCH * n for n, c in enumerate(view.chronicles)}
    columns["Colossi"] = _COLOSSI
    for label, x in (*columns.items(), ("Arête", _TOTAL)):
        canvas.text(label, (x, top + 15), LEGIBLE, MIST, Face.PLAIN)
    for place, faction in enumerate(ranked):
        box = Box(MARGIN, top + _HEADER + _ROW * place, WIDTH - 2 * MARGIN, _ROW - 4)
        seat, (_, y) = faction.seat, box.centre
        plates.strip(canvas, box, lit=seat in view.winners)
        emblem(canvas, seat, (box.x + 24, y), 42)
        colour = LIVERIES[seat].colour
        canvas.text(names[seat], (box.x + 52, y), LEGIBLE, colour, align="left", width=215)
        for x, arete in zip(columns.values(), _parts(view, faction), strict=True):
            canvas.text(gained(arete) if arete else "0", (x, y), 32, FLAME if arete < 0 else CREAM)
        canvas.text(signed(faction.arete), (_TOTAL, y), 36, GOLD)
    return Picture(canvas.png(), with_names("\n".join(_told(view, f) for f in ranked), names))


def _parts(view: View, faction: PublicFaction) -> list[int]:
    rounds = [each.arete[faction.seat] for each in view.chronicles]
    return [*rounds, COLOSSUS_ARETE * faction.placed.count(COLOSSUS)]


def _told(view: View, faction: PublicFaction) -> str:
    *rounds, colossi = map(gained, _parts(view, faction))
    total = f"{who(faction.seat)} {signed(faction.arete)} Arête"
    return f"{total}: by round {', '.join(rounds)}; Colossi {colossi}."

"""The top of the board: the Oracle, the Heroes and the Victory cards, or else who won."""

from collections.abc import Sequence

from games.core.words import counted
from games.iliad.view import View
from renderers.iliad import figures, words
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, card_frame
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, MIST
from renderers.kit.text import Face

HEIGHT = 176

_CARD = Box(MARGIN, MARGIN, 136, 150)


def draw(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    if view.winners:
        _winners(canvas, view, names)
    else:
        _oracle(canvas, view)
        _offer(canvas, view)


def _oracle(canvas: Canvas, view: View) -> None:
    figure = figures.of_oracle(view.oracle)
    card_frame(canvas, _CARD, INK, CLAY)
    x, y = _CARD.centre
    canvas.icon(figure.icon, (x, y - 20 if figure.number else y), 88 if figure.number else 104, INK)
    canvas.text(figure.number, (x, _CARD.bottom - 30), 36, INK)
    left = _CARD.right + 18
    title = "Gorgon" if view.oracle.gorgon else "Thanatos"
    canvas.text(title, (left, 44), 58, CREAM, Face.TITLE, align="left")
    stakes = f"Siege {view.siege} · {words.target(view)}"
    canvas.text(stakes, (left, 96), LEGIBLE, MIST, Face.PLAIN, align="left")
    if view.pickers:
        note = "Taking Victory cards"
    else:
        note = "Hold the lead for a round" if view.oracle.gorgon else "Heroes"
    left += canvas.text(note, (left, 141), LEGIBLE, MIST, Face.PLAIN, align="left")
    for place, hero in enumerate(view.heroes):
        centre = left + 34 + 48 * place, 141
        canvas.disc(centre, 42, GOLD)
        canvas.text(str(hero), centre, 30, INK)


def _offer(canvas: Canvas, view: View) -> None:
    pitch = _CARD.width + 8
    for place, card in enumerate(reversed(view.on_offer)):
        box = _CARD._replace(x=WIDTH - MARGIN - _CARD.width - pitch * place)
        figure = figures.of_victory(card)
        card_frame(canvas, box, figure.ink, figure.ground)
        x, y = box.centre
        canvas.text(figure.number, (box.x + 27, box.y + 32), 44, figure.ink)
        canvas.icon(figure.icon, (x + 14, y - 8), 76, figure.ink)
        canvas.text(card.kind, (x, box.bottom - 26), LEGIBLE, figure.ink, Face.PLAIN)


def _winners(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    score = counted(view.players[view.winners[0]].score, "point")
    summary = f"{score} after {counted(view.siege, 'siege')}"
    plates.victory(canvas, view.winners, names, summary)

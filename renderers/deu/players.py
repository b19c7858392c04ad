"""Each player's strip of the board, and the Encirclement Tracker between them."""

from collections import Counter

from games.deu.state import FIGHTING
from games.deu.view import PlayerView, View
from renderers.deu.figures import ICONS, ground
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem, medallion
from renderers.kit.palette import CREAM, FLAME, INK, MIST, RAISED
from renderers.kit.text import Face

HEIGHT = 120
TRACKER_HEIGHT = 76

_BANNER = 112
_POINTS_SHOWN = 4
_PITCH = 64


def draw(canvas: Canvas, view: View, player: PlayerView, name: str, top: int) -> None:
    box = Box(MARGIN, top, WIDTH - 2 * MARGIN, HEIGHT)
    plates.strip(canvas, box, lit=player.seat in (*view.waiting, *view.winners))
    plates.banner(canvas, player.seat, box._replace(width=_BANNER))
    canvas.text(str(player.surviving), (box.x + _BANNER // 2, top + 88), 50, INK)
    left, right = box.x + _BANNER + 14, box.right - 10
    if player.encirclement > 0:
        right -= canvas.text("Encircled", (right - 4, top + 32), 30, FLAME, align="right") + 16
    if view.phase not in FIGHTING:  # In a battle, the Tactics lie on the field.
        for card, copies in Counter(player.played).items():
            if copies > 1:
                right -= canvas.text(f"×{copies}", (right, top + 32), LEGIBLE, CREAM, align="right")
            medallion(canvas, ICONS[card], (right - 26, top + 32), 50, ground(card))
            right -= 58
    plates.name_line(
        canvas, player.seat, name, _status(view, player), Box(left, top + 4, right - left, 56)
    )
    piles = (
        ("Hand", player.hand_size, 160),
        ("Draw", player.draw_size, 170),
        ("Discard", len(player.discards), 200),
        ("Casualties", len(player.casualties), 230),
    )
    for label, count, width in piles:
        end = left + canvas.text(label, (left, top + 90), LEGIBLE, MIST, Face.PLAIN, align="left")
        colour = FLAME if label == "Casualties" else CREAM
        canvas.text(str(count), (end + 10, top + 88), 38, colour, align="left")
        left += width + 24


def tracker(canvas: Canvas, view: View, top: int) -> None:
    """The marker stands toward whoever is encircled, and shows by how much."""
    y, lead = top + TRACKER_HEIGHT // 2, view.players[1].encirclement
    reach = (_POINTS_SHOWN + 1) * _PITCH
    middle = WIDTH - MARGIN - 28 - reach
    canvas.text("Encirclement", (MARGIN + 4, y), 32, MIST, Face.PLAIN, align="left")
    canvas.fill(Box(middle - reach, y - 3, 2 * reach, 6), RAISED)
    for point in range(-_POINTS_SHOWN, _POINTS_SHOWN + 1):
        canvas.disc((middle + point * _PITCH, y), 18 if point else 28, MIST)
    for seat, x in enumerate((middle - reach, middle + reach)):
        emblem(canvas, seat, (x, y), 56)
    marker = middle + max(-_POINTS_SHOWN, min(_POINTS_SHOWN, lead)) * _PITCH, y
    canvas.disc(marker, 52, FLAME if lead else CREAM)
    canvas.text(str(abs(lead)), marker, 32, INK)


def _status(view: View, player: PlayerView) -> plates.Tag:
    if player.seat in view.winners:
        return plates.Tag("Winner")
    if player.seat in view.waiting:
        return plates.Tag("To play")
    return plates.Tag(
        "Attacker" if view.waiting and player.seat == view.attacker else "", RAISED, CREAM
    )

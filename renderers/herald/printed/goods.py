"""A commodity's trade token. It is square, so that nobody takes it for a seat's emblem."""

from renderers.kit.canvas import Box, Canvas, Point
from renderers.kit.palette import CLAY, CREAM, EARTH, GOLD, INK, MOSS, SEA, SILVER, WINE

_LOOKS = {
    "Gold": ("gold-bar", GOLD, INK),
    "Timber": ("log", EARTH, CREAM),
    "Wine": ("jug", WINE, CREAM),
    "Grain": ("wheat", CREAM, INK),
    "Slaves": ("manacles", INK, SILVER),
    "Marble": ("ionic-column", INK, SILVER),
    "Olives": ("olive", MOSS, CREAM),
    "Bronze": ("anvil", CLAY, INK),
    "Horses": ("horse-head", SEA, CREAM),
}


def initials(name: str) -> str:
    """'Purple Dye' is PD, and 'Tin' is Ti."""
    words = name.split()
    return name.strip()[:2].title() if len(words) < 2 else (words[0][0] + words[-1][0]).upper()


def token(canvas: Canvas, good: str, centre: Point, size: int) -> None:
    icon, ground, ink = _LOOKS.get(good, (None, SILVER, INK))
    box = Box(centre[0] - size // 2, centre[1] - size // 2, size, size)
    canvas.rounded(box, ink, 9)
    canvas.rounded(box.inset(2), ground, 7)
    if icon:
        canvas.icon(icon, centre, size * 4 // 5, ink)
    else:
        canvas.text(initials(good), centre, size * 2 // 3, ink, width=size - 6, least=size // 3)

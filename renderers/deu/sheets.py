"""A Discard or Casualty pile."""

from collections.abc import Sequence

from games.core.words import counted, tallied
from games.deu.moves.summaries import piles
from games.deu.view import View
from renderers.deu.cards import spread
from renderers.renderer import Picture


def sheet(view: View, names: Sequence[str], which: str) -> Picture:
    seat, name, cards = piles(view)[which]
    png = spread(cards, seat, names[seat], f"{name}: {counted(len(cards), 'card')}")
    return Picture(png, f"{names[seat]}’s {name}: {tallied(cards)}.")

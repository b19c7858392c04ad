"""The Treachery cards that one player holds."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.triumph.moves import summaries
from games.triumph.view import View
from renderers.renderer import Picture
from renderers.triumph import cards, figures


def hand(view: View, names: Sequence[str]) -> Picture:
    held = [(figures.card_text(each.card), each) for each in view.hand]
    png = cards.hand(held, view.me.seat, names)
    return Picture(png, with_names(summaries.hand(view), names))

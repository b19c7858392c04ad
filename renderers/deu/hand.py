"""The cards that only their holder sees."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.words import counted
from games.deu.moves.summaries import hand as hand_in_words
from games.deu.view import View
from renderers.deu.cards import spread
from renderers.renderer import Picture


def hand(view: View, names: Sequence[str]) -> Picture:
    seat, cards = view.me.seat, view.me.hand
    png = spread(cards, seat, names[seat], f"{counted(len(cards), 'card')} in hand")
    return Picture(png, with_names(hand_in_words(view), names))

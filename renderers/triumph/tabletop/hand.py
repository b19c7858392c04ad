"""The Treachery cards that one player holds."""

from collections.abc import Sequence

from games.triumph.tabletop.moves import summaries
from games.triumph.tabletop.view import View
from renderers.renderer import Picture
from renderers.triumph import cards, words
from renderers.triumph.tabletop.figures import card_text


def hand(view: View, names: Sequence[str]) -> Picture:
    assert view.seat is not None
    held = [(card_text(view, view.deck[each.card]), each) for each in view.hand]
    text = words.cards([*dict.fromkeys(card for card, _ in held)])
    return Picture(cards.hand(held, view.seat, names), text or summaries.hand(view))

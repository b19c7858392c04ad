"""All that a faction holds, at full size: its stores, goals and cards, over some notes."""

from collections import Counter
from collections.abc import Mapping, Sequence

from games.herald.printed.pieces import Catalogue
from renderers.herald.printed import cards, goals, notes, stores
from renderers.herald.printed.notes import Note
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, Canvas
from renderers.kit.palette import NIGHT

_GOALS_DRAWN = 2 * goals.COLUMNS


def drawn(
    catalogue: Catalogue,
    held: Mapping[str, int],
    goal_cards: Sequence[goals.GoalCard],
    hand: Sequence[str],
    *,
    facts: Sequence[Note] = (),
    orders: Sequence[Note] = (),
) -> Canvas:
    """It leaves room for a title. Goals and cards that do not fit are listed in the notes."""
    shown, more = goal_cards[:_GOALS_DRAWN], goal_cards[_GOALS_DRAWN:]
    lines = [*notes.listing("More goals", [each.goal.name for each in more]), *facts]
    in_hand = Counter(map(catalogue.card, hand))
    goals_top = plates.TITLE_HEIGHT + stores.height(len(catalogue.commodities))
    cards_top = goals_top + goals.height(shown)
    if cards_top + cards.height(in_hand) + notes.LINE * (len(lines) + len(orders)) + 8 > TALLEST:
        lines += notes.listing("Cards", hand)
        in_hand.clear()
    lines += orders
    notes_top = cards_top + cards.height(in_hand)
    canvas = Canvas(notes_top + notes.LINE * len(lines) + 8, NIGHT)
    stores.draw(canvas, held, catalogue.commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, shown, goals_top)
    cards.draw(canvas, in_hand, catalogue.favours.values(), cards_top)
    notes.draw(canvas, lines, notes_top)
    return canvas

"""What only a faction knows: its stores, goals, cards and sealed orders."""

from collections import Counter
from collections.abc import Sequence

from games.core.seats import with_names
from games.herald.view import View, Want
from renderers.herald import words
from renderers.herald.printed import cards, goals, notes, stores
from renderers.herald.printed.notes import Note
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, Canvas
from renderers.kit.palette import CREAM, GOLD, INK, MIST, MOSS, NIGHT, WINE
from renderers.renderer import Picture

_GOALS_DRAWN = 2 * goals.COLUMNS


def hand(view: View, names: Sequence[str]) -> Picture:
    mine, wants, commodities = view.mine, view.wants(), view.catalogue.commodities
    drawn = [goal_card(want) for want in wants[:_GOALS_DRAWN]]
    goals_top = plates.TITLE_HEIGHT + stores.height(len(commodities))
    cards_top = goals_top + goals.height(drawn)
    lines = notes.listing("More goals", [want.goal.name for want in wants[_GOALS_DRAWN:]])
    orders = notes.broken(
        Note(with_names(words.sealed(view), names), GOLD if mine.orders else MIST), 5
    )
    held = Counter(mine.hand)
    if cards_top + cards.height(held) + notes.LINE * len(lines + orders) + 8 > TALLEST:
        lines += notes.listing("Cards", [card.name for card in mine.hand])
        held.clear()
    notes_top = cards_top + cards.height(held)
    canvas = Canvas(notes_top + notes.LINE * len(lines + orders) + 8, NIGHT)
    seat = view.me.seat
    plates.title(canvas, seat, names[seat], f"{view.me.name} · round {view.round}")
    stores.draw(canvas, mine.stores, commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, drawn, goals_top)
    cards.draw(canvas, held, mine.favours, cards_top)
    notes.draw(canvas, lines + orders, notes_top)
    return Picture(canvas.png(), with_names(words.hand(view, wants), names))


def goal_card(want: Want) -> goals.GoalCard:
    demands = (
        goals.Demand(need.good, need.amount, need.missing, () if want.dead else need.harvesters)
        for need in want.needs
    )
    ground = MOSS if want.met else INK if want.dead else WINE
    verdict = plates.Tag(words.verdict(want), ground, CREAM)
    condition = "" if want.needs else "Needs the most works"
    return goals.GoalCard(want.goal, tuple(demands), verdict, condition)

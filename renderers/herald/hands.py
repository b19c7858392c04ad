"""A faction's private sheet: stores, goals, cards and sealed orders."""

from collections import Counter
from collections.abc import Sequence

from games.core.seats import with_names
from games.core.words import tallied
from games.herald.printed.words import amounts
from games.herald.view import View, Want
from renderers.herald import notes
from renderers.herald.notes import Note
from renderers.herald.printed import cards, goals, stores
from renderers.kit import plates
from renderers.kit.canvas import TALLEST, Canvas
from renderers.kit.palette import CREAM, GOLD, INK, MIST, MOSS, NIGHT, WINE
from renderers.renderer import Picture

_GOALS_DRAWN = 2 * goals.COLUMNS


def hand(view: View, names: Sequence[str]) -> Picture:
    mine, wants, commodities = view.mine, view.wants(), view.catalogue.commodities
    drawn = [_goal_card(want) for want in wants[:_GOALS_DRAWN]]
    goals_top = plates.TITLE_HEIGHT + stores.height(len(commodities))
    cards_top = goals_top + goals.height(drawn)
    lines = notes.listing("More goals", [want.goal.name for want in wants[_GOALS_DRAWN:]])
    orders = notes.broken(Note(with_names(_orders(view), names), GOLD if mine.orders else MIST), 5)
    held = Counter(mine.hand)
    if cards_top + cards.height(held) + notes.LINE * len(lines + orders) + 8 > TALLEST:
        lines += notes.listing("Cards", [card.name for card in mine.hand])
        held.clear()
    notes_top = cards_top + cards.height(held)
    canvas = Canvas(notes_top + notes.LINE * len(lines + orders) + 8, NIGHT)
    seat = view.me.seat
    plates.title(canvas, seat, names[seat], f"{view.me.faction} · round {view.round}")
    stores.draw(canvas, mine.stores, commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, drawn, goals_top)
    cards.draw(canvas, held, mine.favours, cards_top)
    notes.draw(canvas, lines + orders, notes_top)
    return Picture(canvas.png(), with_names(_in_words(view, wants), names))


def _goal_card(want: Want) -> goals.GoalCard:
    demands = (
        goals.Demand(need.good, need.amount, need.missing, () if want.dead else need.harvesters)
        for need in want.needs
    )
    ground = MOSS if want.met else INK if want.dead else WINE
    verdict = plates.Tag(_verdict(want), ground, CREAM)
    condition = "" if want.needs else "Most works placed"
    return goals.GoalCard(want.goal, tuple(demands), verdict, condition)


def _verdict(want: Want) -> str:
    if want.dead:
        return "Outlawed"
    if want.met:
        return "Can deliver"
    lacking = [need for need in want.needs if need.missing]
    if not lacking:
        return "Too few works"
    return f"Lacks {want.missing} {lacking[0].good if len(lacking) == 1 else 'goods'}"


def _orders(view: View) -> str:
    if not view.waiting:
        return ""
    return "No orders sealed yet." if view.mine.orders is None else f"Sealed: {view.mine.orders}"


def _in_words(view: View, wants: Sequence[Want]) -> str:
    held = {name: count for name, count in view.mine.stores.items() if count}
    lines = [
        f"Stores: {amounts(held)}.",
        *(f"{want.goal.name} goal: {_verdict(want)}." for want in wants),
        f"Cards: {tallied(card.name for card in view.mine.hand)}.",
        _orders(view),
    ]
    return "\n".join(filter(None, lines))

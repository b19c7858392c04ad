"""A faction's private sheet: stores, goals, cards and sealed orders."""

from collections import Counter
from collections.abc import Sequence

from games.core.seats import with_names
from games.core.words import tallied
from games.herald.economy.catalogue import Card, Roll
from games.herald.economy.events import amounts
from games.herald.previews import of_card
from games.herald.view import View, Want
from renderers.herald import notes
from renderers.herald.economy import goals, stores
from renderers.herald.notes import Note
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CREAM, GOLD, INK, MIST, MOSS, NIGHT, SEA, TABLE, WINE
from renderers.kit.text import Face, wrapped
from renderers.renderer import Picture

_GOALS_DRAWN = 2 * goals.COLUMNS
_CARD_NAME = 250
_CARD_TEXT = WIDTH - 2 * MARGIN - _CARD_NAME - 20


def hand(view: View, names: Sequence[str]) -> Picture:
    mine, wants, commodities = view.mine, view.wants(), view.catalogue.commodities
    drawn = [_goal_card(want) for want in wants[:_GOALS_DRAWN]]
    goals_top = plates.TITLE_HEIGHT + stores.height(len(commodities))
    cards_top = goals_top + goals.height(drawn)
    lines = _listed("More goals", [want.goal.name for want in wants[_GOALS_DRAWN:]])
    orders = notes.broken(Note(with_names(_orders(view), names), GOLD if mine.orders else MIST), 5)
    cards = Counter(mine.hand)
    if cards_top + _height(cards) + notes.LINE * len(lines + orders) + 8 > TALLEST:
        lines += _listed("Cards", [card.name for card in mine.hand])
        cards.clear()
    notes_top = cards_top + _height(cards)
    canvas = Canvas(notes_top + notes.LINE * len(lines + orders) + 8, NIGHT)
    seat = view.me.seat
    plates.title(canvas, seat, names[seat], f"{view.me.faction} · round {view.round}")
    stores.draw(canvas, mine.stores, commodities, plates.TITLE_HEIGHT)
    goals.draw(canvas, drawn, goals_top)
    _cards(canvas, view, cards, cards_top)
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


def _listed(label: str, names: Sequence[str]) -> list[Note]:
    return notes.broken(Note(f"{label}: {tallied(names)}."), 3) if names else []


def _orders(view: View) -> str:
    if not view.waiting:
        return ""
    return "No orders sealed yet." if view.mine.orders is None else f"Sealed: {view.mine.orders}"


def _effect(card: Card) -> tuple[str, ...]:
    roll = "" if card.roll is Roll.AUTOMATIC else f"{card.roll.capitalize()} roll. "
    return wrapped(roll + of_card(card), Face.PLAIN, LEGIBLE, _CARD_TEXT)


def _card_height(card: Card) -> int:
    return notes.LINE * len(_effect(card)) + 10


def _height(cards: Counter[Card]) -> int:
    return sum(_card_height(card) + 6 for card in cards)


def _cards(canvas: Canvas, view: View, cards: Counter[Card], top: int) -> None:
    """Divine Favours, which alone can be traded, are blue."""
    for card, copies in cards.items():
        box = Box(MARGIN, top, WIDTH - 2 * MARGIN, _card_height(card))
        canvas.rounded(box, SEA if card in view.mine.favours else TABLE, 12)
        y = top + 22
        name = tallied([card.name] * copies)
        canvas.text(name, (box.x + 12, y), 32, GOLD, align="left", width=_CARD_NAME - 20)
        for row, line in enumerate(_effect(card)):
            at = box.x + _CARD_NAME, y + notes.LINE * row
            canvas.text(line, at, LEGIBLE, CREAM, Face.PLAIN, align="left")
        top = box.bottom + 6


def _in_words(view: View, wants: Sequence[Want]) -> str:
    held = {name: count for name, count in view.mine.stores.items() if count}
    lines = [
        f"Stores: {amounts(held)}.",
        *(f"{want.goal.name} goal: {_verdict(want)}." for want in wants),
        f"Cards: {tallied(card.name for card in view.mine.hand)}.",
        _orders(view),
    ]
    return "\n".join(filter(None, lines))

"""What only a faction knows: its stores, goals, cards and sealed orders."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.herald.view import View, Want
from renderers.herald import words
from renderers.herald.printed import goals, notes, sheets
from renderers.herald.printed.notes import Note
from renderers.kit import plates
from renderers.kit.palette import CREAM, GOLD, INK, MIST, MOSS, WINE
from renderers.renderer import Picture


def hand(view: View, names: Sequence[str]) -> Picture:
    mine, wants, seat = view.mine, view.wants(), view.me.seat
    sealed = Note(with_names(words.sealed(view), names), GOLD if mine.orders else MIST)
    wanted, cards = [goal_card(want) for want in wants], [card.name for card in mine.hand]
    canvas = sheets.drawn(
        view.catalogue, mine.stores, wanted, cards, orders=notes.broken(sealed, 5)
    )
    plates.title(canvas, seat, names[seat], f"{view.me.name} · round {view.round}")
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

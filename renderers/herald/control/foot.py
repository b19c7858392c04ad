"""A faction's treasury, or Control's desk and every faction's stores, along a panel's foot."""

from collections.abc import Sequence

from games.herald.control.moves import summaries
from games.herald.control.view import View
from renderers.herald.control import words
from renderers.herald.control.hand import overview
from renderers.herald.control.sheets import goal_card
from renderers.herald.printed import treasury
from renderers.kit import remarks
from renderers.kit.canvas import Canvas
from renderers.kit.palette import GOLD, MIST
from renderers.kit.remarks import Remark


def foot(view: View, names: Sequence[str]) -> Canvas:
    if view.control:
        desk = remarks.written([Remark(summaries.hand(view), GOLD)], 2)
        return Canvas.stacked(desk, overview(view, names))
    mine, catalogue = view.mine, view.catalogue
    goals = [catalogue.goals[name] for name in mine.goals]
    said = treasury.listing("Cards", mine.hand)
    said.append(Remark(words.units_and_doom(mine), MIST))
    said += [
        Remark(f"{goal.name}: {goal.text}", GOLD) for goal in dict.fromkeys(goals) if goal.text
    ]
    said += [Remark(words.harvest(view, seat), MIST) for seat in view.harvests]
    cards = [goal_card(view, mine, goal)._replace(condition="") for goal in goals]
    return treasury.drawn(mine.stores, catalogue.commodities, cards, said)

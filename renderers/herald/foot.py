"""A faction's stores, goals, cards and sealed orders, along the foot of a panel's board."""

from collections.abc import Sequence

from games.herald.view import View
from renderers.herald import words
from renderers.herald.hand import goal_card
from renderers.herald.printed import treasury
from renderers.kit.canvas import Canvas
from renderers.kit.palette import GOLD
from renderers.kit.remarks import Remark


def foot(view: View, names: Sequence[str]) -> Canvas:
    mine = view.mine
    said = treasury.listing("Cards", [card.name for card in mine.hand])
    if mine.orders is not None:
        said.append(Remark(words.sealed(view), GOLD))
    goals = [goal_card(want) for want in view.wants()]
    return treasury.drawn(mine.stores, view.catalogue.commodities, goals, said)

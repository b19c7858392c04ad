"""The reader's hand, along the foot of a panel's board."""

from games.triumph.tabletop.moves.summaries import hand
from games.triumph.tabletop.view import View
from renderers.kit import remarks
from renderers.kit.canvas import Canvas


def foot(view: View) -> Canvas:
    return remarks.written(map(remarks.Remark, hand(view).splitlines()), 8)

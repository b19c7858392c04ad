"""The reader's hand, along the foot of a panel's board."""

from games.iliad.moves.summaries import hand
from games.iliad.view import View
from renderers.kit import remarks
from renderers.kit.canvas import Canvas


def foot(view: View) -> Canvas:
    return remarks.written(map(remarks.Remark, hand(view).splitlines()), 8)

"""The reader's cards, truces and standing order, along the foot of a panel's board."""

from collections.abc import Iterator, Sequence
from math import ceil

from games.core.seats import who
from games.core.words import tallied
from games.triumph.data import CARDS
from games.triumph.pieces import Stance
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.pieces import Held
from games.triumph.rules.deals import truces_by_turn
from games.triumph.view import View
from games.triumph.words import as_order
from renderers.kit import remarks
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem
from renderers.kit.palette import CREAM, FLAME, GOLD, INK, MIST, NIGHT, RAISED, SEA, WINE, Colour
from renderers.kit.remarks import Remark
from renderers.kit.text import Face
from renderers.triumph.figures import GISTS

_GAP = 4
_EDGE = MARGIN // 2
_PITCH = (WIDTH - 2 * _EDGE + _GAP) // HAND_LIMIT
_HEIGHT = 104
_DOWN = _HEIGHT + 6
_BAND = 36


def foot(view: View, names: Sequence[str]) -> Canvas:
    """A hand that is over the limit, until its discard, takes a second row."""
    canvas = Canvas(_DOWN * ceil(len(view.hand) / HAND_LIMIT), NIGHT)
    for place, held in enumerate(view.hand):
        row, column = divmod(place, HAND_LIMIT)
        _card(canvas, held, Box(_EDGE + _PITCH * column, _DOWN * row, _PITCH - _GAP, _HEIGHT))
    return Canvas.stacked(canvas, remarks.written(_remarks(view), 5))


def _remarks(view: View) -> list[Remark]:
    facts = {
        Remark("No cards in hand", MIST): not view.hand,
        **dict.fromkeys(_truces(view), True),
        Remark(f"Standing order: {as_order(view.stance)}"): view.stance is not Stance.BOUNTY,
        Remark(f"Lost from a full hand: {tallied(view.overflow)}", FLAME): view.overflow,
    }
    return [remark for remark, holds in facts.items() if holds]


def _truces(view: View) -> Iterator[Remark]:
    for (owes, number), rivals in truces_by_turn(view).items():
        whose = "Your truce to" if owes else "Truce from"
        yield Remark(f"{whose} {' '.join(map(who, rivals))} in round {number}", GOLD)


def _card(canvas: Canvas, held: Held, box: Box) -> None:
    x, _ = box.centre
    canvas.rounded(box, CREAM, 10)
    canvas.text(held.card, (x, box.y + 18), LEGIBLE, INK, width=box.width - 2)
    canvas.text(GISTS[held.card], (x, box.y + 49), LEGIBLE, WINE, Face.PLAIN)
    band = Box(box.x, box.bottom - _BAND, box.width, _BAND)
    state, ground = _state(held)
    canvas.rounded(band, ground, 10)
    canvas.fill(band._replace(height=10), ground)
    y = band.centre[1]
    if held.armed and held.against is not None:
        emblem(canvas, held.against, (band.right - 22, y), _BAND - 2)
        x -= 19
    canvas.text(state, (x, y - 1), LEGIBLE, CREAM, Face.PLAIN)


def _state(held: Held) -> tuple[str, Colour]:
    """What its holder has decided about a card, or else when it can be played."""
    if held.armed and held.against is not None:
        return "Armed:", WINE
    if held.armed:
        return "Armed, kept" if held.kept else "Armed", WINE
    if held.kept:
        return "Kept", SEA
    phase = CARDS[held.card].phase
    return "Not armed" if phase is None else phase.title, RAISED

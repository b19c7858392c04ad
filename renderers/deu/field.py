"""The battlefield: a row for each attacker, facing its blocker."""

from collections import Counter
from math import ceil

from games.core.steps import Step
from games.deu import words
from games.deu.actions import Block, Tactics
from games.deu.data import Card
from games.deu.moves.choices import block_value
from games.deu.moves.fighting import BLOCKS
from games.deu.pieces import Battle, Clash, Outcome
from games.deu.rules.combat import clashes
from games.deu.rules.fighting import open_blocks
from games.deu.view import View
from renderers.deu.figures import ICONS, ground, in_fight
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, medallion
from renderers.kit.palette import CREAM, FLAME, INK, LIVERIES, MIST, NIGHT, TABLE, WHITE, Colour
from renderers.kit.text import Face

_ROW = 96
_SMALL_ROW = 64
_LEAST_SMALL_ROW = 32
_UNIT = 372
_TACTICS = 54
_VERDICTS = {
    Outcome.ATTACKER_WINS: "‹ wins",
    Outcome.BLOCKER_WINS: "wins ›",
    Outcome.BOTH_DESTROYED: "both die",
    Outcome.EVADED: "evades ›",
    Outcome.UNBLOCKED: "",
}


def drafted(view: View, step: Step | None) -> Battle | None:
    """The battle, with the blocks that the viewer has chosen but not yet committed."""
    values = [choice.value for name, choice in step.trail if name == BLOCKS] if step else []
    if not values:
        return view.battle
    blocks = {block_value(block): block for block in open_blocks(view, ())}
    return view.field.blocked(blocks[value] for value in values if value in blocks)


def drawn(view: View, battle: Battle, room: int) -> Canvas:
    """In full rows if they fit in `room`, and otherwise in two columns of small ones."""
    below = 8 + (_TACTICS if battle.plays else 0)
    boxes, marked = _boxes(len(battle.fights), room - below), _marked(view, battle)
    canvas = Canvas(boxes[-1].bottom + below, NIGHT)
    row = _full_row if boxes[0].width > WIDTH // 2 else _small_row
    colours = LIVERIES[battle.seat].colour, LIVERIES[1 - battle.seat].colour
    for number, (clash, box) in enumerate(zip(clashes(battle), boxes, strict=True), 1):
        if number in marked:
            canvas.rounded(box.inset(-3), WHITE, 13)
        canvas.rounded(box, TABLE, 10)
        canvas.text(str(number), (box.x + 21, box.centre[1]), LEGIBLE, MIST, Face.PLAIN)
        row(canvas, clash, box._replace(x=box.x + 42, width=box.width - 42), colours)
    _tactics(canvas, battle, boxes[-1].bottom + 6 + _TACTICS // 2)
    return canvas


def _boxes(count: int, room: int) -> list[Box]:
    across = 1 if count * _ROW <= room else 2
    small = max(_LEAST_SMALL_ROW, min(_SMALL_ROW, room // ceil(count / 2)))
    pitch = _ROW if across == 1 else small
    width = (WIDTH - 2 * MARGIN + 8) // across
    gap = 8 if pitch > 50 else 3
    return [
        Box(MARGIN + place % across * width, 3 + place // across * pitch, width - 8, pitch - gap)
        for place in range(count)
    ]


def _marked(view: View, battle: Battle) -> set[int | None]:
    """The numbers of the fights that the blocks being chosen, or else the last move, touched."""
    action = view.last_move and view.last_move.action
    if battle != view.battle or isinstance(action, Block):
        return {number for number, fight in enumerate(battle.fights, 1) if fight.blocker}
    if isinstance(action, Tactics) and action.plays:
        before = Battle(
            battle.seat, battle.fights, battle.encircling, battle.plays[: -len(action.plays)]
        )
        pairs = enumerate(zip(clashes(before), clashes(battle), strict=True), 1)
        return {number for number, (old, new) in pairs if old != new}
    return set()


def _full_row(canvas: Canvas, clash: Clash, box: Box, colours: tuple[Colour, Colour]) -> None:
    box, (_, y) = box.inset(5), box.centre
    left, right = box._replace(width=_UNIT), box._replace(x=box.right - _UNIT, width=_UNIT)
    attacker, blocker = clash.fight.attacker, clash.fight.blocker
    facts = in_fight(attacker, blocker, clash.attack)
    _unit(canvas, attacker, facts, left, colours[0], dies=clash.attacker_dies)
    middle = (left.right + right.x) // 2
    if not blocker:
        canvas.text(f"Force {clash.attack}", (middle, y), LEGIBLE, MIST, Face.PLAIN)
        canvas.text(words.casualties(clash.damage), right.centre, 38, FLAME)
        return
    facts = in_fight(blocker, attacker, clash.defence)
    _unit(canvas, blocker, facts, right, colours[1], dies=clash.blocker_dies)
    canvas.text(f"{clash.attack} – {clash.defence}", (middle, y - 16), 42, CREAM, width=168)
    canvas.text(_VERDICTS[clash.outcome], (middle, y + 23), LEGIBLE, MIST, Face.PLAIN)


def _unit(canvas: Canvas, card: Card, facts: str, box: Box, colour: Colour, *, dies: bool) -> None:
    """A unit that is destroyed, as things stand, keeps only the outline of its colour."""
    canvas.rounded(box, colour, 8)
    if dies:
        canvas.rounded(box.inset(2), INK, 6)
    ink, (_, y) = MIST if dies else INK, box.centre
    canvas.icon(ICONS[card], (box.x + 40, y), 64, ink)
    canvas.text(card, (box.x + 80, y - 17), 32, ink, align="left", width=box.width - 86)
    canvas.text(facts, (box.x + 80, y + 19), LEGIBLE, ink, Face.PLAIN, align="left")


def _small_row(canvas: Canvas, clash: Clash, box: Box, colours: tuple[Colour, Colour]) -> None:
    _, y = box.centre
    size = min(48, box.height)

    def unit(card: Card, x: int, colour: Colour, dies: bool) -> None:
        canvas.rounded(Box(x, y - size // 2, size, size), INK if dies else colour, 6)
        canvas.icon(ICONS[card], (x + size // 2, y), size - 4, MIST if dies else INK)

    unit(clash.fight.attacker, box.x, colours[0], clash.attacker_dies)
    result, colour, right = f"−{clash.damage}", FLAME, box.right - 8
    if blocker := clash.fight.blocker:
        unit(blocker, box.right - size - 4, colours[1], clash.blocker_dies)
        evaded = clash.outcome is Outcome.EVADED
        result = "evades" if evaded else f"{clash.attack}–{clash.defence}"
        colour, right = CREAM, right - size - 4
    right -= canvas.text(result, (right, y), LEGIBLE, colour, align="right")
    left = box.x + size + 8
    name, room = clash.fight.attacker, right - left - 8
    canvas.text(name, (left, y), LEGIBLE, colours[0], Face.PLAIN, align="left", width=room)


def _tactics(canvas: Canvas, battle: Battle, y: int) -> None:
    played = Counter(play.card for play in battle.plays)
    left = MARGIN
    for card, copies in played.items():
        medallion(canvas, ICONS[card], (left + 24, y), 48, ground(card))
        name = card if len(played) <= 3 else ""
        label = f"{name} ×{copies}".strip() if copies > 1 else name
        room = (WIDTH - MARGIN) // len(played) - 64
        left += 70 + canvas.text(
            label, (left + 54, y), LEGIBLE, CREAM, Face.PLAIN, align="left", width=room
        )

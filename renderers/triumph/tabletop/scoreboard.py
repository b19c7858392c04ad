"""The board: the turn's phases, what this one allows, and a strip for each player."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.core.words import counted
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.moves import summaries
from games.triumph.tabletop.view import PublicPlayer, View
from games.triumph.tabletop.words import STAKES
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, WIDTH, Box, Canvas
from renderers.kit.ornaments import MARGIN, emblem, medallion
from renderers.kit.palette import CLAY, CREAM, GOLD, INK, MIST, NIGHT, RAISED
from renderers.kit.text import Face, wrapped
from renderers.renderer import Picture
from renderers.triumph import camps, figures, paychests
from renderers.triumph.words import ENEMY, NEUTRAL

_INNER = WIDTH - 2 * MARGIN
_VICTORY = 180
_TRACK = 130
_LINE = 40
_PITCH = 108
_FOOT = 46

_PHASE_ICONS = {
    Phase.HERO: "wizard-staff",
    Phase.MOVEMENT: "wingfoot",
    Phase.SHOOTING: "bow-arrow",
    Phase.CHARGE: "cavalry",
    Phase.COMBAT: "crossed-swords",
    Phase.BATTLESHOCK: "broken-shield",
}


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    lines = wrapped(with_names(_advice(view), names), Face.PLAIN, 32, _INNER - 40)
    track = _TRACK * (view.active is not None)
    scroll = Box(MARGIN, plates.HEADING_HEIGHT + track + 6, _INNER, _LINE * len(lines) + 24)
    top = _VICTORY if view.winners else scroll.bottom + 18
    bottom = top + _PITCH * len(view.players)
    canvas = Canvas(bottom + _FOOT, NIGHT)
    if view.winners:
        richest = view.players[view.winners[0]].paychest
        plates.victory(canvas, view.winners, names, f"A Paychest of {richest}")
    else:
        plates.heading(canvas, _title(view), _rounds(view))
        _scroll(canvas, lines, scroll)
    if track:
        _track(canvas, view.phase)
    for player in view.players:
        box = Box(MARGIN, top + _PITCH * player.seat, _INNER, _PITCH - 12)
        _strip(canvas, view, player, names[player.seat], box)
    canvas.icon(figures.PRIZES[view.scenario], (MARGIN + 26, bottom + 18), 34, CLAY)
    canvas.text(_stakes(view), (MARGIN + 56, bottom + 18), LEGIBLE, CREAM, Face.PLAIN, align="left")
    return Picture(canvas.png(), _in_words(view, names))


def _scroll(canvas: Canvas, lines: Sequence[str], box: Box) -> None:
    canvas.rounded(box, CREAM, 12)
    for row, line in enumerate(lines):
        canvas.text(line, (WIDTH // 2, box.y + 31 + _LINE * row), 32, INK, Face.PLAIN)


def _track(canvas: Canvas, now: Phase) -> None:
    y, pitch = plates.HEADING_HEIGHT + 44, 160
    canvas.fill(Box(90, y - 2, pitch * (len(Phase) - 1), 4), RAISED)
    for place, phase in enumerate(Phase):
        x = 90 + pitch * place
        ground = GOLD if phase is now else RAISED if phase < now else MIST
        medallion(canvas, _PHASE_ICONS[phase], (x, y), 88 if phase is now else 66, ground)
        ink, face = (GOLD, Face.BOLD) if phase is now else (MIST, Face.PLAIN)
        canvas.text(phase.title, (x, y + 62), LEGIBLE, ink, face)


def _strip(canvas: Canvas, view: View, player: PublicPlayer, name: str, box: Box) -> None:
    seat, upper, lower = player.seat, box.y + 28, box.y + 71
    plates.strip(canvas, box, lit=seat in view.winners or seat in view.waiting)
    emblem(canvas, seat, (box.x + 46, box.centre[1]), 76)
    left, chest = box.x + 96, box.right - 80 - paychests.WIDTH
    line = Box(left, upper - 20, chest - left, 40)
    plates.name_line(canvas, seat, name, camps.side_tag(_side(view, seat)), line)
    canvas.text(_army(view, player), (left, lower), LEGIBLE, MIST, Face.PLAIN, align="left")
    if view.round:
        paychests.draw(canvas, player.paychest, chest, upper)
        plates.hand_size(canvas, player.hand_size, box.right - 14, upper)
        at = box.right - 14, lower
        canvas.text(_turn(view, seat), at, LEGIBLE, CREAM, Face.PLAIN, align="right")


def _title(view: View) -> str:
    if view.active is not None and view.waiting:
        return f"{view.phase.title} phase"
    return summaries.headline(view) if view.waiting else "Battle ended"


def _rounds(view: View) -> str:
    return f"Round {view.round} of {view.rounds}" if view.round else counted(view.rounds, "round")


def _advice(view: View) -> str:
    if not view.waiting:
        return "The game is over."
    if view.round:
        return summaries.what_is_allowed(view)
    return "List your units and points with /tabletop roster"


def _stakes(view: View) -> str:
    return f"{view.scenario.full_name}: {STAKES[view.scenario]}"


def _side(view: View, seat: int) -> str:
    if not view.waiting:
        return "Winner" * (seat in view.winners)
    if seat == view.active:
        return "To play"
    return "" if view.enemy is None else ENEMY if seat == view.enemy else NEUTRAL


def _army(view: View, player: PublicPlayer) -> str:
    roster = view.roster(player.seat)
    if not roster:
        return "No roster"
    if not view.round:
        return f"{counted(len(roster), 'unit')} · {sum(unit.points for unit in roster)} points"
    left = f"{sum(not unit.fall for unit in roster)} of {counted(len(roster), 'unit')} left"
    return left + f" · slew {player.slain} this phase" * bool(player.slain)


def _turn(view: View, seat: int) -> str:
    if view.active in (None, seat):
        return ""
    return "turn to come" if seat in view.turn_cards else "has played"


def _in_words(view: View, names: Sequence[str]) -> str:
    lines = [with_names(f"{summaries.headline(view)}. {_advice(view)}", names)]
    for each in view.players:
        facts = [_side(view, each.seat), f"Paychest {each.paychest}", _army(view, each)]
        facts += [counted(each.hand_size, "card"), _turn(view, each.seat)]
        lines.append(f"{names[each.seat]}: {', '.join(filter(None, facts))}.")
    return "\n".join([*lines, f"{_stakes(view)}."])

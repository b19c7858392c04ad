"""The whole board: both armies, the tracker, and the battle if there is one."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.core.words import counted
from games.deu.data import STALEMATE
from games.deu.moves.previews import toll
from games.deu.moves.summaries import headline
from games.deu.pieces import Battle
from games.deu.state import FIGHTING, Phase
from games.deu.view import View
from renderers.deu import field, players, words
from renderers.kit import plates
from renderers.kit.canvas import LEGIBLE, TALLEST, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, CREAM, NIGHT
from renderers.kit.text import Face
from renderers.renderer import Drawing, Picture

_HEADING = 80
_VICTORY = 180
_ARMIES = 2 * players.HEIGHT + players.TRACKER_HEIGHT + 10
_RULE = 34
_TOLL = 44
_STRETCH = 150
"""What a battle may take beyond its room: only full rows give the kinds that blocks depend on."""
_QUIET_TURNS_SHOWN = 5


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    battle = None if view.winners else field.drafted(view, step)
    top = _VICTORY if view.winners else _HEADING
    armies = _armies(view, names, top)
    if view.winners:
        plates.victory(armies, view.winners, names, headline(view))
    else:
        sealed = view.phase in (Phase.RESPONSE, Phase.ARTILLERY)
        plates.heading(armies, *_title(view), "wax-seal" if sealed else None)
    parts = [armies]
    if battle:
        rule = Canvas(_RULE, NIGHT)
        rule.meander((WIDTH // 2, 16), WIDTH - 2 * MARGIN, 3, CLAY)
        room = TALLEST - armies.height - _RULE - _TOLL - plates.CAPTION_HEIGHT
        parts += [rule, _toll(view, battle), field.drawn(view, battle, room)]
    if view.waiting and (move := view.last_move):
        caption = Canvas(plates.CAPTION_HEIGHT, NIGHT)
        plates.caption(caption, move.seat, names[move.seat], words.last_move(move.action), 19)
        parts.append(caption)
    return Picture(Canvas.stacked(*parts).png(), with_names(words.position(view, battle), names))


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    """Of a battle that is over, only the toll is left."""
    battle = None if view.winners else field.drafted(view, step)
    armies = _armies(view, names, _VICTORY if view.winners else plates.SLIM_HEADING_HEIGHT + 4)
    if view.winners:
        plates.victory(armies, view.winners, names, headline(view))
    else:
        plates.slim_heading(armies, *_title(view))
    parts = [armies]
    if battle:
        parts.append(_toll(view, battle))
        if view.phase in FIGHTING:
            parts.append(field.drawn(view, battle, room + _STRETCH - armies.height - _TOLL))
    return Drawing(Canvas.stacked(*parts), with_names(words.position(view, battle), names))


def _title(view: View) -> tuple[str, str]:
    note = f"Turn {view.turn}"
    if view.waiting and view.quiet_turns >= _QUIET_TURNS_SHOWN:
        note += f" · stalemate in {counted(STALEMATE - view.quiet_turns, 'turn')}"
    return "A draw" if view.phase is Phase.STALEMATE else view.phase, note


def _armies(view: View, names: Sequence[str], top: int) -> Canvas:
    """With room for a heading above `top`."""
    canvas = Canvas(top + _ARMIES, NIGHT)
    players.draw(canvas, view, view.players[0], names[0], top)
    players.tracker(canvas, view, top + players.HEIGHT)
    players.draw(
        canvas, view, view.players[1], names[1], top + players.HEIGHT + players.TRACKER_HEIGHT
    )
    return canvas


def _toll(view: View, battle: Battle) -> Canvas:
    canvas = Canvas(_TOLL, NIGHT)
    when = "As it stands" if view.phase in FIGHTING else "Last battle"
    at = MARGIN + 4, 20
    canvas.text(f"{when}: {toll(battle)}", at, LEGIBLE, CREAM, Face.PLAIN, align="left")
    return canvas

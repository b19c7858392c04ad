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
from renderers.kit.canvas import LEGIBLE, WIDTH, Canvas
from renderers.kit.ornaments import MARGIN
from renderers.kit.palette import CLAY, CREAM, NIGHT
from renderers.kit.text import Face
from renderers.renderer import Drawing, Picture

_HEADING = 80
_VICTORY = 180
_FIELD_TITLE = 84
_QUIET_TURNS_SHOWN = 5


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    return _drawing(view, names, step).picture()


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    return _drawing(view, names, step)


def _drawing(view: View, names: Sequence[str], step: Step | None) -> Drawing:
    battle = None if view.winners else field.drafted(view, step)
    move = view.last_move if view.waiting else None
    top = _VICTORY if view.winners else _HEADING
    field_top = top + 2 * players.HEIGHT + players.TRACKER_HEIGHT + 8
    bottom = field_top + (_FIELD_TITLE + field.height(battle) if battle else 6)
    canvas = Canvas(bottom + plates.CAPTION_HEIGHT * bool(move), NIGHT)
    _heading(canvas, view, names)
    players.draw(canvas, view, view.players[0], names[0], top)
    players.tracker(canvas, view, top + players.HEIGHT)
    players.draw(
        canvas, view, view.players[1], names[1], top + players.HEIGHT + players.TRACKER_HEIGHT
    )
    if battle:
        _field_title(canvas, view, battle, field_top)
        field.draw(canvas, view, battle, field_top + _FIELD_TITLE)
    if move:
        plates.caption(
            canvas, move.seat, names[move.seat], words.last_move(move.action), bottom + 19
        )
    return Drawing(canvas, with_names(words.position(view, battle), names))


def _heading(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    if view.winners:
        plates.victory(canvas, view.winners, names, headline(view))
        return
    title = "A draw" if view.phase is Phase.STALEMATE else view.phase
    note = f"Turn {view.turn}"
    if view.waiting and view.quiet_turns >= _QUIET_TURNS_SHOWN:
        note += f" · stalemate in {counted(STALEMATE - view.quiet_turns, 'turn')}"
    sealed = view.phase in (Phase.RESPONSE, Phase.ARTILLERY)
    plates.heading(canvas, title, note, "wax-seal" if sealed else None)


def _field_title(canvas: Canvas, view: View, battle: Battle, top: int) -> None:
    canvas.meander((WIDTH // 2, top + 18), WIDTH - 2 * MARGIN, 3, CLAY)
    when = "As it stands" if view.phase in FIGHTING else "Last battle"
    at = MARGIN + 4, top + 56
    canvas.text(f"{when}: {toll(battle)}", at, LEGIBLE, CREAM, Face.PLAIN, align="left")

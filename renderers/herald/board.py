"""The whole board: Hunger, Stasis, the players, and a summary of the last round."""

from collections.abc import Sequence

from games.core.seats import with_names
from games.core.steps import Step
from games.herald.moves.summaries import headline
from games.herald.printed.words import numeral
from games.herald.view import View
from renderers.herald import players, readings, words
from renderers.herald.printed import notes, tracks
from renderers.herald.printed.notes import Note
from renderers.kit import plates, remarks
from renderers.kit.canvas import Canvas
from renderers.kit.palette import FLAME, GOLD, MIST, NIGHT
from renderers.renderer import Drawing, Picture

_VICTORY = 172


def board(view: View, names: Sequence[str], step: Step | None = None) -> Picture:
    shown, news = readings.current(view), _news(view)
    key = [] if view.winners else [Note(_key(view), MIST)]
    top = _VICTORY if view.winners else plates.HEADING_HEIGHT
    tracks_top = top + notes.LINE * len(key)
    stasis_top = tracks_top + tracks.height(len(shown))
    players_top = stasis_top + tracks.STASIS_HEIGHT
    news_top = players_top + players.height(view) + 2
    canvas = Canvas(news_top + notes.LINE * len(news) + 8, NIGHT)
    _heading(canvas, view, names)
    notes.draw(canvas, key, top)
    tracks.hunger(canvas, shown, tracks_top)
    tracks.stasis(canvas, view.stasis, _stasis_moved(view), stasis_top)
    players.draw(canvas, view, names, players_top)
    notes.draw(canvas, news, news_top)
    return Picture(canvas.png(), with_names(words.board(view, shown), names))


def panel_board(view: View, names: Sequence[str], step: Step | None, room: int) -> Drawing:
    """The last round is left to the panel's text and the chronicle."""
    shown = readings.current(view)
    top = _VICTORY if view.winners else plates.SLIM_HEADING_HEIGHT
    stasis_top = top + tracks.SLIM_HEIGHT
    players_top = stasis_top + tracks.STASIS_HEIGHT
    canvas = Canvas(players_top + players.height(view, slim=True), NIGHT)
    if view.winners:
        _heading(canvas, view, names)
    else:
        plates.slim_heading(canvas, "Hunger", headline(view))
    tracks.slim_hunger(canvas, shown, top)
    tracks.stasis(canvas, view.stasis, _stasis_moved(view), stasis_top)
    players.draw(canvas, view, names, players_top, slim=True)
    notices = remarks.written([remarks.Remark(words.notices(view, by_seat=True), GOLD)], 2)
    return Drawing(Canvas.stacked(canvas, notices), with_names(words.board(view, shown), names))


def _heading(canvas: Canvas, view: View, names: Sequence[str]) -> None:
    if view.winners:
        best = view.factions[view.winners[0]]
        summary = f"{best.arete} Arête, with an income of {best.income}"
        plates.victory(canvas, view.winners, names, summary)
    else:
        plates.heading(
            canvas, f"Act {numeral(view.act)}", f"Round {view.round} of {view.pace.rounds}"
        )


def _key(view: View) -> str:
    if view.chronicles:
        return (
            f"Hunger now · Happy or Hungry after round {view.chronicles[-1].round}, and who fed it"
        )
    return "Hunger: how many of each good a delivery takes"


def _stasis_moved(view: View) -> int:
    """Nothing, if a battle after the last round has set it back since."""
    check = view.chronicles[-1].stasis if view.chronicles else None
    return check.after - check.before if check and check.after == view.stasis else 0


def _news(view: View) -> list[Note]:
    lines = []
    for last in view.chronicles[-1:]:
        lines += [
            Note(words.round_summary(last)),
            *notes.broken(Note(words.battles(view, last), FLAME), 2),
        ]
    return lines + notes.broken(Note(words.notices(view), GOLD), 2)

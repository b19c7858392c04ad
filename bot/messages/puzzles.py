"""What a puzzle's panel says, and its buttons."""

from bot import utc
from bot.messages.blocks import Button, Lead, Message, main_button
from bot.messages.ids import Press, Route
from bot.messages.text import plain, said
from bot.model.puzzles import DailyPuzzle
from bot.model.table import Table
from bot.play.scene import Scene


def puzzle_button(label: str) -> Button:
    return Button(label, Press(Route.PUZZLE))


def puzzle_lead(table: Table) -> Lead:
    return Lead(f"You have solved the {table.title}" if _is_solved(table) else table.title)


def puzzle_status(scene: Scene, puzzle: DailyPuzzle) -> str:
    """How their last move was judged and what is left to do, or else how the puzzle ended."""
    table, puzzling = scene.table, scene.table.game.puzzling
    if table.result:
        ended = "🏆 **Solved!**" if _is_solved(table) else said(table.result.summary, table.names)
        return f"{ended} {_when_next()}" if _has_had_todays(table) else ended
    assert puzzling is not None, "only a game with puzzles is given one"
    if table.computers_up:
        return "✅ Right so far."
    task = f"🧩 {said(puzzling.task(scene.view), table.names)}"
    if scene.mid_move:
        return task
    if puzzle.refutation:
        return f"{task}\n❌ {said(puzzle.refutation, table.names)} **Try again.**"
    if not (scene.player and scene.player.told.story_from):
        return f"{task}\n-# {plain(puzzling.primer)}"
    return f"✅ Right so far.\n{task}"


def puzzle_buttons(scene: Scene) -> list[Button]:
    table, game = scene.table, scene.table.game
    if _has_had_todays(table):
        return [
            main_button("Find a game", Press(Route.FIND, table.id)),
            Button(f"Practise {game.title}", Press(Route.PRACTISE, value=game.key)),
        ]
    if table.result:
        return [puzzle_button("Today’s puzzle")]
    if table.computers_up:
        return [Button("Refresh", Press(Route.PLAY, table.id))]
    return [] if scene.mid_move else [Button("Rules", Press(Route.RULES, table.id, value=game.key))]


def already_solved() -> Message:
    return [f"🏆 You have solved today’s puzzle. {_when_next()}"]


def _is_solved(table: Table) -> bool:
    return bool(table.result and table.result.winners)


def _has_had_todays(table: Table) -> bool:
    return _is_solved(table) and table.puzzle is not None and table.puzzle.day == utc.today()


def _when_next() -> str:
    return f"Next puzzle: <t:{(utc.today() + 1) * utc.DAY}:f>."

"""A move in a puzzle is made only if the win is still sure after it."""

from bot.model.player import Player
from bot.play.change import Change


def turn_down_if_wrong(change: Change, player: Player, action: object) -> bool:
    """True if this is a wrong move in a puzzle. Its maker is then told why, and asked again."""
    puzzle, puzzling = change.table.puzzle, change.table.game.puzzling
    if not (puzzle and puzzling):
        return False
    puzzle.refutation = puzzling.refutation(change.view(player.seat), action)
    if puzzle.refutation:
        player.ask_anew()
    return bool(puzzle.refutation)

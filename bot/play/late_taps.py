"""Saying what has happened, when a button's choice has gone before it was tapped."""

from bot.model.player import Player
from bot.play.asking import asked, open_step
from bot.play.change import Change
from bot.play.story import as_told
from bot.store import log
from games.core.log import Kind
from games.core.refusal import Refused
from games.core.seats import REFEREE, who
from games.core.taps import taps

_ENTRIES_SEARCHED = 20
_LINES_QUOTED = 3


async def why_too_late(change: Change, player: Player, value: str) -> str | None:
    """Quote the move that took this choice away, if it is recent and the player may hear of it."""
    table = change.table
    latest = range(max(table.entries - _ENTRIES_SEARCHED, 1), table.entries)
    for entry in reversed(await log.entries(change.tx, table.id, latest)):
        if await _was_offered(change, player, value, entry.number - 1):
            heard = [line for line in entry.lines if line.reaches(player.acting)]
            told = " ".join(
                as_told(table, entry.number, line).text for line in heard[-_LINES_QUOTED:]
            )
            # Any other mover is named by the lines, unless the game keeps them secret.
            by_referee = entry.kind is Kind.MOVE and entry.seat == REFEREE
            cause = (
                f"{who(REFEREE)} has just recorded this" if by_referee else "this has just happened"
            )
            return f"Your tap made no move, because {cause}: {told}" if heard else None
    return None


async def _was_offered(change: Change, player: Player, value: str, after_entry: int) -> bool:
    table = change.table
    state = await log.state_after(change.tx, table, after_entry)
    game, view = asked(table.game, player, table.game.view(state, player.acting))
    try:
        step = open_step(game, view, player.picks)
    except Refused:
        return False
    values = [choice.value for choice in step.choices]
    return value in values or any(tap.value == value for tap in taps(game, view, step))

"""A move chosen ahead of one's turn, in games that allow it."""

from bot.tables.player import Player
from bot.tables.sitting import Sitting
from games.core.log import Mover
from games.core.refusal import Refused


async def play_queued(sitting: Sitting) -> None:
    """Drop the queued moves that events have overtaken, and make any whose turn has come."""
    table = sitting.table
    while sitting.events and table.rules.queueing and table.waiting:
        events, sitting.events = sitting.events, []
        for player in table.people:
            if player.queued:
                view = sitting.view(player.seat)
                action = table.rules.load_action(player.queued.action)
                if reason := table.rules.queueing.why_dropped(view, action, events):
                    await drop(sitting, player, reason)
        due = next((p for p in table.people if p.queued and p.seat in table.waiting), None)
        if due and due.queued:
            action, due.queued, due.misses = table.rules.load_action(due.queued.action), None, 0
            await sitting.move(due.seat, action, Mover.PERSON)


async def drop(sitting: Sitting, player: Player, reason: str) -> None:
    if player.queued:
        await sitting.whisper(
            player.seat, f"Your queued move ({player.queued.label}) is off. {reason}"
        )
        player.queued = None
        player.hand_shown = ""  # So that a panel brings the news.


def set_queueing(sitting: Sitting, player: Player, on: bool) -> None:
    """Either way, any move already queued is forgotten."""
    table = sitting.table
    table.check_running()
    if table.rules.queueing is None:
        raise Refused(f"Moves cannot be queued in {table.rules.title}.")
    if on and player.seat in table.waiting:
        raise Refused("It is your turn now, so there is nothing to wait for.")
    player.queueing, player.queued = on, None
    player.ask_anew()

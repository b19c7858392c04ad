"""A move chosen ahead of one's turn, in games that allow it."""

from bot.model.player import Player
from bot.play.change import Change
from bot.play.turns import make_move
from games.core.log import Mover
from games.core.refusal import Refused


async def play_queued(change: Change) -> None:
    """Drop the queued moves that events have overtaken, and make any whose turn has come."""
    table = change.table
    while change.events and table.rules.queueing and table.waiting:
        events, change.events = change.events, []
        for player in table.seating.people:
            if player.queued:
                view = change.view(player.seat)
                action = table.rules.load_action(player.queued.action)
                if reason := table.rules.queueing.why_dropped(view, action, events):
                    await drop(change, player, reason)
        due = next((p for p in table.seating.people if p.queued and p.seat in table.waiting), None)
        if due and due.queued:
            await _play(change, due, table.rules.load_action(due.queued.action))


async def drop(change: Change, player: Player, reason: str) -> None:
    if player.queued:
        await change.tell_seat(
            player.seat, f"Your queued move ({player.queued.label}) is off. {reason}"
        )
        player.queued = None
        player.hand_shown = ""  # So that a panel brings the news.


def set_queueing(change: Change, player: Player, on: bool) -> None:
    """Either way, any move already queued is forgotten."""
    table = change.table
    table.check_running()
    if table.rules.queueing is None:
        raise Refused(f"Moves cannot be queued in {table.rules.title}.")
    if on and player.seat in table.waiting:
        raise Refused("It is your turn now, so there is nothing to wait for.")
    player.queueing, player.queued = on, None
    player.ask_anew()


async def _play(change: Change, player: Player, action: object) -> None:
    """The rules can have changed since the move was queued."""
    try:
        await make_move(change, player.seat, action, Mover.PERSON)
    except Refused as refusal:
        await drop(change, player, str(refusal))
    else:
        player.queued, player.misses = None, 0

"""Who is owed which message at a refereed table, whose people share a room and its live board."""

from bot.model import letters
from bot.play import live
from bot.play.change import Change
from bot.play.round_timers import follow_round
from bot.store import log
from games.core.events import Line
from games.core.log import Entry, Kind
from games.core.seats import quotes


async def tell_the_room(change: Change, first: int) -> None:
    """Of the log's entries from `first` on. Nobody is called, and panels change in silence."""
    table = change.table
    entries = await log.entries(change.tx, table.id, range(first, table.entries))
    public = [line for entry in entries for line in entry.lines if line.audience is None]
    if change.has_read_state:
        follow_round(change)
    if for_the_record(entries):
        await change.owe(letters.Record(first, table.entries - 1))
        table.delivery.posted = table.entries
    elif public or change.changes_for_spectators():
        await change.owe(letters.Board())
    new_round = change.changes_for_spectators(table.referee.round_of)
    # A team's hand changes all the time, so its people's panels wait for a turning point.
    wait = table.referee.teams and not (new_round or any(line.landmark for line in public))
    for player in table.seating.people:
        was_up, player.called = player.called, table.is_up(player)
        if (not wait and change.renews_hand(player)) or new_round or was_up != player.called:
            await live.send_panel(change, player, calls=False)


def for_the_record(entries: list[Entry]) -> list[Line]:
    """What stays in the thread when the board has moved on: all but the game's own moves."""
    return [
        line
        for entry in entries
        for line in entry.lines
        if line.audience is None and (entry.kind is not Kind.MOVE or quotes(line.text))
    ]

"""Who is told what in a room: nobody is called, and everyone follows one live board."""

from bot.model import letters
from bot.model.player import Player
from bot.model.told import Told
from bot.play.change import Change
from bot.play.telling import by_post
from bot.play.telling.panels import panel_is_outdated, renew_panel, turn_is_news
from bot.store import log
from games.core.events import Line
from games.core.log import Entry, Kind


async def tell_news(change: Change, first: int) -> None:
    """Bring the live board and the panels up to date, for the log's entries from `first` on."""
    table = change.table
    entries = await log.entries(change.tx, table.id, range(first, table.entries))
    public = [line for entry in entries for line in entry.lines if line.audience is None]
    if for_the_record(entries):
        await change.owe(letters.Record(first, table.entries - 1))
        table.delivery.posted = table.entries
    elif public or change.changes_for_spectators():
        await change.owe(letters.Board())
    new_round = change.changes_for_spectators(table.referee.round_of)
    # A team's hand changes all the time, so its people's panels wait for a turning point.
    follows_hands = not table.game.teams or any(line.landmark for line in public)
    for player in table.seating.people:
        outdated = follows_hands and panel_is_outdated(change, player)
        if outdated or new_round or turn_is_news(change, player):
            await renew_panel(change, player, rings=False)


async def tell_result(change: Change, first: int) -> None:
    """Tell it as in a game by post, without what the live board has shown. Remove that board."""
    change.table.delivery.posted = first
    await by_post.tell_result(change, first)
    await change.owe(letters.Tidy())


async def call_again(_change: Change) -> None:
    """A room has no clocks and no calls, so there is nothing to repeat."""


async def moved_outside_dms(_change: Change, player: Player, before: Told) -> None:
    """The panel in their DMs stays, and is edited if the move has outdated it."""
    player.told.panel_left_as(before)


def for_the_record(entries: list[Entry]) -> list[Line]:
    """The lines that get a lasting post: notices, undos, and moves that quote someone's words."""
    return [
        line
        for entry in entries
        for line in entry.lines
        if line.audience is None and (entry.kind is not Kind.MOVE or line.quotes)
    ]

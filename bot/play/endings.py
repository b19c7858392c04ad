"""The end of a game. Every way of ending one leads through `end_game`."""

from bot import utc
from bot.model import letters
from bot.model.delivery import Trouble
from bot.model.leagues import points_won
from bot.model.player import Counting
from bot.model.table import Status
from bot.model.unrated import Unrated
from bot.play.change import Change
from bot.play.telling import live
from bot.store import deals, leagues, puzzles
from games.core.game import Result
from games.core.log import Entry, Kind


async def end_game(change: Change, result: Result, *, abandoned: bool = False) -> None:
    table = change.table
    table.status, table.result, table.waiting = Status.OVER, result, ()
    table.ended, table.pause, table.seating.barred = utc.now(), None, {}
    if table.league:
        points = None if abandoned else points_won(table)
        await leagues.record_result(change.tx, table.league.id, table.id, points)
    if table.puzzle and table.seating.host.seat in result.winners:
        await puzzles.record_solved(change.tx, table.seating.host.user_id, table.puzzle.day)
    # Its letters get a fresh try, and a thread that fails now is news again.
    table.delivery.trouble = Trouble.NONE
    await change.retry_letters()
    await live.rewrite_closed_offers(change)
    if await deals.accepted(change.tx, table.id):
        await change.owe(letters.Ledger())


async def stop_game(change: Change, result: Result) -> None:
    """End a game that its rules have not ended.

    It stays rated only if a person wins it, or it is someone's loss whoever wins: they left before
    it was under way, or they removed a rival.
    """
    table = change.table
    await change.append(Entry(table.entries, Kind.NOTICE, []))
    left_early = bool(table.computers) and not table.under_way
    removed_a_rival = any(p.counting is Counting.ONLY_A_LOSS for p in table.seating.players)
    if not (left_early or removed_a_rival or any(map(table.seating.holders, result.winners))):
        table.stop_rating(Unrated.COMPUTER_WON if result.winners else Unrated.ABANDONED)
    await end_game(change, result, abandoned=not result.winners)

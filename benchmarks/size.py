"""Commands on very long games: how long they block the event loop, and the memory they take."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from pathlib import Path
from resource import RUSAGE_SELF, getrusage
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from typing import Any

from benchmarks.store import stocked
from benchmarks.timing import Rows
from benchmarks.watching import Asker, in_new_process, stall_row, watched
from bot.handlers import looking, replays, spreadsheets
from bot.handlers.deals import answers
from bot.messages.ids import Press, Route
from bot.model.deals import OfferStage
from bot.model.ids import TableId, UserId
from bot.play import undo
from bot.play.deals.offers import new_offer
from bot.play.moderation import acts
from bot.play.transactions import Transactions
from bot.play.turns import make_move
from bot.store import deals
from bot.store.database import Database
from games.core.chance import Chance
from games.core.deals import Terms
from games.core.log import Mover
from games.registry import GAMES
from tests.wire.stock import THREADS, user_at

HERALD, TRIUMPH = TableId(1), TableId(2)


def stalls(quick: bool) -> Rows:
    return _on_long_games(_stalls, quick)


def animations(quick: bool) -> Rows:
    return _on_long_games(_animations, quick)


def _on_long_games(measure: Callable[[Any], Awaitable[Rows]], quick: bool) -> Rows:
    with TemporaryDirectory() as folder:
        path = Path(folder, "polemos.db")
        in_new_process(_fill, path, *((100, 200) if quick else (2000, 3940)))
        return in_new_process(_serving, path, measure)


def _asker(service: Any, table_id: TableId) -> Asker:
    return Asker(service, user_at(table_id, 0), THREADS + table_id)


async def _serving(path: Path, measure: Callable[[Any], Awaitable[Rows]]) -> Rows:
    database = await Database.open(path)
    try:
        service = SimpleNamespace(transactions=Transactions(database))
        gc.freeze()  # As `polemos run` does.
        return await measure(service)
    finally:
        await database.close()


async def _fill(path: Path, entries: int, offers: int) -> None:
    """No game is that long, so it is played on and rolled back, again and again."""
    transactions = await stocked(path, 2, [GAMES["herald"], GAMES["triumph"]])
    try:
        for table_id in (HERALD, TRIUMPH):
            async with transactions.changing(table_id) as change:
                table = change.table
                while table.entries < entries:
                    public = 0
                    while public < 12:
                        seat, whim = table.waiting[0], Chance(b"whim", table.entries)
                        action = table.game.think("easy", change.view(seat), whim)
                        await make_move(change, seat, action, Mover.PERSON)
                        public += any(event.audience() is None for event in change.moves[-1].events)
                        change.moves.clear()
                    await undo.roll_back(change, public)
                for number in range(offers * (table_id == HERALD)):
                    offer = new_offer(table, number % 2, [1 - number % 2])
                    offer.terms, offer.promise = Terms({"Talents": 2}, {"Wine": 1}), "Peace. " * 9
                    offer.stage = OfferStage.ACCEPTED
                    await deals.save(change.tx, offer)
                await acts.EndGame(None).do(change, UserId(1))
    finally:
        await transactions.database.close()


async def _stalls(service: Any) -> Rows:
    commands: dict[str, tuple[TableId, Any, Route | None]] = {
        "export of Herald": (HERALD, replays.export, Route.EXPORT_GAME),
        "log of Triumph": (TRIUMPH, looking.log, Route.LOG),
        "replay of Triumph": (TRIUMPH, replays.show, Route.REPLAY),
        "deal history": (HERALD, answers.browse, Route.DEAL_HISTORY),
        "deal list": (HERALD, answers.browse, Route.DEALS),
        "ledger as CSV": (HERALD, spreadsheets.export, None),
    }
    rows: Rows = []
    for name, (table_id, handler, route) in commands.items():
        presses = [Press(route, table_id)] if route else []
        runs = [await watched(handler(_asker(service, table_id), *presses)) for _ in range(5)]
        rows.append(stall_row(name, *max(runs)))
    return rows


async def _animations(service: Any) -> Rows:
    def peak() -> int:
        return getrusage(RUSAGE_SELF).ru_maxrss // 1000

    await replays.show(_asker(service, TRIUMPH), Press(Route.REPLAY, TRIUMPH))
    peaks = {"before_mb": peak()}
    for count in (1, 5):
        press = Press(Route.ANIMATE, TRIUMPH)
        await asyncio.gather(
            *(replays.animate(_asker(service, TRIUMPH), press) for _ in range(count))
        )
        peaks[f"{count}_at_once_mb"] = peak()
    return [{**peaks, "ratio": round(peaks["5_at_once_mb"] / peaks["1_at_once_mb"], 2)}]

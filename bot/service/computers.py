"""Having computer players think about their turns and deals, each from its seat's view."""

from collections.abc import Awaitable, Callable
from typing import Any

from bot.model.deals import Offer
from bot.model.ids import TableId
from bot.model.table import Table
from bot.play import computers
from bot.play.transactions import Transactions
from bot.service import worker
from bot.service.jobs import Jobs
from bot.service.worker import Lane, Priority
from bot.store import log
from games.core.chance import derived_key
from games.core.seats import Seat


class Computers:
    """Offers are answered apart from turns, so that no answer waits for a long think."""

    def __init__(
        self,
        transactions: Transactions,
        thinker: worker.Worker,
        failed: Callable[[TableId, Exception], Awaitable[None]],
    ) -> None:
        self._transactions = transactions
        self._thinker = thinker
        self.turns = Jobs(self._take_turn, failed)
        self.answers = Jobs(self._answer_offers, failed)

    def start(self, table_id: TableId) -> None:
        self.answers.start(table_id)
        self.turns.start(table_id)

    async def _take_turn(self, table_id: TableId) -> None:
        """Make one move, once the offers have been answered.

        Committing that move starts this again if another is due.
        """
        table = await self._after_answers(table_id)
        if not table.computers_up or table.pause:
            return
        seat = table.computers_up[0]
        view = await self._view(table, seat)
        lane = Lane.LONG if table.level == "strong" else Lane.BRIEF
        if table.game.trading and table.trading.haggles_now(view):
            proposals = await self._thinker.run(
                lane, _priority(table), worker.propose, _computer(table, "offers"), view
            )
            async with self._transactions.changing(table_id) as change:
                await computers.propose(change, seat, view, proposals)
            table = await self._after_answers(table_id)
            view = await self._view(table, seat)
        if seat in table.computers_up:
            action = await self._thinker.run(
                lane, _priority(table), worker.think, _computer(table, "move"), view
            )
            async with self._transactions.changing(table_id) as change:
                await computers.move(change, seat, view, action)

    async def _after_answers(self, table_id: TableId) -> Table:
        await self.answers.finished(table_id)
        return await self._transactions.table(table_id)

    async def _answer_offers(self, table_id: TableId) -> None:
        table = await self._transactions.table(table_id)
        while table.haggling and not table.pause:
            async with self._transactions.changing(table_id) as change:
                table, offer = change.table, await computers.next_offer(change)
            if offer:
                await self._answer(table, offer)

    async def _answer(self, table: Table, offer: Offer) -> None:
        view = await self._view(table, offer.taker)
        # The same terms get the same answer until the game moves on, however often they are put.
        computer = _computer(table, "answer")
        paid = await self._thinker.run(
            Lane.BRIEF, _priority(table), worker.weigh, computer, view, offer.maker, offer.terms
        )
        async with self._transactions.changing(table.id) as change:
            await computers.answer(change, offer, view, paid)

    async def _view(self, table: Table, seat: Seat) -> Any:
        async with self._transactions.reading() as tx:
            return table.game.view(await log.state_after(tx, table, table.entries - 1), seat)


def _priority(table: Table) -> Priority:
    return Priority.PRACTICE if table.practice else Priority.GAME


def _computer(table: Table, purpose: str) -> worker.Computer:
    key = derived_key(table.key, f"computer {purpose} {table.entries}")
    return worker.Computer(table.game_key, table.level, key)

"""Computer players' turns and deals, thought out from their seat's view."""

from contextlib import suppress
from typing import Any

from bot import worker
from bot.deals import answering, offering
from bot.deals.offer import Offer
from bot.store import log, offers
from bot.tables.hall import Hall
from bot.tables.sitting import Sitting
from bot.tables.table import Table, TableId
from games.core.chance import derived_key
from games.core.log import Mover
from games.core.refusal import Refused
from games.core.seats import Seat


class Computers:
    def __init__(self, hall: Hall, thinker: worker.Worker) -> None:
        self._hall = hall
        self._thinker = thinker

    async def act(self, table_id: TableId) -> None:
        """Answer offers, then make one move. Its commit asks for the next, if one is due."""
        table = await self._answer_offers(table_id)
        if not table.computers_up or table.pause:
            return
        seat = table.computers_up[0]
        view = await self._view(table, seat)
        if table.rules.trading and table.trading.haggles_now(view):
            await self._make_offers(table, seat, view)
            table = await self._answer_offers(table_id)
            view = await self._view(table, seat)
        if seat not in table.computers_up:
            return
        action = await self._thinker.run(worker.think, _mind(table, "move"), view)
        async with self._hall.change(table_id) as sitting:
            if _unchanged(sitting, seat, view) and seat in sitting.table.waiting:
                await sitting.move(seat, action, Mover.COMPUTER)

    async def _make_offers(self, table: Table, seat: Seat, view: Any) -> None:
        """A computer's new offers replace those that nobody answered."""
        proposals = await self._thinker.run(worker.propose, _mind(table, "offers"), view)
        async with self._hall.change(table.id) as sitting:
            if not _unchanged(sitting, seat, view):
                return
            for old in await offers.standing(sitting.tx, sitting.table):
                if old.maker == seat:
                    await answering.withdraw(sitting, seat, old.id)
            for taker, terms in proposals:
                offer = offering.new_offer(table, seat, taker)
                offer.terms = terms
                with suppress(Refused):  # They may have muted it.
                    await offering.send(sitting, offer)

    async def _answer_offers(self, table_id: TableId) -> Table:
        table = await self._hall.table(table_id)
        while table.haggling and not table.pause:
            async with self._hall.change(table_id) as sitting:
                table = sitting.table
                standing = await offers.standing(sitting.tx, table)
                offer = next((o for o in standing if o.taker in table.computers), None)
                table.haggling = offer is not None
            if offer:
                await self._answer(table, offer)
        return table

    async def _answer(self, table: Table, offer: Offer) -> None:
        view = await self._view(table, offer.taker)
        # The same terms get the same answer until the game moves on, however often they are put.
        mind = _mind(table, "answer")
        paid = await self._thinker.run(worker.weigh, mind, view, offer.maker, offer.terms)
        async with self._hall.change(table.id) as sitting:
            still_open = offer in await offers.standing(sitting.tx, sitting.table)
            unchanged = _unchanged(sitting, offer.taker, view)
            if not (still_open and unchanged) or await answering.lapses(sitting, offer):
                return
            if paid is None:
                await answering.decline(sitting, offer.taker, offer.id)
            else:
                await answering.strike(sitting, offer, paid)

    async def _view(self, table: Table, seat: Seat) -> Any:
        async with self._hall.database.reading() as tx:
            return table.rules.view(await log.state_after(tx, table, table.entries - 1), seat)


def _unchanged(sitting: Sitting, seat: Seat, view: Any) -> bool:
    """What was thought out still holds: the seat is a computer's, and sees what it saw."""
    table = sitting.table
    playing = table.waiting and not table.pause and seat in table.computers
    return bool(playing and sitting.view(seat) == view)


def _mind(table: Table, purpose: str) -> worker.Mind:
    key = derived_key(table.key, f"computer {purpose} {table.entries}")
    return worker.Mind(table.game, table.level, key)

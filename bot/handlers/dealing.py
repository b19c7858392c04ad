"""The buttons that read and answer offers."""

from collections.abc import Awaitable, Callable, Sequence

from bot.deals import answering
from bot.deals.desk import Desk, desk_of
from bot.deals.offer import Offer, Stage
from bot.handlers.visit import Visit
from bot.messages.ids import Press, Verb, number_in
from bot.messages.offers import card_choice, deal_history, ledger, offer_card, open_offers
from bot.refereeing import hats
from bot.store import tables
from bot.tables.player import Player
from bot.tables.sitting import Sitting
from bot.tables.table import TableId
from games.core.deals import GONE
from games.core.refusal import Refused


async def desk_at(visit: Visit, table_id: TableId) -> Desk:
    async with visit.hall.database.reading() as tx:
        return await desk_of(tx, await tables.load(tx, table_id), visit.user_id)


async def show_sent(visit: Visit, desk: Desk, offer: Offer) -> None:
    """A computer answers at once, so its answer is shown in the offer's place."""
    await visit.show(offer_card(desk, offer))
    if offer.taker in desk.table.computers:
        await visit.service.computers_done(offer.table_id)
        desk = await desk_at(visit, offer.table_id)
        await visit.show(offer_card(desk, desk.find(offer.id) or offer))


async def browse(visit: Visit, press: Press) -> None:
    await visit.begin()
    desk = await desk_at(visit, press.table_id)
    if press.verb is Verb.DEALS:
        await visit.show(open_offers(desk))
    else:
        await visit.show(
            (ledger if press.verb is Verb.LEDGER else deal_history)(desk, press.number)
        )


async def read(visit: Visit, press: Press) -> None:
    await visit.begin()
    desk = await desk_at(visit, press.table_id)
    offer = desk.find(number_in(visit.selected or "") or press.number)
    if offer is None:
        raise Refused(GONE)
    await visit.show(offer_card(desk, offer))


async def accept(visit: Visit, press: Press, cards: Sequence[str] = ()) -> None:
    chosen = cards or [value.partition("#")[0] for value in visit.all_selected]
    desk, offer = await _answer(
        visit, press, lambda s, p: answering.accept(s, p, press.number, chosen)
    )
    await visit.show((card_choice if offer.stage is Stage.OPEN else offer_card)(desk, offer))


async def close(visit: Visit, press: Press) -> None:
    act = answering.decline if press.verb is Verb.DECLINE else answering.withdraw
    answered = await _answer(visit, press, lambda s, p: act(s, p.holding, press.number))
    await visit.show(offer_card(*answered))


async def mark(visit: Visit, press: Press) -> None:
    kept = press.value == "kept"
    marked = await _answer(
        visit, press, lambda s, p: answering.mark(s, p.holding, press.number, kept)
    )
    await visit.show(offer_card(*marked))


async def mute(visit: Visit, press: Press) -> None:
    await visit.begin()
    other, _, on = (visit.selected or press.value).partition(":")
    async with visit.hall.change(press.table_id) as sitting:
        seat = sitting.table.player(visit.user_id).holding
        await answering.mute(sitting, seat, number_in(other), on == "1")
        desk = await desk_of(sitting.tx, sitting.table, visit.user_id)
    await visit.show(open_offers(desk))


async def _answer(
    visit: Visit, press: Press, act: Callable[[Sitting, Player], Awaitable[Offer]]
) -> tuple[Desk, Offer]:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        player = sitting.table.player(visit.user_id)
        await hats.wear_for_offer(sitting.tx, sitting.table, player, press.number)
        offer = await act(sitting, player)
        return await desk_of(sitting.tx, sitting.table, visit.user_id), offer

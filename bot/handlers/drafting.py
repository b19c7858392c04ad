"""The buttons that put an offer together and send it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec import structs

from bot.deals import offering
from bot.deals.desk import Desk, desk_of
from bot.deals.offer import LONGEST_HOURS, Offer
from bot.handlers.dealing import show_sent
from bot.handlers.visit import Visit
from bot.messages.drafts import GET, GIVE, amounts, editor, promise_form
from bot.messages.ids import Press, Verb, number_in
from bot.store import offers, tables
from games.core.refusal import Refused
from games.core.wares import MOST, Nature, Ware


async def begin(visit: Visit, press: Press) -> None:
    await visit.begin()
    make = offering.draft if press.verb is Verb.DRAFT else offering.draft_counter
    async with visit.hall.change(press.table_id) as sitting:
        offer = await make(sitting, sitting.table.player(visit.user_id), press.number)
        desk = await desk_of(sitting.tx, sitting.table, visit.user_id)
    await visit.show(editor(desk, offer))


async def choose_ware(visit: Visit, press: Press) -> None:
    """A single thing goes in or out at once; for the others there is an amount to choose."""
    async with _editing(visit, press) as (desk, offer):
        side, ware = _side(press.value), _ware(desk, visit.selected or "")
        held = desk.table.trading.holdings(desk.view).get(ware.key, 0)
        single = ware.nature in (Nature.NAMED, Nature.PLEDGE) and (side == GET or held < 2)
        if single:
            _set(offer, side, ware, int(ware.key not in getattr(offer.terms, side)))
    await visit.show(editor(desk, offer) if single else amounts(desk, offer, side, ware))


async def choose_amount(visit: Visit, press: Press) -> None:
    side, _, rest = press.value.partition(":")
    number, _, key = rest.partition(":")
    async with _editing(visit, press) as (desk, offer):
        _set(offer, _side(side), _ware(desk, key), min(number_in(number), MOST))
    await visit.show(editor(desk, offer))


async def choose_setting(visit: Visit, press: Press) -> None:
    async with _editing(visit, press) as (desk, offer):
        if press.verb is Verb.PUBLIC:
            offer.public = press.value == "1"
        else:
            offer.hours = min(number_in(press.value), LONGEST_HOURS)
    await visit.show(editor(desk, offer))


async def ask_promises(visit: Visit, press: Press) -> None:
    async with visit.hall.database.reading() as tx:
        table = await tables.load(tx, press.table_id)
        offer = await offering.own_draft(tx, table, visit.user_id, press.number)
    await visit.ask(promise_form(offer))


async def take_promises(visit: Visit, press: Press) -> None:
    async with _editing(visit, press) as (desk, offer):
        offer.promise = offering.promise_text(visit.entered.get("promise", ""))
        offer.request = offering.promise_text(visit.entered.get("request", ""))
    await visit.show(editor(desk, offer))


async def send(visit: Visit, press: Press) -> None:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        offer = await offering.own_draft(sitting.tx, sitting.table, visit.user_id, press.number)
        await offering.send(sitting, offer)
        desk = await desk_of(sitting.tx, sitting.table, visit.user_id)
    await show_sent(visit, desk, offer)


@asynccontextmanager
async def _editing(visit: Visit, press: Press) -> AsyncIterator[tuple[Desk, Offer]]:
    await visit.begin()
    async with visit.hall.change(press.table_id) as sitting:
        offer = await offering.own_draft(sitting.tx, sitting.table, visit.user_id, press.number)
        yield await desk_of(sitting.tx, sitting.table, visit.user_id), offer
        await offers.save(sitting.tx, offer)


def _side(text: str) -> str:
    return GIVE if text == GIVE else GET


def _ware(desk: Desk, key: str) -> Ware:
    if key not in desk.wares:
        raise Refused("That is nothing that can be traded in this game.")
    return desk.wares[key]


def _set(offer: Offer, side: str, ware: Ware, number: int) -> None:
    bundle = getattr(offer.terms, side) | {ware.key: number}
    offer.terms = structs.replace(offer.terms, **{side: {k: n for k, n in bundle.items() if n}})

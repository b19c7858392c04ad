"""Sending an offer to the other side, from a person or a computer."""

import secrets

from bot import utc
from bot.model import letters
from bot.model.deals import MOST_IN_A_GAME, MOST_OPEN, Offer, Stage
from bot.model.table import Table
from bot.play import live
from bot.play.change import Change
from bot.store import deals
from games.core.deals import GONE
from games.core.refusal import Refused
from games.core.seats import Seat, who


def new_offer(table: Table, maker: Seat, taker: Seat) -> Offer:
    offer_id = secrets.randbelow(10**15 - 1) + 1
    return Offer(id=offer_id, table_id=table.id, chain=offer_id, maker=maker, taker=taker)


async def awaiting(change: Change, seat: Seat, offer_id: int) -> Offer:
    """An offer that this seat can still answer."""
    offer = await deals.find(change.tx, change.table.id, offer_id)
    if not offer or offer.taker != seat or offer.stage_at(change.table) is not Stage.OPEN:
        raise Refused(GONE)
    return offer


async def send(change: Change, offer: Offer) -> None:
    table = change.table
    table.check_running()
    table.trading.check_offer(change.view(offer.maker), offer.taker, offer.terms)
    await _check_limits(change, offer)
    if offer.answers:
        answered = await awaiting(change, offer.maker, offer.answers)
        answered.stage = Stage.COUNTERED
        await deals.save(change.tx, answered)
        await live.offers_closed(change, answered.id)
    offer.stage, offer.made = Stage.OPEN, utc.now()
    offer.expires = offer.made + offer.hours * utc.HOUR if offer.hours else None
    await deals.save(change.tx, offer)
    await tell(change, offer, offer.taker)
    table.haggling |= offer.taker in table.computers


async def tell(change: Change, offer: Offer, seat: Seat) -> None:
    """Owe a seat's people the offer as it now stands, and the thread too if it is public."""
    for player in change.table.seating.holders(seat):
        await change.owe(letters.Deal(offer.id), player.user_id)
    if offer.public:
        await change.owe(letters.Deal(offer.id))


async def _check_limits(change: Change, offer: Offer) -> None:
    tx, table = change.tx, change.table
    if not (offer.terms.give or offer.terms.get or offer.promise or offer.request):
        raise Refused("This offer is empty: give, get or promise something.")
    if offer.maker in await deals.muted_by(tx, table.id, offer.taker):
        raise Refused(f"{who(offer.taker)} is not taking offers from you.")
    if sum(each.maker == offer.maker for each in await deals.still_open(tx, table)) >= MOST_OPEN:
        raise Refused(f"You have {MOST_OPEN} offers open, the most there can be. Withdraw one.")
    if await deals.count_sent(tx, table.id, offer.maker) >= MOST_IN_A_GAME:
        raise Refused(f"You have made {MOST_IN_A_GAME} offers, the most that one game holds.")

"""What can become of an open offer, and of the promises in an accepted one."""

from collections.abc import Mapping, Sequence
from zlib import crc32

from bot.model.deals import Offer, OfferStage, Pledge, foremost
from bot.model.ids import UserId
from bot.play import contact
from bot.play.change import Change
from bot.play.deals.offers import (
    awaiting,
    close,
    close_copies,
    open_copies,
    party,
    publish,
    tell,
    why_closed,
)
from bot.play.turns import make_move
from bot.store import deals
from games.core.deals import GONE, Exchange, Terms
from games.core.log import Mover
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.core.wares import Bundle


async def accept(
    change: Change, user_id: UserId, offer_id: int, cards: Sequence[str], seen: str = ""
) -> Offer:
    """Accept an offer. It is returned still open if they must choose cards or read it again.

    `seen` is the `pledge_digest` of the offer as they read it. It changes when a pledge comes to
    cover a later turn.
    """
    player = await party(change, user_id, offer_id)
    offer = await awaiting(change, player.holding, offer_id)
    refuse_if(change.table.trading.why_busy(change.view(offer.maker)))
    # The maker is checked first, so that a lapse tells them nothing of the taker's hand.
    if await lapses(change, offer):
        return offer
    trading, view = change.table.trading, change.view(player.holding)
    if seen not in ("", pledge_digest(offer.covers(change.table, view))):
        return offer
    if cards or not trading.to_choose(view, offer.terms.get)[0]:
        offer.answerer = user_id
        await strike(change, offer, trading.payment(view, offer.terms.get, cards))
    return offer


def pledge_digest(covers: Mapping[Seat, str]) -> str:
    return f"{crc32(repr(covers).encode()):x}" if covers else ""


async def decline(change: Change, user_id: UserId, offer_id: int) -> Offer:
    player = await party(change, user_id, offer_id)
    offer = await awaiting(change, player.holding, offer_id)
    offer.answerer = user_id
    await turn_down(change, offer)
    return offer


async def withdraw(change: Change, user_id: UserId, offer_id: int) -> Offer:
    player = await party(change, user_id, offer_id)
    offer = await deals.find(change.tx, change.table.id, offer_id)
    if not offer or offer.maker != player.holding:
        raise Refused(GONE)
    chain = await deals.in_chain(change.tx, change.table.id, offer.chain)
    copies = [each for each in chain if each.original == offer.original]
    refuse_if(why_closed(change.table, foremost(copies)))
    await close_copies(change, offer, OfferStage.WITHDRAWN)
    return offer


async def mark(change: Change, user_id: UserId, offer_id: int, kept: bool) -> Offer:
    seat = (await party(change, user_id, offer_id)).holding
    offer = await deals.find(change.tx, change.table.id, offer_id)
    if not offer or not offer.promises_to(seat):
        raise Refused(
            "Only someone who was promised something in words can mark it. "
            "What the game watches, the game judges."
        )
    offer.mark(offer.other(seat), kept)
    await deals.save(change.tx, offer)
    return offer


async def turn_down_unwanted(change: Change) -> None:
    """Decline the open offers whose takers have muted or blocked their makers."""
    tx, table = change.tx, change.table
    for offer in await deals.still_open(tx, table):
        unwilling = await contact.not_listening(tx, table, offer.author, offer.maker)
        if contact.is_closed(table, offer.taker, unwilling):
            offer.answerer = table.seating.holders(offer.taker)[0].user_id
            await turn_down(change, offer)


async def lapses(change: Change, offer: Offer) -> bool:
    """Close the offer if its maker can no longer pay."""
    if change.table.trading.can_pay(change.view(offer.maker), offer.terms.give):
        return False
    await close_copies(change, offer, OfferStage.LAPSED)
    offer.stage = OfferStage.LAPSED
    return True


async def strike(change: Change, offer: Offer, paid: Bundle) -> None:
    """Make the deal. Both sides pay in the transaction that closes the offer."""
    covers = offer.covers(change.table, change.view(offer.taker))
    offer.paid, offer.pledges = paid, [Pledge(seat, turn) for seat, turn in covers.items()]
    await close(change, offer, OfferStage.ACCEPTED)
    for other in await deals.still_open(change.tx, change.table):
        if other.original == offer.chain:  # It is taken by a counter to it, too.
            await close(change, other, OfferStage.TAKEN)
    await _tell_the_answer(change, offer)
    mover = Mover.COMPUTER if offer.taker in change.table.computers else Mover.PERSON
    exchange = Exchange(offer.maker, Terms(offer.terms.give, paid), offer.id)
    await make_move(change, offer.taker, exchange, mover)


async def turn_down(change: Change, offer: Offer) -> None:
    """Decline one copy of an offer. Its maker is told once every taker has declined."""
    await close(change, offer, OfferStage.DECLINED)
    if not await open_copies(change, offer):
        await _tell_the_answer(change, offer)


async def _tell_the_answer(change: Change, offer: Offer) -> None:
    await tell(change, offer, offer.maker)
    await publish(change, offer)

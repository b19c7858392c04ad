"""What can become of an open offer, and of the promises in an accepted one."""

from collections.abc import Mapping, Sequence
from typing import Any
from zlib import crc32

from bot.model.deals import Offer, OfferStage, Pledge, foremost
from bot.model.ids import UserId
from bot.model.table import Table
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
from bot.play.deals.overtaking import overtake_others
from bot.play.turns import make_move
from bot.store import deals
from games.core.deals import GONE, Exchange, Terms
from games.core.haggling import turned
from games.core.log import Mover
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat, who
from games.core.wares import Bundle

NOT_HONOURED = (
    "{maker} cannot make this deal now, so nothing has changed hands, and they have not been told "
    "that you tried. You can decline the offer, or leave it open."
)


async def accept(
    change: Change, user_id: UserId, offer_id: int, cards: Sequence[str], seen: str = ""
) -> Offer:
    """Accept an offer. It is returned still open if they must choose cards or read it again.

    `seen` is the `pledge_digest` of the offer as they read it. It changes when a pledge comes to
    cover a later turn.
    """
    player = await party(change, user_id, offer_id)
    offer = await awaiting(change, player.holding, offer_id)
    return await accept_for(change, user_id, offer, cards, seen)


async def accept_for(
    change: Change, user_id: UserId, offer: Offer, cards: Sequence[str], seen: str = ""
) -> Offer:
    """As `accept`, for an open offer whose taker this person is known to act for."""
    refuse_if(change.table.trading.why_busy(change.view(offer.maker)))
    trading, view = change.table.trading, change.view(offer.taker)
    if seen not in ("", pledge_digest(offer.covers(change.table, view))):
        return offer
    refuse_if(trading.why_already_pledged(view, offer.maker, turned(offer.terms)))
    if not cards and trading.to_choose(view, offer.terms.get)[0]:
        return offer
    paid = trading.payment(view, offer.terms.get, cards)
    # The maker is checked last, so that only someone who would have paid learns of their secret.
    if why_not_honoured(change.table, change.view(offer.maker), offer):
        raise Refused(NOT_HONOURED.format(maker=who(offer.maker)))
    offer.answerer = user_id
    await strike(change, offer, paid)
    return offer


def why_not_honoured(table: Table, view: Any, offer: Offer) -> str | None:
    """Why an open offer cannot be accepted now. This is from its maker's view, and for them."""
    if pledged := table.trading.why_already_pledged(view, offer.taker, offer.terms):
        return pledged
    if offer.overtaken:
        return "You have since got what this offer asks for in another deal."
    return None if table.trading.can_pay(view, offer.terms.give) else "You cannot pay this now."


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
    if not offer or offer.maker != player.holding or offer.recorded:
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


async def strike(change: Change, offer: Offer, paid: Bundle) -> None:
    """Make the deal. Both sides pay in the transaction that closes the offer."""
    covers = offer.covers(change.table, change.view(offer.taker))
    offer.paid, offer.pledges = paid, [Pledge(seat, turn) for seat, turn in covers.items()]
    await close(change, offer, OfferStage.ACCEPTED)
    if not offer.recorded:
        await _tell_the_answer(change, offer)
    mover = Mover.COMPUTER if offer.taker in change.table.computers else Mover.PERSON
    exchange = Exchange(offer.maker, Terms(offer.terms.give, paid), offer.id)
    await make_move(change, offer.taker, exchange, mover)
    await overtake_others(change, offer)


async def turn_down(change: Change, offer: Offer) -> None:
    """Decline one copy of an offer. Its maker is told once every taker has declined."""
    await close(change, offer, OfferStage.DECLINED)
    if not (offer.recorded or await open_copies(change, offer)):
        for player in change.table.seating.holders(offer.maker):
            player.told.offer_declined(offer.id)
        await _tell_the_answer(change, offer)


async def _tell_the_answer(change: Change, offer: Offer) -> None:
    if not offer.to_computer:
        await tell(change, offer, offer.maker)
    await publish(change, offer)

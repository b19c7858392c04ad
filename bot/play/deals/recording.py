"""A deal that two players have struck aloud, which a referee writes down for both to confirm.

Whoever confirms it first becomes its maker, and it is then an open offer to the other.
"""

from collections.abc import Sequence

from bot import utc
from bot.model.deals import MOST_OPEN, Offer, OfferStage
from bot.model.ids import UserId
from bot.play.change import Change
from bot.play.deals import answers, drafts, offers
from bot.store import deals
from games.core.deals import GONE, Terms, check_lot
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat, who
from games.core.wares import told
from games.core.words import listed

STRUCK_SINCE = "You two have since struck another deal for the same thing, so reject this one."


async def begin(
    change: Change, user_id: UserId, parties: Sequence[Seat], typed: drafts.TypedTerms
) -> Offer:
    """Start to record a deal. It is recorded at once if terms were typed, and else is a draft."""
    table = change.table
    table.check_running()
    if not change.player(user_id).referee:
        raise Refused("Only a referee records deals. Make your own with /deal offer.")
    if len(set(parties) & set(range(table.seating.size))) != 2:
        raise Refused("A deal is between two different players.")
    first, second = parties[:2]
    if second not in table.trading.partners(change.view(first)):
        raise Refused("Deals begin once the table is set.")
    await deals.discard_drafts(change.tx, table.id, user_id)
    offer = offers.new_offer(table, first, [second])
    offer.author, offer.recorded = user_id, Terms()
    drafts.fill_in(offer, typed, table.trading.wares(change.view(None)))
    await deals.save(change.tx, offer)
    return await record(change, user_id, offer.id) if typed.has_terms else offer


async def record(change: Change, user_id: UserId, offer_id: int) -> Offer:
    """Put a referee's draft to its two parties.

    Only the spectators' view is checked, since any other refusal would tell the referee of a hand.
    """
    table = change.table
    table.check_running()
    offer = await drafts.own_draft(change.tx, table, user_id, offer_id)
    if not offer.recorded:
        raise Refused("That draft is an offer of your own. Press Send.")
    if not any(side.gives or side.words for side in offer.sides):
        raise Refused("Say what was agreed: what is given, got or promised.")
    offer.recorded, offer.public, offer.hours, offer.note = offer.terms, False, 0, ""
    await _check_is_new(change, offer)
    view = change.view(None)
    wares = table.trading.wares(view)
    for side in offer.sides:
        for key, number in side.gives.items():
            check_lot(wares[key], number)
        if table.trading.is_seen_to_lack(view, side.seat, side.gives):
            raise Refused(f"{who(side.seat)} cannot pay {told(side.gives, wares)} now.")
    offer.stage, offer.made = OfferStage.RECORDED, utc.now()
    await deals.save(change.tx, offer)
    await offers.tell_of_recorded(change, offer)
    return offer


async def confirm(
    change: Change, user_id: UserId, offer_id: int, guest: Seat | None, cards: Sequence[str]
) -> Offer:
    """Confirm a deal for one's own seat or a guest's. It is unchanged if cards must be chosen."""
    table, player = change.table, change.player(user_id)
    seat = player.holding if guest is None else guest
    offer = await _waiting(change, user_id, offer_id)
    if not (seat in table.seating.seats_of(player) and offer.concerns(seat)):
        raise Refused("Only its two parties can confirm a deal.")
    if seat not in offer.awaited:
        raise Refused(f"That is confirmed already. The deal waits for {who(offer.taker)}.")
    if offer.stage is OfferStage.OPEN:
        return await answers.accept_for(change, user_id, offer, cards)
    if offer.overtaken:
        raise Refused(STRUCK_SINCE)
    own, view = offer.made_by(seat), change.view(seat)
    if not cards and table.trading.to_choose(view, own.terms.give)[0]:
        return offer
    own.author = user_id
    own.terms = Terms(table.trading.payment(view, own.terms.give, cards), own.terms.get)
    await offers.send(change, own)
    return own


async def cancel(change: Change, user_id: UserId, offer_id: int) -> Offer:
    """Reject a deal as one of its parties, or else cancel it as a referee."""
    offer = await _waiting(change, user_id, offer_id)
    by_party = {offer.maker: OfferStage.WITHDRAWN, offer.taker: OfferStage.DECLINED}
    offer.answerer = user_id
    stage = by_party.get(change.player(user_id).holding, OfferStage.CANCELLED)
    await offers.close(change, offer, stage)
    return offer


async def _waiting(change: Change, user_id: UserId, offer_id: int) -> Offer:
    """The recorded deal, if it still waits and this person is a referee or one of its parties."""
    player = change.player(user_id)
    offer = await deals.find(change.tx, change.table.id, offer_id)
    if not (offer and offer.recorded and (player.referee or offer.concerns(player.seat))):
        raise Refused(GONE)
    refuse_if(offers.why_closed(change.table, offer))
    return offer


async def _check_is_new(change: Change, offer: Offer) -> None:
    """Refuse a deal that is waiting already, whichever party was named first."""
    waiting = await deals.unanswered(change.tx, change.table)
    theirs = [each for each in waiting if each.recorded and each.concerns(offer.maker)]
    for earlier in theirs:
        first = earlier.as_recorded().made_by(offer.maker)
        if first.taker == offer.taker and _gist(first) == _gist(offer):
            game, wares = change.table.game, change.table.trading.wares(change.view(None))
            sides = (
                f"{game.doing(side.seat, 'give')} {told(side.gives, wares)}"
                + (" but a promise" if side.words and not side.gives else "")
                for side in first.sides
            )
            raise Refused(
                f"That deal is recorded already: {', and '.join(sides)}. "
                f"It waits for {listed(map(who, earlier.awaited))} to confirm it. "
                "To change it, first cancel it in Deals."
            )
    if len(theirs) >= MOST_OPEN:
        raise Refused(f"{MOST_OPEN} recorded deals with {who(offer.maker)} are waiting already.")


def _gist(offer: Offer) -> object:
    """What makes two recordings the same. Words count only if nothing changes hands."""
    if offer.terms == Terms():
        return offer.promise.casefold(), offer.request.casefold()
    return offer.terms

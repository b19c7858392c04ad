"""A deal that two players have struck aloud, which a referee writes down for them to confirm."""

from bot import utc
from bot.model import letters
from bot.model.deals import MOST_OPEN, Offer, OfferStage
from bot.model.ids import UserId
from bot.play.change import Change
from bot.play.deals import drafts, offers
from bot.store import deals
from games.core.deals import check_lot
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who


async def record(
    change: Change, user_id: UserId, maker: Seat, taker: Seat, typed: drafts.TypedTerms
) -> Offer:
    """Write down a deal. Once its maker confirms it, it is sent as their offer.

    Nobody's holdings are checked here, since a refusal would tell the referee of a hand.
    """
    table = change.table
    table.check_running()
    if not change.player(user_id).referee:
        raise Refused("Only a referee records deals. Make your own with /deal offer.")
    trading, view = table.trading, change.view(maker)
    if taker not in trading.partners(view):
        raise Refused("A deal is between two players, once the table is set.")
    if not typed.has_terms:
        raise Refused("Say what was agreed: what is given, got or promised.")
    if sum(each.maker == maker for each in await deals.recorded(change.tx, table)) >= MOST_OPEN:
        raise Refused(f"{MOST_OPEN} recorded deals already wait for {who(maker)} to confirm them.")
    offer = offers.new_offer(table, maker, [taker])
    drafts.fill_in(offer, typed, wares := trading.wares(view))
    for key, number in [*offer.terms.give.items(), *offer.terms.get.items()]:
        check_lot(wares[key], number)
    offer.author, offer.stage, offer.made = user_id, OfferStage.RECORDED, utc.now()
    await deals.save(change.tx, offer)
    await offers.tell(change, offer, maker)
    return offer


async def confirm(change: Change, user_id: UserId, offer_id: int, yes: bool) -> Offer:
    player = await offers.party(change, user_id, offer_id)
    waiting = await deals.recorded(change.tx, change.table)
    offer = next((o for o in waiting if (o.id, o.maker) == (offer_id, player.holding)), None)
    if offer is None:
        raise Refused("That recorded deal no longer waits for you.")
    if not yes:
        await offers.close(change, offer, OfferStage.WITHDRAWN)
        rejection = change.table.game.doing(offer.maker, "reject")
        news = f"{rejection} the deal with {who(offer.taker)} that was recorded."
        await change.tell_seat(REFEREE, news)
        if offer.author and offer.author != user_id:
            await change.owe(letters.Alert(), offer.author)
        return offer
    offer.author, offer.stage = user_id, OfferStage.DRAFT
    await deals.save(change.tx, offer)
    return await drafts.send(change, user_id, offer_id, [])

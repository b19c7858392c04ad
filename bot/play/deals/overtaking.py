"""What a deal does to the other open offers, so that nobody pays twice for one thing."""

from bot.model.deals import Offer, OfferStage
from bot.play.change import Change
from bot.play.deals.offers import close
from bot.store import deals
from games.core.wares import Nature, Wares


async def overtake_others(change: Change, deal: Offer) -> None:
    """End the negotiation of a deal that has been paid, and the offers that would repeat it.

    An offer closes only if all who can read it know the deal's terms. Any other is marked, so that
    it cannot be accepted.
    """
    trading = change.table.trading
    for offer in await deals.unanswered(change.tx, change.table):
        view = change.view(offer.maker)
        same_sides = {offer.maker, offer.taker} == {deal.maker, deal.taker}
        repeats = _asks_again(offer, deal, trading.wares(view))
        if offer.stage is OfferStage.RECORDED:  # Either party may yet become its maker.
            other_way = _asks_again(offer.made_by(offer.taker), deal, trading.wares(view))
            repeats = same_sides and (repeats or other_way)
        has_other_readers = offer.public or (offer.recorded and not change.table.referee.sees_hands)
        pledged = trading.why_already_pledged(view, offer.taker, offer.terms)
        if offer.chain == deal.chain:
            await close(change, offer, OfferStage.TAKEN)
        elif same_sides and not has_other_readers and (repeats or pledged):
            await close(change, offer, OfferStage.OVERTAKEN)
        elif repeats:
            offer.overtaken = True
            await deals.save(change.tx, offer)


def _asks_again(offer: Offer, deal: Offer, wares: Wares) -> bool:
    """Whether the deal has brought an offer's maker something that the offer asks for.

    A named card counts whoever gave it. Goods and unnamed cards count if they came from a seat to
    which the offer went. A pledge or a promise counts if it came from the offer's taker. Money
    never counts.
    """
    if offer.maker not in (deal.maker, deal.taker):
        return False
    giver = deal.other(offer.maker)
    if giver == deal.maker:
        got, words = deal.terms.give, deal.promise
    else:
        got, words = deal.paid or {}, deal.request
    if offer.request and words and giver == offer.taker:
        return True
    kinds = {wares[key].kind for key in got}
    again = [wares[key] for key in offer.terms.get if key in got or key in kinds]
    return any(
        ware.nature is Nature.NAMED
        or giver in ([offer.taker] if ware.nature is Nature.PLEDGE else offer.takers)
        for ware in again
        if not ware.is_money
    )

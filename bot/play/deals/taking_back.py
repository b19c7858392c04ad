"""What an undo or a rollback does to a table's deals."""

from collections.abc import Container

from bot.model.deals import OfferStage
from bot.play.change import Change
from bot.play.telling import live
from bot.store import deals


async def take_back_deals(change: Change, taken_back: range, void: Container[int] = ()) -> None:
    """Cancel the deals with ids in `void`, and the verdicts given in the entries `taken_back`."""
    trading = change.table.game.trading
    if trading and not trading.partners(change.view(0)):
        # Back at set-up, other wares may be loaded than those that the offers name.
        await deals.discard_all(change.tx, change.table.id)
        await live.rewrite_closed_offers(change)
    for offer in await deals.accepted(change.tx, change.table.id):
        reopened = [pledge for pledge in offer.pledges if (pledge.judged or 0) in taken_back]
        for pledge in reopened:
            pledge.kept = pledge.judged = None
        if offer.id in void:
            offer.stage, offer.pledges = OfferStage.LAPSED, []
            offer.maker_kept = offer.taker_kept = None
        if reopened or offer.id in void:
            await deals.save(change.tx, offer)

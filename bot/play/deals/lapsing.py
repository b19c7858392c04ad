"""The offers that close by themselves.

Everyone who can read an offer sees it close, so this is decided from the spectators' view. An offer
that its maker secretly cannot pay stays open.
"""

from bot import utc
from bot.model.deals import Offer, OfferStage
from bot.model.table import Table
from bot.play.change import Change
from bot.play.deals.offers import close
from bot.play.telling import live
from bot.store import deals


async def close_outdated(change: Change) -> None:
    """Close the offers whose authors have left, and those that everyone can see are void."""
    table = change.table
    for offer in await deals.unanswered(change.tx, table) if table.game.trading else ():
        if offer.stage is OfferStage.OPEN and _author_has_left(table, offer):
            stage = OfferStage.LAPSED if offer.recorded else OfferStage.WITHDRAWN
            await close(change, offer, stage)
        elif change.has_read_state and _is_void(change, offer):
            await close(change, offer, OfferStage.LAPSED)


async def note_lapses(change: Change) -> None:
    """Have the messages of offers whose time has run out say so."""
    table = change.table
    if table.offer_lapses and table.offer_lapses <= utc.now() and not table.pause:
        await live.rewrite_closed_offers(change)
        times = (offer.expires for offer in await deals.still_open(change.tx, table))
        table.offer_lapses = min(filter(None, times), default=None)


def _author_has_left(table: Table, offer: Offer) -> bool:
    """Whether the person or computer that wrote an offer no longer acts for its seat."""
    if offer.author is None:
        return offer.maker not in table.computers
    return all(player.user_id != offer.author for player in table.seating.holders(offer.maker))


def _is_void(change: Change, offer: Offer) -> bool:
    """Whether a pledge's turn has passed, a ware has expired, or its maker is seen to be short."""
    trading, view = change.table.trading, change.view(None)
    covers, wares = offer.covers(change.table, view), trading.wares(view)
    if not all(covers.values()) or any(covers[p.seat] != p.covers for p in offer.pledges):
        return True
    expires = any(wares[key].lasts_a_round for key in offer.terms.give | offer.terms.get)
    if expires and change.changes_for_spectators(trading.round_of):
        return True
    return trading.is_seen_to_lack(view, offer.maker, offer.terms.give)

"""What a computer player does at a table, once it has thought.

It thinks outside any transaction, so each of these first checks that it still sees what it saw.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bot.model.deals import Offer, OfferStage
from bot.play.change import Change
from bot.play.deals import answers, offers
from bot.play.turns import make_move
from bot.store import deals, log, whispers
from games.core.deals import Objection, Terms
from games.core.haggling import explain, meets
from games.core.log import Mover
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle


async def move(change: Change, seat: Seat, view: Any, action: object) -> None:
    table = change.table
    if _unchanged(change, seat, view) and seat in table.waiting:
        await make_move(change, seat, action, Mover.COMPUTER)
        trading = table.game.trading
        if trading and (seat not in table.waiting or trading.haggles_now(change.view(seat))):
            await send_drafts(change, seat)


async def propose(
    change: Change, seat: Seat, view: Any, proposals: Sequence[tuple[Seat, Terms]]
) -> None:
    """Make a computer's new offers, and withdraw its old ones that nobody answered.

    It withdraws them all, and at no other time, so that this tells nothing of what it holds. An
    offer to a person stays a draft until its turn is over, since it may yet spend what it offers.
    """
    tx, table = change.tx, change.table
    if not _unchanged(change, seat, view):
        return
    for old in await deals.still_open(tx, table):
        if old.maker == seat:
            await offers.close(change, old, OfferStage.WITHDRAWN)
    await deals.take_computers_drafts(tx, table.id, seat)  # Any from a turn that was cut short.
    for taker, terms in proposals:
        offer = offers.new_offer(table, seat, [taker])
        offer.terms = terms
        if taker in table.computers:
            await _try_to_send(change, offer)
        else:
            await deals.save(tx, offer)


async def send_drafts(change: Change, seat: Seat) -> None:
    for draft in await deals.take_computers_drafts(change.tx, change.table.id, seat):
        await _try_to_send(change, draft)


async def _try_to_send(change: Change, offer: Offer) -> None:
    with suppress(Refused):  # It may have spent what it offers, or be muted.
        await offers.send(change, offer)


async def next_offer(change: Change) -> Offer | None:
    """An offer that waits for a computer's answer, if there is one."""
    table = change.table
    waiting = (o for o in await deals.still_open(change.tx, table) if o.taker in table.computers)
    offer = next(waiting, None)
    table.haggling = offer is not None
    return offer


async def answer(change: Change, offer: Offer, view: Any, paid: Bundle | None) -> None:
    still_open = offer in await deals.still_open(change.tx, change.table)
    if not (still_open and _unchanged(change, offer.taker, view)):
        return
    table, seen = change.table, change.view(offer.maker)
    if reason := answers.why_not_honoured(table, seen, offer):
        offer.objection = Objection(reason)
    elif offer.request or await whispers.has_note(change.tx, table.id, offer.original):
        # Such an offer was made to a person, whose seat the computer has taken since.
        offer.objection = Objection(
            f"I cannot read. I understand {table.trading.understood(seen)}."
        )
    elif own := await _own_offer_met(change, offer, view):
        if own.stage is OfferStage.OPEN:
            own.answerer = offer.author
            await offers.close(change, own, OfferStage.COUNTERED)
        await answers.strike(change, offer, offer.terms.get)
        return
    elif paid is None:
        offer.objection = explain(table.trading, table.level, seen, offer.taker, offer.terms)
    else:
        await answers.strike(change, offer, paid)
        return
    await answers.turn_down(change, offer)


async def _own_offer_met(change: Change, offer: Offer, view: Any) -> Offer | None:
    """An offer of the computer's that these terms meet, and that it keeps to.

    Its valuation may have changed with its own moves since it made that. But the rival could have
    accepted it in this very position, so countering or declining must not lose them the deal.
    """
    tx, table = change.tx, change.table
    # A secret move does not count, or the computer's answer would tell of it.
    *_, last_seen = await log.public_numbers(tx, table.id)
    closed = await deals.closed_since(tx, table.id, last_seen)
    answered = [old for old in closed if old.stage in (OfferStage.COUNTERED, OfferStage.DECLINED)]
    for own in (*await deals.still_open(tx, table), *answered):
        if (
            (own.author, own.maker, own.taker) == (None, offer.taker, offer.maker)
            and meets(table.trading, view, own.terms, offer.terms)
            and table.trading.can_pay(view, offer.terms.get)
        ):
            return own
    return None


def _unchanged(change: Change, seat: Seat, view: Any) -> bool:
    table = change.table
    playing = table.waiting and not table.pause and seat in table.computers
    return bool(playing and change.view(seat) == view)

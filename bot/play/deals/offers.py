"""Sending an offer, from a person or a computer, and closing it."""

from collections.abc import Sequence

from msgspec import structs

from bot import utc
from bot.model import letters
from bot.model.deals import MOST_IN_A_GAME, MOST_OPEN, UNANSWERED, Offer, OfferStage, Pledge
from bot.model.ids import UserId, random_id
from bot.model.player import Player
from bot.model.table import Table
from bot.play import contact, whispers
from bot.play.change import Change
from bot.play.referees import act_as_party
from bot.play.telling import live
from bot.store import deals
from games.core.deals import GONE
from games.core.refusal import Refused, refuse_if
from games.core.seats import REFEREE, Seat, who
from games.core.words import listed

_TOO_LATE = {
    OfferStage.ACCEPTED: "That deal is already struck and paid: {taker} accepted it.",
    OfferStage.TAKEN: "Someone else accepted that offer first.",
    OfferStage.OVERTAKEN: "{maker} and {taker} have since struck another deal for the same thing.",
    OfferStage.DECLINED: "That offer has already been declined by {taker}.",
    OfferStage.COUNTERED: "That offer has already been countered by {taker}.",
    OfferStage.WITHDRAWN: "That offer has been withdrawn by {maker}.",
}
_TOO_LATE_IF_RECORDED = {
    **_TOO_LATE,
    OfferStage.ACCEPTED: "That deal is already struck and paid: both have confirmed it.",
    OfferStage.DECLINED: "That deal has been rejected by {taker}.",
    OfferStage.WITHDRAWN: "That deal has been rejected by {maker}.",
    OfferStage.CANCELLED: "That deal has been cancelled by {referee}.",
    OfferStage.LAPSED: "That deal has lapsed.",
}


def new_offer(table: Table, maker: Seat, takers: Sequence[Seat]) -> Offer:
    number = random_id()
    return Offer(
        id=number, table_id=table.id, chain=number, maker=maker, taker=takers[0], takers=[*takers]
    )


async def party(change: Change, user_id: UserId, offer_id: int) -> Player:
    """The player who answers an offer. A referee who answers a guest's now acts as that guest."""
    player = change.player(user_id)
    await act_as_party(change.tx, change.table, player, offer_id)
    return player


async def awaiting(change: Change, seat: Seat, offer_id: int) -> Offer:
    """The offer, if it is still open for this seat to answer.

    Otherwise this refuses, and says why.
    """
    offer = await deals.find(change.tx, change.table.id, offer_id)
    if not offer or offer.taker != seat or offer.stage is OfferStage.RECORDED:
        raise Refused(GONE)
    refuse_if(why_closed(change.table, offer))
    return offer


def why_closed(table: Table, offer: Offer) -> str | None:
    if (stage := offer.stage_at(table)) in UNANSWERED:
        return None
    reason = (_TOO_LATE_IF_RECORDED if offer.recorded else _TOO_LATE).get(stage, GONE)
    return reason.format(maker=who(offer.maker), taker=who(offer.taker), referee=who(REFEREE))


async def send(change: Change, offer: Offer) -> None:
    """Send an offer. Each taker gets a copy of their own, to answer as they like."""
    table = change.table
    table.check_running()
    offer.takers = await _takers(change, offer)
    for taker in offer.takers:
        table.trading.check_offer(change.view(offer.maker), taker, offer.terms)
    await _check_limits(change, offer)
    if offer.note and offer.author:
        author = change.player(offer.author)
        await whispers.write(change, author, offer.takers, offer.note, offer.original)
    offer.stage, offer.made, offer.note = OfferStage.OPEN, utc.now(), ""
    offer.expires = offer.made + offer.hours * utc.HOUR if offer.hours else None
    offer.taker, *others = offer.takers
    for copy in [offer, *(structs.replace(offer, id=random_id(), taker=seat) for seat in others)]:
        asked = copy.covers(table, change.view(copy.maker)).get(copy.taker)
        copy.pledges = [Pledge(copy.taker, asked)] if asked else []
        copy.to_computer = copy.taker in table.computers
        await deals.save(change.tx, copy)
        if copy.recorded:
            await tell_of_recorded(change, copy)
        else:
            await tell(change, copy, copy.taker)
        table.haggling |= copy.to_computer
    for player in table.seating.holders(offer.maker):
        player.told.offer_sent()
    table.offer_lapses = min(filter(None, [table.offer_lapses, offer.expires]), default=None)
    await publish(change, offer)


async def tell(change: Change, offer: Offer, seat: Seat) -> None:
    """Send a seat's people the offer as it now stands, apart from any who mute its author."""
    unwilling = await contact.not_listening(change.tx, change.table, offer.author, offer.maker)
    for player in change.table.seating.holders(seat):
        if player.user_id not in unwilling:
            await change.owe(letters.Deal(offer.id), player.user_id)


async def tell_of_recorded(change: Change, offer: Offer) -> None:
    """Tell the parties and the referees how a recorded deal now stands.

    Each has one DM of it, which is edited as it goes on. If its end is news to them, a DM that
    rings takes that one's place.
    """
    unwilling = await contact.not_listening(change.tx, change.table, offer.author, offer.maker)
    for player in change.table.seating.people:
        if not (player.referee or offer.concerns(player.seat)):
            continue
        if player.user_id in unwilling and not player.referee:
            continue
        if offer.stage in UNANSWERED:
            player.told.offer_sent()  # Or their panel would still say that the last one is off.
            await change.owe(letters.Deal(offer.id), player.user_id)
        elif _end_is_news(player, offer):
            await live.remove_offer(change, player.user_id, offer.id)
            await change.owe(letters.Deal(offer.id), player.user_id)
            if offer.stage is not OfferStage.ACCEPTED:
                player.told.offer_declined(offer.id)


def _end_is_news(player: Player, offer: Offer) -> bool:
    """Whether the end of a recorded deal rings for one of its parties or referees."""
    if player.user_id == offer.answerer:
        return False
    match offer.stage:
        case OfferStage.ACCEPTED:
            return player.seat == offer.maker
        case OfferStage.CANCELLED:
            return offer.concerns(player.seat)
        case OfferStage.DECLINED:
            return player.seat != offer.taker
        case OfferStage.WITHDRAWN:
            return player.seat != offer.maker
        case _:
            return offer.stage is OfferStage.LAPSED


async def publish(change: Change, offer: Offer) -> None:
    if offer.public:
        await change.owe(letters.Deal(offer.id))


async def close(change: Change, offer: Offer, stage: OfferStage) -> None:
    offer.stage, offer.closed_after = stage, change.table.entries
    await deals.save(change.tx, offer)
    await live.rewrite_closed_offers(change)
    if offer.recorded:
        await tell_of_recorded(change, offer)


async def open_copies(change: Change, offer: Offer) -> list[Offer]:
    still_open = await deals.still_open(change.tx, change.table)
    return [copy for copy in still_open if copy.original == offer.original]


async def close_copies(change: Change, offer: Offer, stage: OfferStage) -> None:
    for copy in await open_copies(change, offer):
        await close(change, copy, stage)


async def _takers(change: Change, offer: Offer) -> list[Seat]:
    """The takers who do not mute its maker. A request or a note goes to no computer."""
    table, takers = change.table, offer.takers
    unwilling = await contact.not_listening(change.tx, table, offer.author, offer.maker)
    willing = [seat for seat in takers if not contact.is_closed(table, seat, unwilling)]
    if not willing:
        verb = "is" if len(takers) == 1 else "are"
        raise Refused(f"{listed(map(who, takers))} {verb} not taking offers from you.")
    if not (offer.request or offer.note):
        return willing
    if people := [seat for seat in willing if seat not in table.computers]:
        return people
    understood = table.trading.understood(change.view(offer.maker))
    raise Refused(
        f"A computer cannot read a {'request' if offer.request else 'note'}, and takes no "
        f"payment for one, so nothing was sent. It understands {understood}."
    )


async def _check_limits(change: Change, offer: Offer) -> None:
    tx, table = change.tx, change.table
    if not (offer.terms.give or offer.terms.get or offer.promise or offer.request):
        talk = " To say something without an offer, use /whisper." if offer.note else ""
        raise Refused(f"This offer is empty: give, get or promise something.{talk}")
    standing = {o.original for o in await deals.still_open(tx, table) if o.maker == offer.maker}
    if len(standing) >= MOST_OPEN:
        raise Refused(f"You have {MOST_OPEN} offers open, the most there can be. Withdraw one.")
    if await deals.count_sent(tx, table.id, offer.maker) >= MOST_IN_A_GAME:
        raise Refused(f"You have made {MOST_IN_A_GAME} offers, the most that one game holds.")

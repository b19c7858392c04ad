"""Putting an offer together, by taps or by a typed command."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from bot.model.deals import LONGEST_HOURS, LONGEST_PROMISE, Offer, OfferStage
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Table
from bot.model.whispers import LONGEST_WHISPER
from bot.play.change import Change
from bot.play.deals import offers
from bot.play.typed_text import short_line
from bot.store import deals
from bot.store.database import Transaction
from games.core.deals import Terms, check_lot
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who
from games.core.typed_wares import read_bundle
from games.core.wares import Nature, Ware, Wares, of_nature
from games.core.words import clipped

GIVE, GET = "give", "get"
NOT_FOR_REFEREES = (
    "A referee makes no deals. Write down one that two players have struck with /deal record; "
    "to deal for a guest, first act for them in /play."
)


@dataclass(frozen=True)
class TypedTerms:
    """An offer's terms as they were typed. What was left out stays as it is."""

    give: str | None = None
    get: str | None = None
    promise: str | None = None
    request: str | None = None
    public: bool | None = None
    hours: int | None = None
    note: str | None = None

    @property
    def has_terms(self) -> bool:
        return any([self.give, self.get, self.promise, self.request])


async def begin(
    change: Change, user_id: UserId, takers: Sequence[Seat], typed: TypedTerms
) -> Offer:
    """Start an offer to `takers`, or to anyone if there are none.

    It is sent at once if terms were typed, and otherwise stays a draft.
    """
    return await _fill(change, await _new(change, change.player(user_id), takers), typed)


async def counter(change: Change, user_id: UserId, offer_id: int, typed: TypedTerms) -> Offer:
    """Start a counter-offer from the offer's own terms, with the sides swapped."""
    player = await offers.party(change, user_id, offer_id)
    old = await offers.awaiting(change, player.holding, offer_id)
    if old.recorded:
        raise Refused("A recorded deal cannot be countered. Reject it, and make an offer.")
    offer = await _new(change, player, [old.maker])
    offer.chain, offer.answers, offer.public = old.chain, old.id, old.public
    # A draft starts with what can be sent. What a command leaves out must stay as it was.
    payable = change.table.trading.affordable(change.view(offer.maker), old.terms.get)
    offer.terms = Terms(give=old.terms.get if typed.has_terms else payable, get=old.terms.give)
    offer.promise, offer.request, offer.hours = old.request, old.promise, old.hours
    return await _fill(change, offer, typed)


async def meet_price(change: Change, user_id: UserId, offer_id: int) -> Offer:
    """Offer what a computer asked for when it declined."""
    player, old = change.player(user_id), await deals.find(change.tx, change.table.id, offer_id)
    if not (old and old.maker == player.holding and old.objection and old.objection.price):
        raise Refused("That price has been offered already.")
    chain = await deals.in_chain(change.tx, change.table.id, old.chain)
    if struck := [each for each in chain if each.stage is OfferStage.ACCEPTED]:
        raise Refused(f"You have since struck that deal with {who(struck[0].other(old.maker))}.")
    offer = await _new(change, player, [old.taker])
    offer.chain, offer.answers = old.chain, old.id
    offer.terms, offer.public = old.objection.price, old.public
    old.objection = structs.replace(old.objection, price=None)  # So a double tap pays once.
    await deals.save(change.tx, old)
    await offers.send(change, offer)
    return offer


async def own_draft(tx: Transaction, table: Table, user_id: UserId, offer_id: int) -> Offer:
    """A draft of this person's.

    One that a referee made for a guest is lost with that guest's seat.
    """
    table.check_live()
    seats = table.seating.seats_of(table.seating.player(user_id))
    offer = await deals.find(tx, table.id, offer_id)
    if offer and offer.recorded and REFEREE in seats and offer.stage is not OfferStage.DRAFT:
        raise Refused("That deal is recorded already.")
    owner = offer and (REFEREE if offer.recorded else offer.maker)
    if not offer or offer.author != user_id or owner not in seats:
        raise Refused("That draft is gone. Start again from Deals.")
    if offer.stage is not OfferStage.DRAFT:
        raise Refused("That offer has already been sent.")
    return offer


async def _own_offer(change: Change, user_id: UserId, offer_id: int) -> Offer:
    """A draft whose maker's hand this person may see, which a deal that they record is not."""
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    if offer.recorded:
        raise Refused("That is only for an offer of your own.")
    return offer


async def edit(change: Change, user_id: UserId, offer_id: int, /, **fields: object) -> Offer:
    offer = structs.replace(await own_draft(change.tx, change.table, user_id, offer_id), **fields)
    _tidy_words(offer)
    offer.hours = min(offer.hours, LONGEST_HOURS)
    await deals.save(change.tx, offer)
    return offer


async def address(change: Change, user_id: UserId, offer_id: int, takers: Sequence[Seat]) -> Offer:
    offer = await _own_offer(change, user_id, offer_id)
    if offer.answers:
        raise Refused("A counter goes to the maker of the offer that it answers.")
    _check_takers(change, offer.maker, takers)
    return await edit(change, user_id, offer_id, taker=takers[0], takers=[*takers])


def usual_terms(table: Table, view: Any, offer: Offer) -> dict[str, Terms]:
    """The game's suggested terms for this draft, by the label that each has in the menu."""
    wares = table.trading.wares(view)
    return {
        clipped(terms.told(wares), 100): terms
        for taker in offer.takers
        for terms in table.trading.usual_offers(view, taker)
    }


async def choose_usual(change: Change, user_id: UserId, offer_id: int, words: str) -> Offer:
    offer = await _own_offer(change, user_id, offer_id)
    terms = usual_terms(change.table, change.view(offer.maker), offer).get(words)
    if terms is None:
        raise Refused("The game has moved on, and that offer no longer fits. Pick another.")
    return await edit(change, user_id, offer_id, terms=terms)


async def set_amount(
    change: Change, user_id: UserId, offer_id: int, side: str, key: str, number: int
) -> Offer:
    """Set how much of a ware one side gives.

    Naming a card that one gives replaces an "any card".
    """
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    ware, bundle = _ware(change, offer, key), Counter(getattr(offer.terms, side))
    check_lot(ware, number or ware.step)
    if is_own(offer, side):
        bundle[ware.kind] -= max(number - bundle[key], 0)
    bundle[key] = number
    offer.terms = structs.replace(offer.terms, **{side: dict(+bundle)})
    await deals.save(change.tx, offer)
    return offer


def is_own(offer: Offer, side: str) -> bool:
    """Whether this side of a draft is its author's, so that its holdings may be used."""
    return side == GIVE and not offer.recorded


def is_single(table: Table, view: Any, offer: Offer, side: str, ware: Ware) -> bool:
    """Whether a side of a draft can have only one of a ware, so that no amount is asked for."""
    several_held = is_own(offer, side) and table.trading.holdings(view).get(ware.key, 0) > 1
    return ware.nature in (Nature.NAMED, Nature.PLEDGE) and not several_held


async def choose_ware(
    change: Change, user_id: UserId, offer_id: int, side: str, key: str
) -> tuple[Offer, Ware | None]:
    """Add or remove a ware that there is only one of.

    Any other is returned, to be given an amount.
    """
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    ware = _ware(change, offer, key)
    if not is_single(change.table, change.view(offer.maker), offer, side, ware):
        return offer, ware
    number = int(key not in getattr(offer.terms, side))
    return await set_amount(change, user_id, offer_id, side, key, number), None


async def send(change: Change, user_id: UserId, offer_id: int, cards: Sequence[str]) -> Offer:
    offer = await _own_offer(change, user_id, offer_id)
    if cards:
        given = change.table.trading.payment(change.view(offer.maker), offer.terms.give, cards)
        offer.terms = Terms(given, offer.terms.get)
    return await _send_if_named(change, offer)


async def _send_if_named(change: Change, offer: Offer) -> Offer:
    """Send the offer, unless its maker has yet to name the cards that they give."""
    trading, view = change.table.trading, change.view(offer.maker)
    if of_nature(Nature.ANY, offer.terms.give, trading.wares(view)):
        trading.to_choose(view, offer.terms.give)  # Refuses if they have too few.
        await deals.save(change.tx, offer)
        return offer
    if offer.answers:
        answered = await offers.awaiting(change, offer.maker, offer.answers)
        answered.answerer = offer.author
        await offers.close(change, answered, OfferStage.COUNTERED)
    await offers.send(change, offer)
    return offer


async def _new(change: Change, player: Player, takers: Sequence[Seat]) -> Offer:
    """Start a draft, and discard any earlier one: a person has one draft at a table."""
    table = change.table
    table.check_running()
    if player.holding == REFEREE:
        raise Refused(NOT_FOR_REFEREES)
    takers = takers or table.trading.partners(change.view(player.holding))
    _check_takers(change, player.holding, takers)
    await deals.discard_drafts(change.tx, table.id, player.user_id)
    offer = offers.new_offer(table, player.holding, takers)
    offer.author = player.user_id
    return offer


def _check_takers(change: Change, maker: Seat, takers: Sequence[Seat]) -> None:
    partners = change.table.trading.partners(change.view(maker))
    if not takers or Counter(takers) - Counter(partners):
        raise Refused("An offer goes to other players of this game, once its table is set.")


def fill_in(offer: Offer, typed: TypedTerms, wares: Wares) -> None:
    sides = {GIVE: typed.give, GET: typed.get}
    bundles = {side: read_bundle(text, wares) for side, text in sides.items() if text}
    offer.terms = structs.replace(offer.terms, **bundles)
    offer.promise, offer.request = typed.promise or offer.promise, typed.request or offer.request
    offer.note = typed.note or ""
    _tidy_words(offer)
    offer.public = offer.public if typed.public is None else typed.public
    offer.hours = typed.hours or offer.hours


async def _fill(change: Change, offer: Offer, typed: TypedTerms) -> Offer:
    fill_in(offer, typed, change.table.trading.wares(change.view(offer.maker)))
    if typed.has_terms:
        return await _send_if_named(change, offer)
    await deals.save(change.tx, offer)
    return offer


def _ware(change: Change, offer: Offer, key: str) -> Ware:
    wares = change.table.trading.wares(change.view(offer.maker))
    if key not in wares:
        raise Refused("That is nothing that can be traded in this game.")
    return wares[key]


def _tidy_words(offer: Offer) -> None:
    offer.promise = short_line(offer.promise, "promise", LONGEST_PROMISE)
    offer.request = short_line(offer.request, "promise", LONGEST_PROMISE)
    offer.note = short_line(offer.note, "note", LONGEST_WHISPER)

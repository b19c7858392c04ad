"""Putting an offer together, by taps or by a typed command."""

from dataclasses import dataclass

from msgspec import structs

from bot.model.deals import LONGEST_HOURS, LONGEST_PROMISE, Offer, Stage
from bot.model.ids import UserId
from bot.model.player import Player
from bot.model.table import Table
from bot.play.change import Change
from bot.play.deals import offers
from bot.play.referees import act_as_party
from bot.store import deals
from bot.store.database import Transaction
from games.core.deals import Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.wares import MOST, Nature, Ware, read_bundle

GIVE, GET = "give", "get"


@dataclass(frozen=True)
class TypedTerms:
    """An offer's terms as they were typed. What was left out stays as it is."""

    give: str | None = None
    get: str | None = None
    promise: str | None = None
    request: str | None = None
    public: bool | None = None
    hours: int | None = None

    @property
    def has_terms(self) -> bool:
        return any([self.give, self.get, self.promise, self.request])


async def begin(change: Change, user_id: UserId, taker: Seat, typed: TypedTerms) -> Offer:
    """With terms typed the offer goes at once. Without, it stays a draft."""
    return await _fill(change, await _new(change, change.player(user_id), taker), typed)


async def counter(change: Change, user_id: UserId, offer_id: int, typed: TypedTerms) -> Offer:
    """The same deal, seen from the other side, to be changed and sent back."""
    player = change.player(user_id)
    await act_as_party(change.tx, change.table, player, offer_id)
    old = await offers.awaiting(change, player.holding, offer_id)
    offer = await _new(change, player, old.maker)
    offer.chain, offer.answers, offer.public = old.chain, old.id, old.public
    offer.terms = Terms(give=old.terms.get, get=old.terms.give)
    offer.promise, offer.request, offer.hours = old.request, old.promise, old.hours
    return await _fill(change, offer, typed)


async def own_draft(tx: Transaction, table: Table, user_id: UserId, offer_id: int) -> Offer:
    """A referee's draft for a guest is theirs only while they can act for that guest."""
    seats = table.seating.seats_of(table.seating.player(user_id))
    offer = await deals.find(tx, table.id, offer_id)
    if not offer or offer.author != user_id or offer.maker not in seats:
        raise Refused("That draft is gone. Start again with /deal offer.")
    if offer.stage is not Stage.DRAFT:
        raise Refused("That offer has already been sent.")
    return offer


async def edit(change: Change, user_id: UserId, offer_id: int, /, **fields: object) -> Offer:
    offer = structs.replace(await own_draft(change.tx, change.table, user_id, offer_id), **fields)
    offer.promise, offer.request = _one_line(offer.promise), _one_line(offer.request)
    offer.hours = min(offer.hours, LONGEST_HOURS)
    await deals.save(change.tx, offer)
    return offer


async def set_amount(
    change: Change, user_id: UserId, offer_id: int, side: str, key: str, number: int
) -> Offer:
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    bundle = getattr(offer.terms, side) | {_ware(change, offer, key).key: min(number, MOST)}
    offer.terms = structs.replace(offer.terms, **{side: {k: n for k, n in bundle.items() if n}})
    await deals.save(change.tx, offer)
    return offer


async def choose_ware(
    change: Change, user_id: UserId, offer_id: int, side: str, key: str
) -> tuple[Offer, Ware | None]:
    """A single thing goes in or out at once. Any other ware comes back, to be given an amount."""
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    ware = _ware(change, offer, key)
    held = change.table.trading.holdings(change.view(offer.maker)).get(key, 0)
    if ware.nature not in (Nature.NAMED, Nature.PLEDGE) or (side == GIVE and held > 1):
        return offer, ware
    number = int(key not in getattr(offer.terms, side))
    return await set_amount(change, user_id, offer_id, side, key, number), None


async def send(change: Change, user_id: UserId, offer_id: int) -> Offer:
    offer = await own_draft(change.tx, change.table, user_id, offer_id)
    await offers.send(change, offer)
    return offer


async def _new(change: Change, player: Player, taker: Seat) -> Offer:
    """A person has one draft at a table."""
    table = change.table
    table.check_running()
    if player.holding == REFEREE:
        raise Refused("A referee makes no deals. To deal for a guest, first act for them in /play.")
    table.trading.check_offer(change.view(player.holding), taker, Terms())
    await deals.discard_drafts(change.tx, table.id, player.user_id)
    offer = offers.new_offer(table, player.holding, taker)
    offer.author = player.user_id
    return offer


async def _fill(change: Change, offer: Offer, typed: TypedTerms) -> Offer:
    wares = change.table.trading.wares(change.view(offer.maker))
    sides = {GIVE: typed.give, GET: typed.get}
    bundles = {side: read_bundle(text, wares) for side, text in sides.items() if text}
    offer.terms = structs.replace(offer.terms, **bundles)
    offer.promise = _one_line(typed.promise or offer.promise)
    offer.request = _one_line(typed.request or offer.request)
    offer.public = offer.public if typed.public is None else typed.public
    offer.hours = typed.hours or offer.hours
    await (offers.send(change, offer) if typed.has_terms else deals.save(change.tx, offer))
    return offer


def _ware(change: Change, offer: Offer, key: str) -> Ware:
    wares = change.table.trading.wares(change.view(offer.maker))
    if key not in wares:
        raise Refused("That is nothing that can be traded in this game.")
    return wares[key]


def _one_line(promise: str) -> str:
    """So that nobody's words can pass for the bot's own."""
    text = " ".join(promise.split())
    if len(text) > LONGEST_PROMISE:
        raise Refused(f"A promise has at most {LONGEST_PROMISE} characters.")
    return text

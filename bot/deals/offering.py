"""Making an offer: from a draft to the other side's DMs."""

import secrets

from bot import clock
from bot.deals.offer import LONGEST_PROMISE, MOST_IN_A_GAME, MOST_OPEN, Offer, Stage
from bot.refereeing import hats
from bot.store import letters, offers
from bot.store.database import Transaction
from bot.tables.player import Player, UserId
from bot.tables.sitting import Sitting
from bot.tables.table import Table
from games.core.deals import GONE, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat, who


def new_offer(table: Table, maker: Seat, taker: Seat) -> Offer:
    offer_id = secrets.randbelow(10**15 - 1) + 1
    return Offer(id=offer_id, table_id=table.id, chain=offer_id, maker=maker, taker=taker)


async def draft(sitting: Sitting, player: Player, taker: Seat) -> Offer:
    """A person has one draft at a table."""
    table = sitting.table
    table.check_running()
    if player.holding == REFEREE:
        raise Refused("A referee makes no deals. To deal for a guest, first act for them in /play.")
    table.trading.check_offer(sitting.view(player.holding), taker, Terms())
    await offers.discard_drafts(sitting.tx, table.id, player.user_id)
    offer = new_offer(table, player.holding, taker)
    offer.author = player.user_id
    await offers.save(sitting.tx, offer)
    return offer


async def draft_counter(sitting: Sitting, player: Player, offer_id: int) -> Offer:
    """The same deal, seen from the other side, to be changed and sent back."""
    await hats.wear_for_offer(sitting.tx, sitting.table, player, offer_id)
    old = await awaiting(sitting, player.holding, offer_id)
    offer = await draft(sitting, player, old.maker)
    offer.chain, offer.answers, offer.public = old.chain, old.id, old.public
    offer.terms = Terms(give=old.terms.get, get=old.terms.give)
    offer.promise, offer.request, offer.hours = old.request, old.promise, old.hours
    await offers.save(sitting.tx, offer)
    return offer


def promise_text(typed: str) -> str:
    """One line, so that nobody's words can pass for the bot's own."""
    text = " ".join(typed.split())
    if len(text) > LONGEST_PROMISE:
        raise Refused(f"A promise has at most {LONGEST_PROMISE} characters.")
    return text


async def own_draft(tx: Transaction, table: Table, user_id: UserId, offer_id: int) -> Offer:
    """A referee's draft for a guest is theirs only while they can act for that guest."""
    offer, hats = await offers.find(tx, table.id, offer_id), table.hats(table.player(user_id))
    if not offer or offer.author != user_id or offer.maker not in hats:
        raise Refused("That draft is gone. Start again with /deal offer.")
    if offer.stage is not Stage.DRAFT:
        raise Refused("That offer has already been sent.")
    return offer


async def awaiting(sitting: Sitting, seat: Seat, offer_id: int) -> Offer:
    """An offer that this seat can still answer."""
    offer = await offers.find(sitting.tx, sitting.table.id, offer_id)
    if not offer or offer.taker != seat or offer.stage_at(sitting.table) is not Stage.OPEN:
        raise Refused(GONE)
    return offer


async def send(sitting: Sitting, offer: Offer) -> None:
    table = sitting.table
    table.check_running()
    table.trading.check_offer(sitting.view(offer.maker), offer.taker, offer.terms)
    await _check_limits(sitting, offer)
    if offer.answers:
        answered = await awaiting(sitting, offer.maker, offer.answers)
        answered.stage = Stage.COUNTERED
        await offers.save(sitting.tx, answered)
    offer.stage, offer.made = Stage.OPEN, clock.now()
    await offers.save(sitting.tx, offer)
    tell(sitting, offer, offer.taker)
    table.haggling |= offer.taker in table.computers


def tell(sitting: Sitting, offer: Offer, seat: Seat) -> None:
    """Owe a seat's people the offer as it now stands, and the thread too if it is public."""
    for player in sitting.table.holders(seat):
        sitting.owe(letters.Deal(offer.id), player.user_id)
    if offer.public:
        sitting.owe(letters.Deal(offer.id))


async def _check_limits(sitting: Sitting, offer: Offer) -> None:
    tx, table = sitting.tx, sitting.table
    if not (offer.terms.give or offer.terms.get or offer.promise or offer.request):
        raise Refused("This offer is empty: give, get or promise something.")
    if offer.maker in await offers.muted_by(tx, table.id, offer.taker):
        raise Refused(f"{who(offer.taker)} is not taking offers from you.")
    theirs = [each for each in await offers.sent(tx, table.id) if each.maker == offer.maker]
    if sum(each.stage_at(table) is Stage.OPEN for each in theirs) >= MOST_OPEN:
        raise Refused(f"You have {MOST_OPEN} offers open, the most there can be. Withdraw one.")
    if len(theirs) >= MOST_IN_A_GAME:
        raise Refused(f"You have made {MOST_IN_A_GAME} offers, the most that one game holds.")

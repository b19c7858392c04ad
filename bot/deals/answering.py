"""What can become of an open offer, and of the promises in an accepted one."""

from collections.abc import Sequence

from bot.deals.offer import Offer, Stage
from bot.deals.offering import awaiting, tell
from bot.store import offers
from bot.tables.player import Player
from bot.tables.sitting import Sitting
from games.core.deals import GONE, Exchange, Terms
from games.core.log import Mover
from games.core.refusal import Refused, refuse_if
from games.core.seats import Seat
from games.core.wares import Bundle, Nature, Wares


async def accept(sitting: Sitting, player: Player, offer_id: int, cards: Sequence[str]) -> Offer:
    """The offer comes back still open if the player has cards to choose first."""
    offer = await awaiting(sitting, player.holding, offer_id)
    refuse_if(sitting.table.trading.why_busy(sitting.view(offer.maker)))
    # The maker is checked first, so that a lapse tells them nothing of the taker's hand.
    if await lapses(sitting, offer):
        return offer
    trading, view = sitting.table.trading, sitting.view(player.holding)
    if cards or not trading.to_choose(view, offer.terms.get)[0]:
        offer.acceptor = player.user_id
        await strike(sitting, offer, trading.payment(view, offer.terms.get, cards))
        player.hand_shown = sitting.hand(player)
    return offer


async def lapses(sitting: Sitting, offer: Offer) -> bool:
    if sitting.table.trading.can_pay(sitting.view(offer.maker), offer.terms.give):
        return False
    await _close(sitting, offer, Stage.LAPSED)
    return True


async def strike(sitting: Sitting, offer: Offer, paid: Bundle) -> None:
    """Everything moves at once, in the transaction that closes the offer."""
    offer.paid = paid
    await _close(sitting, offer, Stage.ACCEPTED)
    tell(sitting, offer, offer.maker)
    mover = Mover.COMPUTER if offer.taker in sitting.table.computers else Mover.PERSON
    await sitting.move(
        offer.taker, Exchange(offer.maker, Terms(offer.terms.give, paid), offer.id), mover
    )


async def decline(sitting: Sitting, seat: Seat, offer_id: int) -> Offer:
    offer = await awaiting(sitting, seat, offer_id)
    await _close(sitting, offer, Stage.DECLINED)
    tell(sitting, offer, offer.maker)
    return offer


async def withdraw(sitting: Sitting, seat: Seat, offer_id: int) -> Offer:
    offer = await offers.find(sitting.tx, sitting.table.id, offer_id)
    if not offer or offer.maker != seat or offer.stage_at(sitting.table) is not Stage.OPEN:
        raise Refused(GONE)
    await _close(sitting, offer, Stage.WITHDRAWN)
    return offer


async def mute(sitting: Sitting, seat: Seat, other: Seat, on: bool) -> None:
    if other == seat or other not in range(sitting.table.seats):
        raise Refused("Choose another player of this game.")
    await offers.set_muted(sitting.tx, sitting.table.id, seat, other, on)
    for offer in await offers.standing(sitting.tx, sitting.table):
        if on and (offer.maker, offer.taker) == (other, seat):
            await decline(sitting, seat, offer.id)


async def mark(sitting: Sitting, seat: Seat, offer_id: int, kept: bool) -> Offer:
    offer = await offers.find(sitting.tx, sitting.table.id, offer_id)
    wares = sitting.table.trading.wares(sitting.view(seat))
    if not offer or not was_promised(offer, seat, wares):
        raise Refused("Only someone who was promised something in a deal can mark it.")
    offer.mark(offer.other(seat), kept)
    await offers.save(sitting.tx, offer)
    return offer


def was_promised(offer: Offer, seat: Seat | None, wares: Wares) -> bool:
    if offer.stage is not Stage.ACCEPTED or not offer.concerns(seat):
        return False
    to_taker = seat == offer.taker
    words, got = (offer.promise, offer.terms.give) if to_taker else (offer.request, offer.terms.get)
    return bool(words) or any(wares[key].nature is Nature.PLEDGE for key in got)


async def _close(sitting: Sitting, offer: Offer, stage: Stage) -> None:
    offer.stage = stage
    await offers.save(sitting.tx, offer)

"""What one person may see of a table's deals. Every message about deals is made from this."""

from dataclasses import dataclass
from typing import Any

from bot.model.deals import Offer, Stage
from bot.model.ids import UserId
from bot.model.table import Status, Table
from bot.play.referees import act_as_party
from bot.play.scene import present
from bot.store import deals
from bot.store.database import Transaction
from games.core.seats import Seat
from games.core.wares import Wares


@dataclass(frozen=True)
class DealScene:
    table: Table
    view: Any
    offers: list[Offer]
    muted: list[Seat]

    @property
    def seat(self) -> Seat | None:
        seat: Seat | None = self.view.seat
        return seat

    @property
    def wares(self) -> Wares:
        return self.table.trading.wares(self.view)

    def find(self, offer_id: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.id == offer_id), None)

    def at_stage(self, stage: Stage) -> list[Offer]:
        return [offer for offer in self.offers if offer.stage_at(self.table) is stage]


async def deal_scene(tx: Transaction, table: Table, user_id: UserId | None) -> DealScene:
    """Their own negotiations, public offers, and once the game is over every deal struck.

    A referee who sees hands sees every offer too.
    """
    view = (await present(tx, table, user_id)).hand_view
    player = table.seating.find(user_id)
    sees_all = player is not None and player.referee and table.referee.sees_hands
    published = table.status is Status.OVER
    visible = [
        offer
        for offer in await deals.sent(tx, table.id)
        if offer.public
        or sees_all
        or offer.concerns(view.seat)
        or (published and offer.stage is Stage.ACCEPTED)
    ]
    muted = [] if view.seat is None else await deals.muted_by(tx, table.id, view.seat)
    return DealScene(table, view, visible, muted)


async def scene_for_offer(
    tx: Transaction, table: Table, user_id: UserId | None, offer_id: int
) -> DealScene:
    """A referee sees a guest's offer as that guest, whichever seat they last acted for."""
    if player := table.seating.find(user_id):
        await act_as_party(tx, table, player, offer_id)
    return await deal_scene(tx, table, user_id)

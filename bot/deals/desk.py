"""What one person may see of a table's deals. Every message about deals is made from this."""

from dataclasses import dataclass
from typing import Any

from bot.deals.offer import Offer, Stage
from bot.store import offers
from bot.store.database import Transaction
from bot.tables.player import UserId
from bot.tables.scene import present
from bot.tables.table import Status, Table
from games.core.seats import Seat
from games.core.wares import Wares


@dataclass(frozen=True)
class Desk:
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


async def desk_of(tx: Transaction, table: Table, user_id: UserId | None) -> Desk:
    """Their own negotiations, public offers, and once the game is over every deal struck.

    A referee who sees hands sees every offer too.
    """
    view = (await present(tx, table, user_id)).hand_view
    player = table.find(user_id)
    sees_all = player is not None and player.referee and table.refereeing.sees_hands
    published = table.status is Status.OVER
    visible = [
        offer
        for offer in await offers.sent(tx, table.id)
        if offer.public
        or sees_all
        or offer.concerns(view.seat)
        or (published and offer.stage is Stage.ACCEPTED)
    ]
    muted = [] if view.seat is None else await offers.muted_by(tx, table.id, view.seat)
    return Desk(table, view, visible, muted)

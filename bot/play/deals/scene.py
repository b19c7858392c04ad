"""What one person may see of a table's deals and whispers. Messages about them are made from it."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from bot.model.deals import Offer, OfferStage, foremost
from bot.model.ids import UserId
from bot.model.table import Status, Table
from bot.model.whispers import Whisper
from bot.play import contact
from bot.play.referees import act_as, act_as_party
from bot.play.scene import present
from bot.store import deals, whispers
from bot.store.database import Transaction
from games.core.seats import REFEREE, Seat, who
from games.core.wares import Wares


@dataclass(frozen=True)
class DealScene:
    table: Table
    view: Any
    offers: list[Offer]
    """Every copy of every offer that this person may see."""
    muted: list[Seat]
    user_id: UserId | None
    whispers: list[Whisper]

    @property
    def seat(self) -> Seat | None:
        seat: Seat | None = self.view.seat
        return seat

    @property
    def wares(self) -> Wares:
        return self.table.trading.wares(self.view)

    @property
    def is_referee(self) -> bool:
        player = self.table.seating.find(self.user_id)
        return player is not None and player.referee

    def follows(self, offer: Offer) -> bool:
        """Whether this person is a party to the offer, or a referee of a recorded deal."""
        return offer.concerns(self.seat) or (self.is_referee and offer.recorded is not None)

    def confirms_for(self, offer: Offer) -> list[Seat]:
        """The seats that a recorded deal waits for, and that this person can act for."""
        player = self.table.seating.find(self.user_id)
        seats = self.table.seating.seats_of(player) if player and self.table.waiting else []
        return [seat for seat in offer.awaited if seat in seats]

    @property
    def listeners(self) -> set[Seat]:
        """The other seats that people hold, if this person has a seat in a game that runs."""
        seating = self.table.seating
        player = seating.find(self.user_id)
        if not player or player.seat == REFEREE or not self.table.waiting:
            return set()
        return {other.seat for other in seating.people} - {player.seat, REFEREE}

    @cached_property
    def copies(self) -> dict[int, list[Offer]]:
        """The copies of each offer, by the id that they share."""
        copies = defaultdict(list)
        for offer in self.offers:
            copies[offer.original].append(offer)
        return copies

    @cached_property
    def distinct(self) -> list[Offer]:
        """One copy of each offer."""
        return [self._shown(copies) for copies in self.copies.values()]

    def find(self, offer_id: int) -> Offer | None:
        """The offer that has a copy with this id, as this person should see it."""
        copies = self.copies.get(self._originals.get(offer_id, offer_id))
        return self._shown(copies) if copies else None

    def at_stage(self, stage: OfferStage) -> list[Offer]:
        return [offer for offer in self.distinct if offer.stage_at(self.table) is stage]

    def whisper(self, whisper_id: int) -> Whisper | None:
        return next((whisper for whisper in self.whispers if whisper.id == whisper_id), None)

    def note_on(self, offer: Offer) -> Whisper | None:
        return next((each for each in self.whispers if each.offer_id == offer.original), None)

    def marks_of(self, seat: Seat) -> list[bool]:
        """Whether each promise by that seat's holder was kept, as far as this person may know."""
        theirs = (offer for offer in self.offers if offer.party(self.table, seat) == who(seat))
        return [kept for offer in theirs for kept in offer.marks_of(seat)]

    @cached_property
    def _originals(self) -> dict[int, int]:
        return {offer.id: offer.original for offer in self.offers}

    def _shown(self, copies: list[Offer]) -> Offer:
        """The copy to show: the reader's own if they are a taker, or else the `foremost`."""
        return next((copy for copy in copies if copy.taker == self.seat), foremost(copies))


async def deal_scene(tx: Transaction, table: Table, user_id: UserId | None) -> DealScene:
    """What this person may see: their own offers, public ones and, after the game, every deal.

    A referee who sees hands sees every offer too, but no whisper. Any other referee sees a
    recorded deal as it was recorded, unless they can act for one of its parties.
    """
    view = (await present(tx, table, user_id)).hand_view
    player = table.seating.find(user_id)
    sees_all = player is not None and player.referee and table.referee.sees_hands
    published = table.status is Status.OVER
    visible = []
    for offer in await deals.sent(tx, table.id):
        in_ledger = published and offer.stage is OfferStage.ACCEPTED
        if offer.public or sees_all or offer.concerns(view.seat) or in_ledger:
            visible.append(offer)
        elif offer.recorded and player and player.referee:
            for_a_guest = any(map(offer.concerns, table.seating.seats_of(player)))
            visible.append(offer if for_a_guest else offer.as_recorded())
    muted = await contact.muted_seats(tx, table, player.user_id) if player else []
    heard = await whispers.known_to(tx, table.id, user_id) if user_id else []
    return DealScene(table, view, visible, muted, user_id, heard)


async def scene_as(tx: Transaction, table: Table, user_id: UserId, seat: Seat | None) -> DealScene:
    """As `deal_scene`, but from this one of a referee's seats, if one is given."""
    if seat is not None:
        act_as(table, table.seating.player(user_id), seat)
    return await deal_scene(tx, table, user_id)


async def scene_for_offer(
    tx: Transaction, table: Table, user_id: UserId | None, offer_id: int
) -> DealScene:
    """As `deal_scene`, but a referee sees a guest's offer as that guest."""
    if player := table.seating.find(user_id):
        await act_as_party(tx, table, player, offer_id)
    return await deal_scene(tx, table, user_id)

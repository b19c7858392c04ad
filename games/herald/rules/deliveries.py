"""Deliveries: one a faction in each wave, until every list is used up."""

from collections import deque

from games.core.events import Event
from games.core.seats import Seat
from games.herald.events import GOALS, PRICING_OUT, Earned, PricedOut
from games.herald.pieces import Delivery
from games.herald.printed.events import Delivered
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.goals import complete, demand, feed, is_dead, why_not_complete
from games.herald.printed.rules.stores import why_short
from games.herald.rules.action_round import ActionRound


class Deliveries:
    def __init__(self, now: ActionRound) -> None:
        self._now = now
        self.opening = demand(now.economy.tracks, now.economy.tracks)
        self.made: list[Delivered] = []
        self.told: list[Event] = []
        self.priced_out: list[PricedOut] = []

    def wave(self, number: int) -> list[Seat]:
        """Every other wave runs backwards. Trade Control goes first in each, a Blockade last."""
        now = self._now
        seats = now.seats[::-1] if number % 2 else now.seats
        return sorted(seats, key=lambda seat: 2 if seat in now.blockaded else seat not in now.early)

    def run(self) -> None:
        lists = [deque(orders.deliveries) for orders in self._now.orders]
        for number in range(max(map(len, lists))):
            for seat in self.wave(number):
                # A skipped order costs nothing, not even the faction's place in the wave.
                while lists[seat] and not self._attempt(seat, lists[seat].popleft()):
                    pass

    def _attempt(self, seat: Seat, delivery: Delivery) -> bool:
        now, economy = self._now, self._now.economy
        goal = None if delivery.feed else economy.catalogue.goals[delivery.name]
        asked = demand(economy.tracks, goal.needs if goal else [delivery.name])
        reason = self._why_not(seat, goal) if goal else why_short(now.factions[seat].stores, asked)
        if goal and reason:
            self._credit_pricing_out(seat, goal, delivery.limit)
        if not reason and delivery.limit and max(asked.values(), default=0) > delivery.limit:
            reason = "Hunger is over your limit."
        if reason:
            skipped = f"your {goal.name} goal" if goal else f"feeding {delivery.name}"
            stores, opening = now.factions[seat].stores, {g: self.opening[g] for g in asked}
            if why_short(stores, asked) and not why_short(stores, opening):
                skipped += " after Hunger rose"
            now.notes[seat].append(f"Skipped {skipped}: {reason}")
            return False
        made = complete(economy, seat, goal) if goal else feed(economy, seat, delivery.name)
        self.made.append(made)
        self.told.append(Earned(made, now.state.award(seat, goal.act, GOALS)) if goal else made)
        now.state.players[seat].fed += sum(made.paid.values())
        return True

    def _why_not(self, seat: Seat, goal: Goal) -> str | None:
        if not goal.needs and not self._now.state.has_most_works(seat):
            return "You have not placed the most works."
        return why_not_complete(self._now.economy, seat, goal)

    def _credit_pricing_out(self, victim: Seat, goal: Goal, limit: int | None) -> None:
        """To the rival whose delivery took a Hunger beyond the victim's stores, once a round."""
        now, stores = self._now, self._now.factions[victim].stores
        opening = {good: self.opening[good] for good in goal.needs}
        willing = limit is None or all(hunger <= limit for hunger in opening.values())
        if (
            is_dead(goal, outlawed=now.economy.outlawed)
            or why_short(stores, opening)
            or not willing
        ):
            return
        for made in self.made:
            tipped = any(
                good in opening and paid <= stores[good] < paid + now.economy.act
                for good, paid in made.paid.items()
            )
            if tipped and made.seat != victim:
                if all(each.seat != made.seat for each in self.priced_out):
                    now.state.award(made.seat, 1, PRICING_OUT)
                    self.priced_out.append(PricedOut(made.seat, victim, goal.name))
                return

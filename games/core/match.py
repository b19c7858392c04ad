"""A whole game in memory, for simulations and tests."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import takewhile
from typing import Generic, cast

from games.core.chance import Chance, derived_key
from games.core.deals import Exchange, Terms
from games.core.events import Event
from games.core.game import Action, Game, Options, Result, State, View
from games.core.haggling import propose, weigh
from games.core.plans import Plan
from games.core.refusal import Refused
from games.core.seats import Seat

MOVE_LIMIT = 20_000
"""Far beyond any real game: a match that gets here counts as one that never ends."""


class Match(Generic[State, Action, View]):
    """A game that uses its key as a table does, so the same key and moves give the same game."""

    def __init__(
        self,
        game: Game[State, Action, View],
        seats: int,
        key: bytes,
        options: Options | None = None,
        planners: Collection[Seat] = (),
    ) -> None:
        self.game = game
        self.key = key
        self.state, self.opening = game.begin(seats, options or {}, Chance(key, 0))
        self.moves = 0
        self.handoffs = 0
        """How often the game has come to wait for someone new. A planned move is no wait."""
        self.plans: dict[Seat, Plan[Action]] = dict.fromkeys(planners if game.planning else (), ())
        self._whim = Chance(derived_key(key, "computers"))

    @property
    def waiting(self) -> tuple[Seat, ...]:
        return self.game.waiting(self.state)

    @property
    def result(self) -> Result | None:
        return self.game.result(self.state)

    def view(self, seat: Seat | None) -> View:
        return self.game.view(self.state, seat)

    def think(self, level: str, seat: Seat) -> Action:
        return self.game.think(level, self.view(seat), self._whim)

    def play(self, seat: Seat, action: Action) -> list[Event]:
        """Make a move, and then any planned moves that follow it.

        Returns the first move's events.
        """
        before = self.waiting
        events = self._make(seat, action)
        while (up := next(iter(self.waiting), None)) is not None and (actions := self._due(up)):
            for planned in takewhile(lambda _: self.waiting, actions):
                self._make(up, planned)
        self.handoffs += any(other not in before for other in self.waiting)
        return events

    def play_out(self, levels: Sequence[str]) -> Result | None:
        """Let computers play every seat. None means that the game did not end."""
        while self.waiting and self.moves < MOVE_LIMIT:
            self.play_next(levels)
        return self.result

    def play_next(self, levels: Sequence[str]) -> None:
        seat = self.waiting[0]
        for taker, exchange in self.haggle(levels, seat):
            self.play(taker, cast("Action", exchange))
        self.play(seat, self.think(levels[seat], seat))
        planning = self.game.planning
        if planning and seat in self.plans and self.waiting and seat not in self.waiting:
            think = partial(self.game.think, levels[seat], chance=self._whim)
            self.plans[seat] = planning.suggest(self.view(seat), think)

    def haggle(self, levels: Sequence[str], maker: Seat) -> Iterator[tuple[Seat, Exchange]]:
        """Yield the maker's offers that are accepted, if it makes any now.

        Play each as it is yielded.
        """
        trading = self.game.trading
        if trading is None or not trading.haggles_now(self.view(maker)):
            return
        for taker, terms in propose(trading, levels[maker], self.view(maker), self._whim):
            if not trading.can_pay(self.view(maker), terms.give):
                continue
            paid = weigh(trading, levels[taker], self.view(taker), maker, terms, self._whim)
            if paid is not None:
                yield taker, Exchange(maker, Terms(terms.give, paid))

    def _make(self, seat: Seat, action: Action) -> list[Event]:
        before = {owner: self.view(owner) for owner, plan in self.plans.items() if plan}
        events = self.game.play(self.state, seat, action, Chance(self.key, self.moves + 1))
        self.moves += 1
        for owner, view in before.items():
            plan, self.plans[owner] = self.plans[owner], ()
            with suppress(Refused):
                self.plans[owner] = self.game.plan_after(plan, view, self.view(owner), events)
        return events

    def _due(self, seat: Seat) -> Sequence[Action]:
        actions: Sequence[Action] = ()
        if plan := self.plans.get(seat):
            self.plans[seat] = ()
            with suppress(Refused):
                actions, self.plans[seat] = self.game.plan_due(plan, self.view(seat))
        return actions

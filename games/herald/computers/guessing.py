"""Guesses at what the rivals will deliver, and how a list of goals fares among them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from msgspec import Struct

from games.core.chance import Chance
from games.core.seats import Seat, clockwise
from games.herald.printed.data import FREE_GOALS
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.goals import is_dead
from games.herald.view import View

GUESSES = 12
_WAVES = FREE_GOALS + 1
"""By the last of these, every guessed delivery has been made."""
_STOCK = 11
"""The most of a commodity that a rival is thought to gather away from home, times the Act."""

Hungers: TypeAlias = list[dict[str, int]]
"""The tracks as one's own turn finds them in each wave, without one's own deliveries."""


class Outcome(Struct, frozen=True):
    """Means over the guesses."""

    arete: float
    blank: float
    """The chance of completing no goal."""
    spent: dict[str, float]


class Forecast:
    def __init__(self, view: View, chance: Chance) -> None:
        self._view = view
        deck = [
            goal
            for goal in view.catalogue.goals.values()
            if goal.act <= view.act and not is_dead(goal, outlawed=view.outlawed)
            for _ in range(goal.copies)
        ]
        self._hungers: dict[bool, list[Hungers]] = {False: [], True: []}
        for _ in range(GUESSES):
            lists = {rival: self._deliveries(rival, deck, chance) for rival in view.rivals}
            early = {rival for rival in view.rivals if chance.below(2)}
            self._hungers[False].append(self._waves(lists, early))
            self._hungers[True].append(self._waves(lists, early | {view.me.seat}))

    def _deliveries(self, rival: Seat, deck: Sequence[Goal], chance: Chance) -> list[Goal]:
        view, homes = self._view, self._view.factions[rival].homes

        def affords(good: str) -> bool:
            stock = chance.below(_STOCK * view.act) + view.harvest * (good in homes)
            return stock >= view.tracks[good].hunger

        drawn = (chance.choice(deck) for _ in range(FREE_GOALS))
        return [goal for goal in drawn if all(map(affords, goal.needs))]

    def _waves(self, lists: Mapping[Seat, Sequence[Goal]], early: set[Seat]) -> Hungers:
        view, found = self._view, []
        hunger = {good: track.hunger for good, track in view.tracks.items()}
        seats = clockwise(view.first, len(view.factions))
        for wave in range(_WAVES):
            for seat in sorted(seats[::-1] if wave % 2 else seats, key=lambda s: s not in early):
                if seat not in lists:
                    found.append(dict(hunger))
                elif wave < len(lists[seat]):
                    for good in lists[seat][wave].needs:
                        hunger[good] += view.act
        return found

    def outcome(self, goals: Sequence[Goal], stores: Mapping[str, float], early: bool) -> Outcome:
        """Of delivering these goals in this order. One that needs no goods is taken as met."""
        act, arete, blanks = self._view.act, 0, 0
        spent = dict.fromkeys((good for goal in goals for good in goal.needs), 0)
        for hungers in self._hungers[early]:
            paid, rises, wave = dict.fromkeys(spent, 0), dict.fromkeys(spent, 0), 0
            for goal in goals:
                hunger = hungers[min(wave, _WAVES - 1)]
                for good in goal.needs:
                    if paid[good] + hunger[good] + rises[good] > stores[good]:
                        break
                else:
                    for good in goal.needs:
                        paid[good] += hunger[good] + rises[good]
                        spent[good] += hunger[good] + rises[good]
                        rises[good] += act
                    arete, wave = arete + goal.act, wave + 1
            blanks += not wave
        mean = {good: number / GUESSES for good, number in spent.items()}
        return Outcome(arete / GUESSES, blanks / GUESSES, mean)

    def needs(self, goals: Sequence[Goal], *, safely: bool) -> Counter[str]:
        """The goods for all these goals: in the middle guess, or in nearly the worst."""
        totals: dict[str, list[int]] = {}
        for wave, goal in enumerate(goals):
            for good in goal.needs:
                rise = self._view.act * sum(good in earlier.needs for earlier in goals[:wave])
                costs = totals.setdefault(good, [0] * GUESSES)
                for guess, hungers in enumerate(self._hungers[not safely]):
                    costs[guess] += hungers[min(wave, _WAVES - 1)][good] + rise
        rank = -2 if safely else GUESSES // 2
        return Counter({good: sorted(costs)[rank] for good, costs in totals.items()})

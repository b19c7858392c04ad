"""Two scorekeepers record one evening. One makes slips, and puts each right some time later."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from games.core.deals import Exchange, Terms
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.triumph.data import CROSS, CUTPURSE, JACKAL
from games.triumph.printed.pieces import Phase
from games.triumph.tabletop.actions import (
    Amend,
    Finish,
    Kill,
    LateKill,
    Laurel,
    Play,
    Revive,
    SetPhase,
    Start,
    WrongLaurel,
)
from games.triumph.tabletop.moves.rosters import typed_roster
from games.triumph.tabletop.rules.phases import step
from tests.games.triumph.tabletop.kit import Evening

MORE_UNITS = "3x Pikes 100, 3x Horse 175, 2x Giant 400, 2x Dogs 50, Boy 10"


class Books(Evening):
    """Its draws are always the same, and it adds up what its events say was earned."""

    def __init__(self, seats):
        self.earned = Counter()
        super().__init__(seats, unstarted=True, scenario="blood", rounds="3")
        self.rolling().chance.draw = lambda bag: bag.pop(0)
        self.do(REFEREE, Start())
        for seat in range(seats):
            self.do(seat, typed_roster(MORE_UNITS, None))

    def do(self, seat, action):
        for event in super().do(seat, action):
            for points in event.scored():
                self.earned[points.seat, points.cause] += points.amount

    def step(self, enemy):
        self.do(REFEREE, step(self.view(REFEREE), enemy))

    def play(self, seat, card):
        self.holding(seat, card).do(seat, Play(card))


class Room:
    def __init__(self, seed):
        self.rng = Random(seed)
        self.seats = range(3 + seed % 3)
        self.clean, self.noisy = Books(len(self.seats)), Books(len(self.seats))
        self.spare = dict(self.clean.state.units)
        """The units that neither scorekeeper has yet recorded as destroyed."""
        self.to_correct, self.slips = [], Counter()

    def rival_of(self, *seats):
        return self.rng.choice([seat for seat in self.seats if seat not in seats])

    def spare_unit(self, owner):
        numbers = [number for number, unit in self.spare.items() if unit.owner == owner]
        return self.spare.pop(self.rng.choice(numbers)).number if numbers else None

    def card(self, seat, card, *, in_clean=True):
        """It is played if the noisy books allow it. The clean ones may refuse it."""
        players = [seat]
        while self.rng.random() < 0.3:
            players.append(self.rival_of(players[-1]))
        with suppress(Refused):
            for books in (self.noisy, self.clean) if in_clean else (self.noisy,):
                for number, player in enumerate(players):
                    books.play(player, CROSS if number else card)

    def kill(self, slayer, owner):
        unit, other, now = self.spare_unit(owner), self.spare_unit(owner), self.clean.state.now
        if other is None:
            return
        wrong_slayer = self.rival_of(owner, slayer)
        slip, (true, recorded, correction) = self.rng.choice(
            [
                ("none", (True, Kill(unit, slayer), None)),
                ("no such kill", (False, Kill(unit, slayer), Revive(unit))),
                ("missed", (True, None, LateKill(unit, slayer, now))),
                ("unit", (True, Kill(other, slayer), Amend(other, unit, slayer, now))),
                ("slayer", (True, Kill(unit, wrong_slayer), Amend(unit, unit, slayer, now))),
                ("phase", (True, LateKill(unit, slayer), Amend(unit, unit, slayer, now))),
            ]
        )
        if true:
            self.clean.do(REFEREE, Kill(unit, slayer))
        if recorded:
            self.noisy.do(REFEREE, recorded)
        if correction:
            self.to_correct.append(correction)
        self.slips[slip] += 1
        if isinstance(recorded, Kill) and self.rng.random() < 0.5:
            self.card(self.rival_of(recorded.slayer), JACKAL, in_clean=true)

    def deal(self):
        giver = self.rng.choice(self.seats)
        coins = min(books.printed.paychests[giver] for books in (self.clean, self.noisy))
        if coins > 0:
            taker = self.rival_of(giver)
            for books in self.clean, self.noisy:
                books.do(taker, Exchange(giver, Terms({"coins": coins}, {})))

    def phase(self, active, enemy):
        phase, chance = self.clean.printed.phase, self.rng.random
        if phase is Phase.HERO:
            self.card(active, CUTPURSE)
        for _ in range(2):
            if chance() < 0.15:
                self.kill(*self.rng.sample([active, enemy], 2))
            if phase is not Phase.BATTLESHOCK and chance() < 0.1:
                self.noisy.step(enemy)
                self.noisy.do(REFEREE, SetPhase(phase, enemy))
                self.slips["stepped on"] += 1
        if chance() < 0.05:
            self.noisy.do(REFEREE, Laurel(enemy))
            self.to_correct.append(WrongLaurel(enemy, self.noisy.state.now))
            self.slips["laurel"] += 1
        if chance() < 0.1:
            self.deal()
        if self.to_correct and chance() < 0.15:
            self.noisy.do(REFEREE, self.to_correct.pop(self.rng.randrange(len(self.to_correct))))

    def evening(self):
        while (active := self.clean.printed.active) is not None:
            enemy = self.rival_of(active)
            for _ in Phase:
                self.both_step(enemy)
                self.phase(active, enemy)
            self.both_step(enemy)
        for correction in self.to_correct:
            self.noisy.do(REFEREE, correction)
        for books in self.clean, self.noisy:
            books.do(REFEREE, Finish(()))

    def both_step(self, enemy):
        for books in self.clean, self.noisy:
            books.step(enemy)


@pytest.mark.parametrize(
    "seeds", [range(12), pytest.param(range(12, 200), marks=pytest.mark.thorough)]
)
def test_an_evening_with_slips_and_their_corrections_has_the_books_of_a_clean_one(seeds):
    slips, causes = Counter(), set()
    for seed in seeds:
        room = Room(seed)
        room.evening()
        assert room.noisy.printed.paychests == room.clean.printed.paychests, seed
        assert room.noisy.earned == room.clean.earned, seed
        slips += room.slips
        causes |= {cause for _, cause in room.clean.earned}
    assert len(slips) == 8
    assert causes == {"kills", "phase bonuses", "thefts", "deals"}

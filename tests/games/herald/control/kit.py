"""Megagames for tests: set positions, and seeded random ones."""

from functools import cache

from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.core.haggling import propose, weigh
from games.core.match import Match
from games.core.refusal import Refused
from games.core.seats import REFEREE, with_names
from games.core.steps import walk_typed
from games.herald.control.actions import Close, Finish, Open, Play, Upkeep
from games.herald.control.game import CONTROL
from games.herald.control.state import Phase
from games.herald.data import FACTIONS
from tests.games.herald.kit import Loaded
from tests.games.positions import Move, copy
from tests.games.walking import wander

AMAZONS, ARISTOCRATS, DEMOCRATS = range(3)


class Megagame:
    """In the Action Round that opens `act`, with nothing in hand but what a test gives."""

    def __init__(self, act=1, seats=3, phase=Phase.ACTION, **options):
        self.state, _ = CONTROL.begin(seats, options, Chance(b"megagame"))
        self.lines, self.alerted = [], []
        if phase is Phase.SETUP:
            return
        for each in range(1, act + 1):
            self.state.phase = Phase.CLOSED
            self.do(REFEREE, Upkeep(each))
        self.economy.stasis = 0
        for faction in self.factions:
            faction.income, faction.goals = 20, []
            faction.stores |= {"Talents": 0, "Tyche": 0}
        if phase is Phase.ACTION:
            self.do(REFEREE, Open())

    @property
    def economy(self):
        return self.state.economy

    @property
    def factions(self):
        return self.economy.factions

    def view(self, seat):
        return CONTROL.view(self.state, seat)

    def give(self, seat, *, goals=(), cards=(), **stores):
        faction = self.factions[seat]
        faction.goals += goals
        faction.stores |= stores
        for card in cards:
            (faction.favours if card in self.economy.catalogue.favours else faction.cards).append(
                card
            )
        return self

    def do(self, seat, action, dice=()):
        events = CONTROL.play(self.state, seat, action, Loaded(*dice))
        self.lines = [event.line() for event in events]
        self.alerted = sorted(seat for event in events for seat in event.alerted())
        return self

    def asked(self, seat, verb, **typed):
        return walk_typed(CONTROL, self.view(seat), {"move": verb, **typed}, FACTIONS)

    def type(self, seat, verb, dice=(), **typed):
        return self.do(seat, self.asked(seat, verb, **typed), dice)

    def next_round(self):
        return self.do(REFEREE, Close()).do(REFEREE, Upkeep(self.economy.act))

    def heard(self, seat):
        """Of the last move."""
        return with_names(" ".join(s.text for s in self.lines if s.reaches(seat)), FACTIONS)


@cache
def random_game(seats, length=400):
    """Each move with the steps that led to it. Control and the factions act in any order."""
    match = Match(CONTROL, seats, f"megagame {seats}".encode())
    whim, moves = Chance(match.key, "whim"), []

    def make(seat, action, steps=()):
        before = copy(CONTROL, match.state)
        lines = [event.line() for event in match.play(seat, action)]
        moves.append((Move(before, seat, action, lines, match.key, match.moves), steps))

    while match.waiting:
        seat = whim.choice([REFEREE, whim.below(seats)])
        if CONTROL.trading.partners(match.view(seat)):
            for taker, terms in _deals(match, seat, whim):
                make(taker, terms)
        try:
            steps, action = wander(CONTROL, match.view(seat), whim)
        except Refused:
            continue
        if not isinstance(action, Finish) or match.moves > length:
            make(seat, action, steps)
    return moves, match.state


def _deals(match, maker, whim):
    for taker, terms in propose(match.game.trading, "random", match.view(maker), whim):
        if (
            paid := weigh(match.game.trading, "random", match.view(taker), maker, terms, whim)
        ) is not None:
            yield taker, Exchange(maker, Terms(terms.give, paid))


def piracy(tyche=0, **options):
    game = Megagame(act=2, **options).give(AMAZONS, cards=["Piracy"], Tyche=3)
    return game.give(DEMOCRATS, Tyche=3).do(AMAZONS, Play("Piracy", DEMOCRATS, tyche))

"""Positions written as words, and dice that fall as a test says."""

import pytest
from msgspec import json

from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.core.events import lines_of
from games.core.log import Entry
from games.core.log import Kind as EntryKind
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.steps import walk, walk_typed
from games.core.story import story_of
from games.core.summing import shortened, summaries
from games.triumph.actions import EndTurn
from games.triumph.data import ROSTER, Kind
from games.triumph.events.attacks import Fought
from games.triumph.game import TRIUMPH
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules.paychests import pay

AJAX, HECTOR, PARIS, NESTOR = range(4)
NAMES = ["Ajax", "Hector", "Paris", "Nestor"]
TRADING = TRIUMPH.trading
TRUCE = {"truce": 1}


class Dice(Chance):
    """Rolls the given dice in order, and then always `rest`. Draws are left to chance."""

    def __init__(self, *rolls, rest=1):
        super().__init__(b"dice")
        self.rolls, self.rest = list(rolls), rest

    def die(self, sides=6):
        return min(self.rolls.pop(0) if self.rolls else self.rest, sides)


def of_kind(events, kind):
    return [event for event in events if isinstance(event, kind)]


class Battle:
    """Ajax's turn in round 2, with Hector his enemy. An army is 'Guards G7, Riders G8 3'.

    The number is the wounds that the unit has left.
    """

    def __init__(self, *armies, **options):
        armies += ("",) * (3 - len(armies))
        self.state, _ = TRIUMPH.begin(len(armies), options, Dice())
        self.printed, self.board = self.state.printed, self.state.board
        self.printed.round, self.printed.active = 2, AJAX
        self.printed.turn_cards = [HECTOR]
        for seat, army in enumerate(armies):
            self.state.generals[seat].army = "wall"
            self.state.generals[seat].has_begun = True
            for name, here, *left in (unit.split() for unit in army.split(",") if unit):
                strength = int(left[0]) if left else ROSTER[Kind(name)].full_strength
                self.board.units[here] = Unit(seat, Kind(name), here, strength)

    def __getitem__(self, here):
        return self.board.units.get(here)

    @property
    def coins(self):
        return self.printed.paychests

    def with_coins(self, *paychests):
        for seat, amount in enumerate(paychests):
            pay(self.printed, seat, amount)
        return self

    def holding(self, seat, *cards, **how):
        for card in cards:
            self.printed.deck.remove(card)
            self.printed.players[seat].hand.append(Held(card, **how))
        return self

    def armed(self, seat, *cards, against=None):
        return self.holding(seat, *cards, armed=True, against=against, kept=True)

    def at(self, phase, enemy=HECTOR):
        """The neutrals have rolled for this phase, so the next dice are the test's own."""
        self.printed.phase = phase
        self.printed.enemy = self.printed.players[AJAX].enemy = enemy
        return self

    def cards(self, seat):
        return self.printed.players[seat].cards

    def view(self, seat=AJAX):
        return TRIUMPH.view(self.state, seat)

    def do(self, action, *rolls, rest=1, seat=None):
        seat = self.printed.active if seat is None else seat
        return TRIUMPH.play(self.state, seat, action, Dice(*rolls, rest=rest))

    def end(self, *rolls, rest=1):
        return self.do(TRIUMPH.default(self.view(self.printed.active)), *rolls, rest=rest)

    def finish(self):
        self.printed.round, self.printed.turn_cards = self.printed.rounds, []
        return self.do(EndTurn(HECTOR))

    def deal(self, maker, taker, give=(), get=(), number=0):
        return self.do(Exchange(maker, Terms(dict(give), dict(get)), number), seat=taker)

    def refuses(self, action, reason, seat=AJAX):
        before = json.encode(self.state)
        with pytest.raises(Refused, match=reason):
            self.do(action, seat=seat)
        assert json.encode(self.state) == before

    def step(self, *picks, seat=AJAX):
        return walk(TRIUMPH, self.view(seat), picks)

    def offered(self, *picks, seat=AJAX):
        return {choice.value: choice for choice in self.step(*picks, seat=seat).choices}

    def typed(self, verb, seat=AJAX, **options):
        return walk_typed(TRIUMPH, self.view(seat), {"move": verb, **options}, NAMES)


def needed(events, throw):
    (fought,) = of_kind(events, Fought)
    return [next(t.needed for t in attack.throws if t.name == throw) for attack in fought.parts]


def facing(phase=Phase.CHARGE):
    return Battle("Guards G5, Catapult G1, Wizard G2", "Guards G7", "", "").at(phase)


def about_to_be_piled_into():
    """Hector's Guards touch Paris's, and so can step up to Ajax's."""
    return Battle("Guards G5", "Guards G7", "Guards G8").at(Phase.SHOOTING)


def with_losses(models):
    battle = Battle(f"Spearmen G5 {10 - models}")
    battle.board.change(battle["G5"], losses=models, hurt_by=HECTOR)
    return battle.at(Phase.SHOOTING)


def summed_up(reader, *moves, names=NAMES):
    """The story of these moves' events, as short as it can be made for this reader."""
    story = story_of([Entry(n, EntryKind.MOVE, lines_of(m)) for n, m in enumerate(moves)], reader)
    lines = shortened([each.line for each in story], summaries(story, reader))
    return [with_names(line.text, names) for line in lines.values()]


def told(events):
    return [with_names(event.tell(), NAMES) for event in events]

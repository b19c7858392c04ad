"""An evening at the table, arranged in a line or two."""

from games.core.chance import Chance
from games.core.seats import REFEREE, with_names
from games.core.steps import walk, walk_typed
from games.core.taps import taps
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules.paychests import pay
from games.triumph.tabletop.actions import Battleshock, Kill, NextPhase
from games.triumph.tabletop.game import TABLETOP
from games.triumph.tabletop.moves.rosters import typed_roster
from games.triumph.tabletop.record import Payment

AJAX, HECTOR, PARIS, PRIAM = range(4)
NAMES = ["Ajax", "Hector", "Paris", "Priam", "Aeneas"]
ARMY = "Guards 240, Spearmen 120, Spearmen 120, Scouts 20"


class Evening:
    """Everyone has ARMY. Unless it is `unstarted`, it is Ajax's turn. Hands are empty."""

    def __init__(self, seats=4, unstarted=False, **options):
        self.chance = Chance(b"evening")
        self.state, _ = TABLETOP.begin(seats, options, self.chance)
        self.printed = self.state.printed
        for seat in range(seats):
            self.do(seat, typed_roster(ARMY, None))
        if not unstarted:
            self.printed.round, self.printed.active = 1, AJAX
            self.printed.turn_cards = list(range(1, seats))
            self.state.turns = {1: AJAX}

    def view(self, seat):
        return TABLETOP.view(self.state, seat)

    def do(self, seat, action):
        return TABLETOP.play(self.state, seat, action, self.chance)

    def told(self, seat, action):
        return with_names(" ".join(event.tell() for event in self.do(seat, action)), NAMES)

    def tap(self, seat, *labels):
        """The step or the action that these buttons lead to."""
        return walk(TABLETOP, self.view(seat), self.picks(seat, *labels))

    def picks(self, seat, *labels):
        picks = ()
        for label in labels:
            picks += self.buttons(seat, picks)[label].picks
        return picks

    def buttons(self, seat, picks=()):
        view = self.view(seat)
        offered = taps(TABLETOP, view, walk(TABLETOP, view, picks))
        return {with_names(tap.choice.label, NAMES): tap for tap in offered}

    def rolling(self, *rolls):
        """The neutrals' next dice, after which they roll ones."""
        dice = iter(rolls)
        self.chance.die = lambda: next(dice, 1)
        return self

    def type(self, seat, move, **options):
        return self.do(
            seat, walk_typed(TABLETOP, self.view(seat), {"move": move, **options}, NAMES)
        )

    def until(self, phase, enemy=HECTOR):
        while self.printed.phase < phase or (
            self.printed.enemy is None and phase < Phase.BATTLESHOCK
        ):
            self.do(
                REFEREE, Battleshock() if self.printed.phase is Phase.COMBAT else NextPhase(enemy)
            )
        return self

    def unit(self, owner, name):
        return next(u.number for u in self.view(None).roster(owner) if u.name == name)

    def kill(self, slayer, owner, name):
        return self.do(slayer, Kill(self.unit(owner, name), slayer))

    def with_coins(self, *amounts):
        for seat, amount in enumerate(amounts):
            pay(self.printed, seat, amount)
            self.state.record.append(Payment(self.state.now, seat, amount))
        return self

    def holding(self, seat, *cards):
        self.printed.players[seat].hand = [Held(card) for card in cards]
        return self

"""Positions written by hand, and moves made by typing them. Seat 0 attacks first."""

from games.core.ask import VERB
from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind
from games.core.match import Match
from games.core.steps import Step, walk, walk_typed
from games.deu.data import ARMY_SIZE, UNITS, Card, in_order
from games.deu.game import DEU
from games.deu.state import Army, Phase, State
from tests.games.summed_up import summed_up

NAMES = ["Scipio", "Hannibal"]


FIVE = "Slingers, Auxilia, Horde, Elephants, Shields"


def cards(text):
    return in_order(Card(name.strip()) for name in text.split(",") if name.strip())


def army(hand="", pile=None, discards="", casualties=""):
    """Without a `pile`, the Draw pile is Outflanks. With one, the missing cards are casualties."""
    made = Army(
        hand=cards(hand),
        bag=[*cards(pile or "")],
        discards=cards(discards),
        casualties=cards(casualties),
    )
    missing = ARMY_SIZE - len([*made.hand, *made.bag, *made.discards, *made.casualties])
    if pile is None:
        made.bag += [Card.OUTFLANK] * missing
    else:
        made.casualties += (Card.OUTFLANK,) * missing
    made.lowest = made.surviving
    return made


class War:
    def __init__(self, first="", second="", phase=Phase.ORDERS, **details):
        self.armies = tuple(
            army(side) if isinstance(side, str) else side for side in (first, second)
        )
        self.state = State(mirrored=False, armies=self.armies, attacker=0, phase=phase, **details)
        self.events, self.log = [], []
        self.handoffs = 0

    @property
    def up(self):
        (seat,) = DEU.waiting(self.state)
        return seat

    def view(self, seat):
        return DEU.view(self.state, seat)

    def step(self, *picks):
        return walk(DEU, self.view(self.up), picks)

    def do(self, verb, **options):
        action = walk_typed(DEU, self.view(self.up), {VERB: verb, **options}, NAMES)
        assert not isinstance(action, Step), action.prompt
        return self.play(action)

    def play(self, action):
        before = DEU.waiting(self.state)
        events = DEU.play(self.state, self.up, action, Chance(b"war", len(self.events)))
        self.events += events
        self.log.append(Entry(len(self.log), Kind.MOVE, lines_of(events), before[0]))
        self.handoffs += DEU.waiting(self.state) not in (before, ())
        return self

    def heard(self, seat):
        return [event.tell() for event in self.events if event.line().reaches(seat)]

    def summed_up_for(self, seat):
        return summed_up(self.log, seat, NAMES)


def opening(first, second=""):
    return War(first, second, Phase.DRAW)


def idle(war):
    return war.do("draw").do("hold").do("continue")


def engaged(first, second, blocks="none", **details):
    """Seat 0 has attacked with all its units and seat 1 has blocked. Each keeps a spare Rally."""
    war = War(f"{first}, Rally", f"{second}, Rally", **details)
    return (
        war.do("attack", units=", ".join(c for c in cards(first) if c in UNITS))
        .do("continue")
        .do("block", blocks=blocks)
    )


def host(second="Bowmen, Nomads, Shields"):
    """Every unit in the game attacks at once, and seat 1 is to block."""
    return (
        War(", ".join([*UNITS, *UNITS, "Rally"]), second).do("attack", units="all").do("continue")
    )


def positions(decks, length="full"):
    match = Match(DEU, 2, b"positions", {"decks": decks, "length": length})
    while match.waiting:
        yield match
        match.play_next(["random", "random"])


def choice(war, level="strong"):
    return DEU.think(level, war.view(war.up), Chance(b"seed"))

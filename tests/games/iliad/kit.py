"""Positions written as a player would say them, and moves made as a player would type them.

Cards are "4 archers horse". An army is "4-2-1 chariot elephant(4,archers) horse(2,1)".
Victory cards are "city3 trireme1 helen". Ajax moves first, then Hector, then Nestor.
"""

from collections import Counter
from contextlib import contextmanager

import pytest

from games.core.ask import CONFIRM, VERB
from games.core.chance import Chance
from games.core.events import lines_of
from games.core.log import Entry, Kind
from games.core.refusal import Refused
from games.core.seats import with_names
from games.core.steps import Step, walk_typed
from games.iliad.data import (
    ARMY_DECK,
    GORGON,
    HELEN,
    HOPLITES,
    Card,
    Oracle,
    Prize,
    Victory,
    in_order,
)
from games.iliad.game import ILIAD
from games.iliad.pieces import Army, Elephant, Horse, Phalanx, alone
from tests.games.summed_up import summed_up

NAMES = ["Ajax", "Hector", "Nestor", "Paris", "Priam"]
SPARE_HAND = "harrow"
"""Keeps a player from being passed automatically."""


def cards(text):
    words = text.replace(",", " ").split()
    return in_order(HOPLITES[int(w)] if w.isdigit() else Card[w.upper()] for w in words)


def piece(text):
    name, _, inside = text.rstrip(")").partition("(")
    if name[0].isdigit():
        return Phalanx(tuple(map(int, name.split("-"))))
    if inside:
        return {"elephant": Elephant, "horse": Horse}[name](tuple(cards(inside)))
    return alone(Card[name.upper()])


def army(text):
    return Army(tuple(map(piece, text.split())))


def victories(text):
    return [
        HELEN if word == "helen" else Victory(int(word[-1]), Prize[word[:-1].upper()])
        for word in text.split()
    ]


def seat(name):
    return NAMES.index(name.title())


def begin(seats=3, seed=0, **options):
    return ILIAD.begin(seats, options, Chance(b"kit", seed))[0]


def thanatos(**position):
    return Siege(Oracle(penalty=2), **position)


def gorgon(**position):
    return Siege(GORGON, **position)


@contextmanager
def refused(reason):
    with pytest.raises(Refused, match=reason):
        yield


class Siege:
    def __init__(
        self, oracle, seats=3, hands=None, won=None, offer="city1", options=None, **armies
    ):
        self.state = state = begin(seats, **options or {})
        self.lines, self.log = [], []
        state.turn, state.oracle, state.on_offer = 0, oracle, victories(offer)
        state.heroes = [] if oracle.gorgon else list(range(seats, 0, -1))
        for name, player in zip(map(str.lower, NAMES), state.players, strict=False):
            player.army = army(armies.get(name, ""))
            player.hand = cards((hands or {}).get(name, SPARE_HAND))
            player.won = tuple(victories((won or {}).get(name, "")))
        used = Counter(card for p in state.players for card in p.hand + p.army.cards)
        state.deck = list((ARMY_DECK - used).elements())

    def __getitem__(self, name):
        return self.state.players[seat(name)]

    def view(self, name):
        return ILIAD.view(self.state, name and seat(name))

    def army_points(self, name):
        return self.view(name).me.army_points

    @property
    def up(self):
        return NAMES[self.state.turn].lower()

    @property
    def winners(self):
        return [NAMES[winner].lower() for winner in self.state.winners]

    def heard_by(self, name):
        lines = [line.text for line in self.lines if line.reaches(name and seat(name))]
        return with_names(" ".join(lines), NAMES)

    def summed_up_for(self, name):
        return summed_up(self.log, name and seat(name), NAMES)

    def reach(self, name, verb=None, **typed):
        """The step or action that a slash command leads to."""
        typed = {option: text for option, text in {VERB: verb, **typed}.items() if text}
        return walk_typed(ILIAD, self.view(name), typed, NAMES)

    def offered(self, name, verb=None, **typed):
        """Each label of that step, with its preview."""
        choices = self.reach(name, verb, **typed).choices
        return {with_names(c.label, NAMES): with_names(c.preview, NAMES) for c in choices}

    def play(self, name, action):
        assert not isinstance(action, Step), f"the move stops at {action}"
        events = ILIAD.play(self.state, seat(name), action, Chance(b"kit", len(self.lines)))
        self.lines += [event.line() for event in events]
        self.log.append(Entry(len(self.log), Kind.MOVE, lines_of(events), seat(name)))

    def deploy(self, name, card, to=None):
        self.play(name, self.reach(name, "deploy", card=card, to=to))

    def attack(self, name, attacker, target):
        self.play(name, self.reach(name, "attack", attacker=attacker, target=target))

    def take(self, name, card):
        self.play(name, self.reach(name, "take", card=card))

    def passes(self, *names):
        for name in names:
            self.play(name, self.reach(name, "pass", **{CONFIRM: "yes"}))

    def all_pass(self):
        """In turn, so the player who is up gets the best Hero left."""
        for _ in range(sum(not player.passed for player in self.state.players)):
            self.passes(self.up)

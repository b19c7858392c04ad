"""Whole games as text: each stored action, what could be done before it, and what it changed.

A recording holds no wording and asks no computer to think, so only the rules can change it.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from difflib import unified_diff
from functools import cache, cached_property
from hashlib import sha256
from pathlib import Path

from msgspec import json, to_builtins

from games.core.ask import Ask
from games.core.chance import Chance
from games.core.game import AnyGame
from games.core.log import why_final
from games.core.match import Match
from games.core.refusal import Refused
from tests.games.positions import STYLES, Setup, copy, key, play_through, played
from tests.games.subjects import subject_of

FOLDER = Path(__file__).parent
MIXED = STYLES[-1]
CUT_SHORT = "not played to its end"
WIDTH = 120
STRAYS = 12
"""How many of the game's other actions are tried at each position."""


class NeedsAVersion(AssertionError):
    pass


@dataclass(frozen=True)
class Recording:
    game: AnyGame
    seats: int
    options: dict[str, str]
    style: tuple[str, ...] = MIXED
    """Who chose the moves, when they were first recorded."""

    def __str__(self):
        chosen = [f"{option}-{value}" for option, value in self.options.items()]
        chosen += [] if self.style == MIXED else self.style
        return f"{self.game.key}/{'-'.join([f'{self.seats}-seats', *chosen])}"

    @property
    def path(self):
        return FOLDER / f"{self}.txt"

    def read(self):
        return self.path.read_text(encoding="utf-8")

    def fresh(self):
        moves = play_through(self.game, self.seats, self.options, key(self), self.style).moves
        return self._replay([(move.seat, json.encode(move.action).decode()) for move in moves])

    def updated(self, recorded):
        """As today's rules play it. They may play it differently only in a new version."""
        version, options = (line.split(" ", 1)[1] for line in recorded.splitlines()[:2])
        upgrades = self.game.upgrades_since(int(version))
        options = upgrades.options(json.decode(options))
        if options.keys() != self.game.settings({}).keys() or not self._offers(options):
            raise NeedsAVersion(
                f"{self} has other options. Raise VERSION, with an Upgrade of them."
            )
        moves = [(seat, upgrades.action(saved)) for seat, saved in moves_in(recorded)]
        today = self._replay(moves, options)
        if not upgrades.steps:
            self._demand(recorded, today, "Raise VERSION and add an Upgrade")
        elif not upgrades.rule_changes:
            outcomes = (_outcomes(text, bool(upgrades.shape_changes)) for text in (recorded, today))
            self._demand(*outcomes, "Give the new Upgrade a rule_change")
        return self.fresh() if today.endswith(f"{CUT_SHORT}\n") else today

    def _offers(self, options):
        return all(options[o.key] in [c.value for c in o.choices] for o in self.game.options)

    def playthrough(self):
        moves = [(seat, self.game.load_action(saved)) for seat, saved in moves_in(self.read())]
        return played(Match(self.game, self.seats, key(self), self.options), moves)

    def _demand(self, recorded, today, remedy):
        if diff := [*unified_diff(recorded.splitlines(), today.splitlines(), lineterm="")]:
            shown = "\n".join(diff[2:40])
            raise NeedsAVersion(f"{self} plays differently. {remedy} in upgrades.py.\n{shown}")

    def _replay(self, moves, options=None):
        game, options = self.game, self.game.settings(options or self.options)
        actions = [game.load_action(saved) for _, saved in moves]
        state, _ = game.begin(self.seats, options, Chance(key(self), 0))
        lines = [f"version {game.version}", f"options {_json(options)}"]
        lines += _changes({}, before := _plain(state))
        for place, ((seat, saved), action) in enumerate(zip(moves, actions, strict=True), start=1):
            dice = Chance(key(self), place)
            try:
                game.check_turn(seat, game.waiting(state))
                lines += ["", f"seat {seat} {saved}", self._legality(state, seat, actions, place)]
                events = game.play(state, seat, action, dice)
            except Refused as refusal:
                return "\n".join([*lines, f"  refused: {refusal}", CUT_SHORT, ""])
            lines += _changes(before, before := _plain(state))
            final = ", final" if why_final(action, events, dice) else ""
            lines.append(f"  waits for {list(game.waiting(state))}{final}")
        result = game.result(state)
        return "\n".join(
            [*lines, "", f"winners {list(result.winners)}" if result else CUT_SHORT, ""]
        )

    def _legality(self, state, seat, actions, place):
        """The verbs on offer, and a digest of later answers and verdicts on stray actions."""
        asker, chance = _Asker(place), Chance(key(self), f"strays {place}")
        try:
            self.game.compose(self.game.view(state, seat), asker)
        except Refused:
            asker.offered.append([])
        accepted, trial = [], copy(self.game, state)
        for _ in range(STRAYS):
            try:
                self.game.play(trial, seat, chance.choice(actions), Chance(b"stray"))
            except Refused:
                accepted.append(False)
            else:
                accepted.append(True)
                trial = copy(self.game, state)
        return f"  could {' '.join(asker.offered[0])} #{_digest([asker.offered, accepted])}"


@dataclass(frozen=True, kw_only=True)
class RecordedSetup(Setup):
    """A setup whose games are read from recordings, and so stay the same when computers change."""

    recordings: tuple[Recording, ...]

    def __str__(self):
        return f"{super().__str__()}-recorded"

    @cached_property
    def playthroughs(self):
        return [recording.playthrough() for recording in self.recordings]


@cache
def recorded_setups(game):
    """The recordings, grouped by their seats and options. The first has the fewest seats."""
    groups = defaultdict(list)
    for recording in recordings(game):
        groups[recording.seats, *recording.options.items()].append(recording)
    return [
        RecordedSetup(game, subject_of(game), seats, dict(options), 1, recordings=tuple(group))
        for (seats, *options), group in groups.items()
    ]


def recordings(game):
    """The fewest and the most seats, each other value of each option, and two levels of play."""
    fewest, most = game.seats[0], game.seats[-1]
    variants = [{o.key: choice.value} for o in game.options for choice in o.choices[1:]]
    levels = dict.fromkeys(["random", game.levels[0]]) if game.computers else []
    return [
        *(Recording(game, seats, {}) for seats in dict.fromkeys([fewest, most])),
        *(Recording(game, fewest, options) for options in variants),
        *(Recording(game, fewest, {}, (level,)) for level in levels),
    ]


def _outcomes(text, reshaped):
    """The lines that only a change of rules can alter."""
    lines = text.splitlines()
    if reshaped:
        return "\n".join(line for line in lines if line.startswith(("  waits", "winners")))
    return "\n".join(
        line for line in lines if not line.startswith(("version", "options", "seat", "  could"))
    )


def moves_in(text):
    rows = [line.split(" ", 2) for line in text.splitlines() if line.startswith("seat ")]
    return [(int(seat), saved) for _, seat, saved in rows]


class _Asker(Ask):
    """Answers by the choices' values alone, so that their order and words do not matter."""

    def __init__(self, seed):
        self.seed = seed
        self.offered = []

    def answer(self, question):
        options = [o for o in (*question.options, *question.asides) if not question.why_not(o)]
        by_value = {question.describe(option).value: option for option in options}
        self.offered.append(sorted(by_value))
        return by_value[min(by_value, key=lambda v: _digest([self.seed, len(self.offered), v]))]

    def review(self, prompt, label):
        """A review changes no move, and so is no rule."""


def _plain(state):
    return json.decode(json.encode(to_builtins(state, order="deterministic")))


def _changes(before, after, path=""):
    if before == after:
        return []
    if isinstance(after, dict) and isinstance(before, dict):
        pairs = [(name, before.get(name), after.get(name)) for name in sorted(before | after)]
    elif _are_records(before, after):
        pairs = [(index, *pair) for index, pair in enumerate(zip(before, after, strict=True))]
    else:
        line = f"  {path[1:]} {_difference(before, after)}"
        return [line if len(line) <= WIDTH else f"{line[: WIDTH - 9]}… #{_digest(after)}"]
    return [line for name, old, new in pairs for line in _changes(old, new, f"{path}.{name}")]


def _are_records(before, after):
    lists = isinstance(before, list) and isinstance(after, list) and len(before) == len(after)
    return lists and all(isinstance(item, dict) for item in before + after)


def _difference(before, after):
    """A long list shows what has left and joined it. Its order decides draws, hence the digest."""
    if not (isinstance(before, list) and isinstance(after, list)) or len(_json(after)) < 40:
        return f"= {_json(after)}"
    old, new = Counter(map(_json, before)), Counter(map(_json, after))
    left, joined = (old - new).elements(), (new - old).elements()
    return " ".join([*(f"-{i}" for i in left), *(f"+{i}" for i in joined), f"#{_digest(after)}"])


def _json(value):
    return json.encode(value).decode()


def _digest(value):
    return sha256(json.encode(value)).hexdigest()[:6]

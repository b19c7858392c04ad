"""Holding each preview against what its move then does.

A game's subject lists `claims`: for each kind of phrase that its previews use, a pattern and a
check. Every word of a preview must belong to some claim, so a new phrase needs a new check.
"""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

from games.core.ask import CONFIRM, REVIEW, Choice
from games.core.chance import Chance
from games.core.steps import Step, walk
from tests.games.positions import Setup, key, spread
from tests.games.walking import attempt, wander

WORLDS = 4
SEAT = r"\{@(\d)\}"
"""In a pattern: a seat's name. Its group is the seat's number."""


@dataclass(frozen=True)
class Claim:
    pattern: str
    check: Callable
    """(promise, *groups): assert that the phrase is true. Groups of digits come as ints."""


@dataclass(frozen=True)
class Outcome:
    before: object
    after: object
    events: list


@dataclass(frozen=True)
class Promise:
    """A choice's preview, or the prompt of a review or a confirmation."""

    setup: Setup
    state: object
    seat: int
    step: Step
    choice: Choice
    text: str

    @cached_property
    def view(self):
        return self.setup.game.view(self.state, self.seat)

    def actions(self, picks=None):
        """Every move that this choice can lead to. Beware of steps that begin long lists."""
        reached = walk(self.setup.game, self.view, picks or (*self.step.picks, self.choice.value))
        if not isinstance(reached, Step):
            yield reached
            return
        for choice in reached.choices:
            yield from self.actions((*reached.picks, choice.value))

    @cached_property
    def action(self):
        """For a choice that leaves nothing more to decide."""
        (only,) = self.actions()
        return only

    def outcomes(self, action=None, worlds=WORLDS):
        """The real rules' results: in the true state, and in others that look the same to the seat.

        Each has other dice. What a preview states without a proviso must hold in them all.
        """
        game = self.setup.game
        for number in range(worlds):
            chance = Chance(sha256(f"{self.text} {number}".encode()).digest())
            state = self.setup.twin(self.state, self.seat, chance) if number else self.state
            played = attempt(game, state, self.seat, action or self.action, chance)
            assert played.refusal is None
            yield Outcome(state, played.state, played.events)


def promises(setup, positions):
    """Each position takes the first answer that has been tried least, to reach the rare phrases."""
    chance, tried = Chance(key(setup), "promises"), Counter()
    for move in spread(setup.asked, positions):
        view = setup.game.view(move.state, move.seat)
        first = walk(setup.game, view)
        rarest = min(
            chance.shuffled([choice.value for choice in first.choices]), key=tried.__getitem__
        )
        tried[rarest] += 1
        steps, _ = wander(setup.game, view, chance, (rarest,))
        for step in (first, *steps):
            yield from _made_at(setup, move.state, move.seat, step)


def rare_promises(setup):
    for build in setup.subject.rare_steps:
        state, seat, picks = build()
        step = walk(setup.game, setup.game.view(state, seat), picks)
        yield from _made_at(setup, state, seat, step)


def _made_at(setup, state, seat, step):
    for choice in step.choices:
        if text := step.prompt if step.name in (CONFIRM, REVIEW) else choice.preview:
            yield Promise(setup, state, seat, step, choice, text)


def check_promise(promise):
    """Gives the claims that it made."""
    made, rest = set(), promise.text
    for claim in promise.setup.subject.claims:
        for found in re.finditer(claim.pattern, rest):
            groups = [_number(group) for group in found.groups()]
            try:
                claim.check(promise, *groups)
            except AssertionError as error:
                error.add_note(f"“{found[0]}” is untrue in “{promise.text}” ({promise.setup})")
                raise
            made.add(claim)
        rest = re.sub(claim.pattern, "|", rest)
    assert not re.search(r"\w", rest), f"nothing checks “{rest}” of “{promise.text}”"
    return made


def _number(group):
    return int(group.replace("−", "-")) if group and re.fullmatch(r"[+−-]?\d+", group) else group

"""Making moves as a person does, and trying them without spoiling a position."""

from dataclasses import dataclass, replace
from types import SimpleNamespace

from games.core.ask import CONFIRM, REVIEW, VERB
from games.core.refusal import Refused
from games.core.steps import Step, walk
from tests.games.positions import copy


def wander(game, view, chance, picks=()):
    """Press buttons at random. Gives the steps on the way, and the action that they make."""
    steps = []
    while isinstance(reached := walk(game, view, picks), Step):
        assert reached.choices, f"nothing to choose for {reached.name}"
        assert reached not in steps, f"an answer to {reached.name} leads nowhere"
        steps.append(reached)
        picks = (*reached.picks, chance.choice(reached.choices).value)
    return steps, reached


@dataclass(frozen=True)
class Attempt:
    state: object
    events: list
    refusal: str | None = None


def attempt(game, state, seat, action, chance):
    """Play on a copy of the state."""
    state = copy(game, state)
    try:
        return Attempt(state, game.play(state, seat, action, chance))
    except Refused as refusal:
        return Attempt(state, [], str(refusal))


@dataclass(frozen=True)
class TypedMove:
    action: object
    picks: tuple
    verb: str
    options: dict


def typed_move(game, view, rng):
    """A random legal move, with the taps that make it and the command that does."""
    picks = ()
    while isinstance(reached := walk(game, view, picks), Step):
        choice = rng.choice(reached.choices)
        picks, trail = (*reached.picks, choice.value), (*reached.trail, (reached.name, choice))
    answers = {}
    for name, choice in trail:
        answers.setdefault(name, []).append(choice.value)
    options = {name: ", ".join(values) for name, values in answers.items() if name != REVIEW}
    if CONFIRM in options:
        options[CONFIRM] = True
    return TypedMove(reached, picks, options.pop(VERB), options)


def asking(game, compose):
    """The game, with other questions and no verb before them."""
    return replace(game, verbs=SimpleNamespace(compose=compose))

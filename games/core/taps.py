"""A step as a panel offers it: what each tap answers, and whether it makes the move."""

from typing import Any, NamedTuple, TypeVar
from zlib import crc32

from msgspec import json, structs

from games.core.ask import Ask, Choice, Question
from games.core.game import AnyGame
from games.core.steps import Step, Walker, walk

T = TypeVar("T")

DIGEST_MARK = "~"


class Tap(NamedTuple):
    choice: Choice
    picks: tuple[str, ...]
    """What this tap adds to the step's picks. It has several if it follows choices that `opens`."""
    commits: bool
    digest: str = ""
    """A digest of the move, if that is `worked_out`, to notice when it changes under its button."""

    @property
    def value(self) -> str:
        return "|".join(self.picks) + (self.digest and DIGEST_MARK + self.digest)


def taps(game: AnyGame, view: Any, step: Step) -> list[Tap]:
    walker = Walker(step.picks, {}, ())
    walker.follow(game, view)
    offered: list[Tap] = []
    for choice, option in walker.offered.items():
        # One place on the board leads on just as the next does, and there may be a hundred.
        alike = choice.row and offered and offered[-1].choice.row
        action = None if alike else _action(game, view, [*walker.answers, option])
        commits = offered[-1].commits if alike else action is not None
        if choice.opens and not commits:
            following = taps(game, view, walk(game, view, (*step.picks, choice.value)))
            offered += [tap._replace(picks=(choice.value, *tap.picks)) for tap in following]
        else:
            shown = structs.replace(choice, preview="") if step.terse else choice
            digest = f"{crc32(json.encode(action)):x}" if choice.worked_out else ""
            offered.append(Tap(shown, (choice.value,), commits, digest))
    return offered


def _action(game: AnyGame, view: Any, answers: list[Any]) -> object | None:
    """The action that these answers make, or None if a question follows."""
    probe = _Probe(answers)
    try:
        action: object = probe.finish(game.compose(view, probe))
    except _Asked:
        return None
    return action


class _Asked(Exception):
    """A probe has come to a question that the player would be asked."""


class _Probe(Ask):
    """Gives known answers again. It describes no option, and so is far quicker than a `Walker`."""

    def __init__(self, answers: list[Any]) -> None:
        self._answers = answers

    def answer(self, question: Question[T]) -> T:
        if self._answers:
            self.ran_out = False
            known: T = self._answers.pop(0)
            return known
        legal = [
            each for each in question.options if question.obvious and not question.why_not(each)
        ]
        if len(legal) != 1:
            raise _Asked
        return legal[0]

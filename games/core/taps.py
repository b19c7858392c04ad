"""A step as a panel offers it: what each tap answers, and whether it makes the move."""

from typing import Any, NamedTuple, TypeVar

from msgspec import structs

from games.core.ask import Ask, Choice, Question
from games.core.game import AnyGame
from games.core.steps import Step, Walker, walk

T = TypeVar("T")


class Tap(NamedTuple):
    choice: Choice
    picks: tuple[str, ...]
    """What it adds to the step's picks: its own value, after those of the choices that it opens."""
    commits: bool

    @property
    def value(self) -> str:
        return "|".join(self.picks)


def taps(game: AnyGame, view: Any, step: Step) -> list[Tap]:
    walker = Walker(step.picks, {}, ())
    walker.follow(game, view)
    offered: list[Tap] = []
    for choice, option in walker.offered.items():
        # One place on the board leads on just as the next does, and there may be a hundred.
        alike = choice.row and offered and offered[-1].choice.row
        commits = offered[-1].commits if alike else _commits(game, view, [*walker.answers, option])
        if choice.opens and not commits:
            following = taps(game, view, walk(game, view, (*step.picks, choice.value)))
            offered += [tap._replace(picks=(choice.value, *tap.picks)) for tap in following]
        else:
            shown = structs.replace(choice, preview="") if step.terse else choice
            offered.append(Tap(shown, (choice.value,), commits))
    return offered


def _commits(game: AnyGame, view: Any, answers: list[Any]) -> bool:
    probe = _Probe(answers)
    try:
        probe.finish(game.compose(view, probe))
    except _Asked:
        return False
    return True


class _Asked(Exception):
    """A probe has come to a question that the player would be asked."""


class _Probe(Ask):
    """Gives known answers again. It describes no question, and so is far quicker than a walk."""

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

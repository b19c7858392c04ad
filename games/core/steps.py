"""Walking a move's questions with the answers so far, to reach the next step or the action."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeVar

from msgspec import Struct

from games.core.ask import CONFIRM, DONE, REVIEW, Ask, Choice, Prompt, Question, allowed
from games.core.fuzzy import best_matches
from games.core.game import Action, Game, View
from games.core.refusal import Refused, refuse_if
from games.core.seats import with_names
from games.core.typed_wares import split_lots
from games.core.words import listed

T = TypeVar("T")

PREVIEW_MARK = " — "
"""Separates a label from its preview in autocomplete. Discord may submit that whole text."""

_CHOICES_NAMED = 8


class Step(Struct, frozen=True):
    """The first question of a half-made move that is still open."""

    name: str
    prompt: str
    choices: tuple[Choice, ...]
    picks: tuple[str, ...]
    """The answers that lead here."""
    trail: tuple[tuple[str, Choice], ...]
    """Each question passed, by name, with its answer, obvious ones included."""
    terse: bool = False
    takes_amounts: bool = False
    """A typed answer may have a number before it."""

    @property
    def before(self) -> tuple[str, ...]:
        """The picks from before the last tap, which may have given several."""
        opening = {choice.value for _, choice in self.trail if choice.opens}
        picks = self.picks[:-1]
        while picks and picks[-1] in opening:
            picks = picks[:-1]
        return picks

    def chosen(self, name: str) -> str | None:
        return next((choice.value for asked, choice in self.trail if asked == name), None)


def walk(game: Game[Any, Action, View], view: View, picks: Sequence[str] = ()) -> Step | Action:
    """Follow the values picked so far. One that is no longer offered ends the walk there."""
    return Walker(picks, {}, ()).follow(game, view)


def walk_typed(
    game: Game[Any, Action, View],
    view: View,
    typed: Mapping[str, str],
    names: Sequence[str],
    stop_at: str | None = None,
) -> Step | Action:
    """Follow a slash command's options, by name, as far as they go.

    The question `stop_at` is put even if it is obvious.
    """
    walker = Walker((), typed, names, stop_at)
    reached = walker.follow(game, view)
    if not isinstance(reached, Step) and (unused := walker.unused()):
        raise Refused(f"This move has no use for {listed(unused)}. Leave that out.")
    return reached


def spellings(choice: Choice, names: Sequence[str]) -> list[str]:
    return [with_names(text, names) for text in (choice.label, *choice.aliases)]


class _Open(Exception):
    """Unwinds the game's `compose` at the first question that has no answer yet."""

    def __init__(self, step: Step) -> None:
        self.step = step


class Walker(Ask):
    def __init__(
        self,
        picks: Sequence[str],
        typed: Mapping[str, str],
        names: Sequence[str],
        stop_at: str | None = None,
    ) -> None:
        self._stop_at = stop_at
        self._given = list(picks)
        self._typed = {name: [text.partition(PREVIEW_MARK)[0]] for name, text in typed.items()}
        self._reviews = not typed
        self._names = names
        self._with_amounts: set[str] = set()
        self._picks: list[str] = []
        self._trail: list[tuple[str, Choice]] = []
        self.answers: list[Any] = []
        """The options chosen so far."""
        self.offered: dict[Choice, Any] = {}
        """The last question's options, by the choice that describes each."""

    def follow(self, game: Game[Any, Action, View], view: View) -> Step | Action:
        game.check_turn(view.seat, view.waiting)
        try:
            return self.finish(game.compose(view, self))
        except _Open as reached:
            return reached.step

    def unused(self) -> list[str]:
        return [
            name for name, texts in self._typed.items() if texts and name not in (CONFIRM, REVIEW)
        ]

    def answer(self, question: Question[T]) -> T:
        legal = [option for option in question.options if not question.why_not(option)]
        asides = [option for option in question.asides if not question.why_not(option)]
        offered = {question.describe(option): option for option in legal + asides}
        self.offered = offered
        obvious = question.obvious and len(legal) == 1 and question.name != self._stop_at
        automatic = next(iter(offered)) if obvious else None
        choice = automatic
        if self._given:
            picked = next((each for each in offered if each.value == self._given[0]), None)
            if not automatic or picked not in (None, automatic):
                choice = picked
                del self._given[0]
        elif self._typed.get(question.name):
            choice = self._understand(self._typed[question.name].pop(0), question, list(offered))
        if choice is None:
            so_far = tuple(self._picks), tuple(self._trail)
            manner = question.terse, question.name in self._with_amounts
            raise _Open(Step(question.name, question.prompt, (*offered,), *so_far, *manner))
        if choice != automatic:
            self._picks.append(choice.value)
            self.ran_out = False
        self._trail.append((question.name, choice))
        self.answers.append(offered[choice])
        return offered[choice]

    def some(
        self,
        name: str,
        prompt: str,
        options: Sequence[T],
        describe: Callable[[T], Choice],
        why_not: Callable[[T], str | None] = allowed,
        *,
        least: int = 0,
        most: int | None = None,
        terse: bool = False,
        runs_on: bool = False,
    ) -> tuple[T, ...]:
        """As `Ask.some`, reading a typed list with commas and “and”.

        A final comma leaves it open.
        """
        if self._typed.get(name):
            *items, last = (item.strip() for item in self._typed[name][0].split(","))
            names = (
                each for option in options for each in spellings(describe(option), self._names)
            )
            if " and " in last and not any(" and " in each for each in names):
                *items, last = *items, *last.split(" and ")
            self._typed[name] = [*filter(None, items), *([last, DONE] if last else [])]
        chosen = super().some(
            name,
            prompt,
            options,
            describe,
            why_not,
            least=least,
            most=most,
            terse=terse,
            runs_on=runs_on,
        )
        if any(item != DONE for item in self._typed.pop(name, [])):
            raise Refused(f"That is too many for {name}: only {len(chosen)} can be chosen.")
        return chosen

    def typed_amounts(self, name: str) -> list[int]:
        self._with_amounts.add(name)
        lots = split_lots("".join(self._typed.get(name, [])))
        if "" in lots:
            raise Refused(f"{lots['']} of what? Put a name after each number in {name}.")
        if lots:
            unfinished = "," if name == self._stop_at else ""
            self._typed[name] = [", ".join(lots) + unfinished]
        return list(lots.values())

    def review(self, prompt: Prompt, label: str) -> None:
        if self._reviews:
            super().review(prompt, label)

    def _understand(self, text: str, question: Question[T], offered: list[Choice]) -> Choice:
        known = {
            question.describe(option): option for option in (*question.options, *question.asides)
        }
        meant = [choice for choice in known if choice.value == text] or best_matches(
            text, list(known), lambda c: spellings(c, self._names)
        )
        fitting = [choice for choice in meant if choice in offered]
        if len(fitting) == 1:
            return fitting[0]
        if meant and not fitting:
            refuse_if(question.why_not(known[meant[0]]))
        labels = [choice.label for choice in fitting or offered]
        if len(labels) > _CHOICES_NAMED:
            labels[_CHOICES_NAMED - 1 :] = [f"one of {len(labels) - _CHOICES_NAMED + 1} more"]
        trouble = "could mean several things" if fitting else "is not something you can choose"
        raise Refused(f"“{text}” {trouble} for {question.name}. Try {listed(labels, 'or')}.")

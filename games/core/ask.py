"""A move is described once, as a function that asks questions and returns an action.

Buttons, typed commands, autocomplete and the random player are different ways of answering.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from typing import Generic, TypeAlias, TypeVar

from msgspec import Struct

from games.core.chance import Chance

T = TypeVar("T")

VERB = "move"
"""The name of every move's first question. Its values are the game's slash subcommands."""

CONFIRM = "confirm"
REVIEW = "review"
DONE = "done"
LONGEST_PREVIEW = 100

Prompt: TypeAlias = str | Callable[[], str]
"""A prompt's text, or a function that makes it if the random player should be spared the work."""


class Choice(Struct, frozen=True):
    """One answer to a question, as a player sees it."""

    value: str
    """Names what is chosen, and is never just its place in a list. At most 50 characters."""
    label: str
    preview: str = ""
    """What would come of it, in at most 100 characters."""
    aliases: tuple[str, ...] = ()
    """Other things that people type for it."""
    opens: bool = False
    """A panel shows the next question's answers in place of this one, which saves a tap."""
    seldom: bool = False
    """A panel keeps this answer behind More."""
    row: str = ""
    """The row of the board that this place is in. Among many places, the row is asked for first."""
    worked_out: bool = False
    """Its move is worked out from the position, and so can change while its button is shown."""
    serious: bool = False
    """If it makes the move, its button has the colour of a confirmation."""


def allowed(_option: object) -> None:
    return None


class Question(Struct, Generic[T], frozen=True):
    name: str
    prompt: str
    options: Sequence[T]
    describe: Callable[[T], Choice]
    why_not: Callable[[T], str | None]
    obvious: bool
    asides: Sequence[T]
    terse: bool


class Narrowing(list[T]):
    """Options for `Ask.some` where choosing one rules out others.

    `after(chosen)` lists those left.
    """

    def __init__(self, after: Callable[[Sequence[T]], Iterable[T]]) -> None:
        super().__init__(after(()))
        self.after = after


class Ask(ABC):
    """Answers a move's questions, for a person or a computer."""

    ran_out = False
    """The person's last answer ended a list by using up its options, and not by choosing Done."""

    @abstractmethod
    def answer(self, question: Question[T]) -> T: ...

    def one(
        self,
        name: str,
        prompt: str,
        options: Sequence[T],
        describe: Callable[[T], Choice],
        why_not: Callable[[T], str | None] = allowed,
        *,
        obvious: bool = False,
        asides: Sequence[T] = (),
        terse: bool = False,
    ) -> T:
        """Ask for one of `options`. `name` is also the name of the slash command's option.

        An option for which `why_not` gives a rule is not offered, and whoever types it is told
        that rule. At least one must be allowed, and each allowed one must lead to a whole move.
        An `obvious` question answers itself when only one option is allowed. `asides` are more
        options, which do not count against that, and which the random player never takes.
        A panel leaves out the previews of a `terse` one, since its picture or next step has them.
        """
        question = Question(name, prompt, options, describe, why_not, obvious, asides, terse)
        return self.answer(question)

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
        """Ask for several of `options`, one at a time. One listed twice can be chosen twice.

        A list that `runs_on` has no Done on a panel: an answer to the next question ends it.
        """
        left = list(options)
        chosen: list[T] = []
        spent = False

        def describe_or_done(option: T | None) -> Choice:
            if option is None:
                label = "Done" if chosen else "None"
                return Choice(DONE, label, aliases=("none", "nothing"), opens=runs_on)
            return describe(option)

        def why_not_or_done(option: T | None) -> str | None:
            if option is None:
                return f"Choose at least {least}." if len(chosen) < least else None
            return why_not(option)

        while len(chosen) != most:
            offered = [*dict.fromkeys(left), None]
            spent = all(why_not(option) for option in left)
            pick = self.one(
                name,
                prompt,
                offered,
                describe_or_done,
                why_not_or_done,
                obvious=spent,
                terse=terse,
            )
            if pick is None:
                break
            chosen.append(pick)
            if isinstance(options, Narrowing):
                left = list(options.after(chosen))
            else:
                left.remove(pick)
        self.ran_out |= bool(chosen) and most != 1 and (len(chosen) == most or spent)
        return tuple(chosen)

    def typed_amounts(self, name: str) -> list[int]:
        """The amounts typed for the list `name`, as in '3 gold, wine'.

        Call this before asking for the list. It is empty if the list has no numbers, or is not
        typed.
        """
        return []

    def finish(self, action: T) -> T:
        """Ask for one more tap if a list ran out, since the player could not know that it would."""
        if self.ran_out:
            self.review("That is all that you can choose.", "Done")
        return action

    def confirm(self, prompt: Prompt, label: str) -> None:
        """Ask the player to confirm a serious move. They can press Back instead."""
        self.one(CONFIRM, self.words(prompt), ["yes"], lambda value: Choice(value, label))

    def review(self, prompt: Prompt, label: str) -> None:
        """Show a tapped move once more before it is made. One typed in full needs no review."""
        self.one(REVIEW, self.words(prompt), ["yes"], lambda value: Choice(value, label))

    def words(self, prompt: Prompt) -> str:
        return prompt if isinstance(prompt, str) else prompt()


class AtRandom(Ask):
    """Answers each question with any allowed option, all equally likely."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def answer(self, question: Question[T]) -> T:
        untried = list(question.options)
        while True:
            option = self._chance.draw(untried)
            if not question.why_not(option):
                return option

    def words(self, prompt: Prompt) -> str:
        return ""

"""The kinds of move that a game has. The first question of every move asks which."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import cache, partial
from typing import Generic, TypeVar

from games.core.ask import VERB, Ask, Choice, allowed
from games.core.refusal import Refused

Action = TypeVar("Action")
View = TypeVar("View")


@dataclass(frozen=True)
class Verb(Generic[View, Action]):
    key: str
    """The name of its slash subcommand."""
    label: str | Callable[[View], str]
    questions: Callable[[View, Ask], Action]
    why_not: Callable[[View], str | None] = allowed
    _: KW_ONLY
    preview: str | Callable[[View], str] = ""
    """What it would do. A function is called only while the verb is allowed."""
    aside: bool = False
    """It does not stop another verb from being the obvious one, and `random` never takes it."""
    opens: bool | Callable[[View], bool] = False
    seldom: bool | Callable[[View], bool] = False
    worked_out: bool = False
    """`opens`, `seldom` and `worked_out` mean what they do for a `Choice`."""
    for_referee: bool = False
    """A referee who types it does so as referee, even while they hold or act for a seat."""


@dataclass(frozen=True)
class Verbs(Generic[View, Action]):
    all: Sequence[Verb[View, Action]]
    """The verbs, in the order of their buttons."""
    _: KW_ONLY
    prompt: str | Callable[[View], str] = "What will you do?"
    why_not: Callable[[View, Verb[View, Action]], str | None] = lambda _view, _verb: None
    """A rule that many verbs share, such as their phase. It comes before a verb's own."""
    rank: Callable[[View, Verb[View, Action]], int] = lambda _view, _verb: 0
    """Reorders the verbs in positions that call for it: the lowest rank comes first."""
    obvious: Callable[[View], bool] = lambda _view: False
    """Whether to skip the question if only one verb is allowed."""
    why_none: str | Callable[[View], str] = "You have no move to make just now."

    def label(self, key: str, view: View) -> str:
        return _text(next(verb.label for verb in self.all if verb.key == key), view)

    def is_behind_more(self, key: str, view: View) -> bool:
        return _holds(next(verb.seldom for verb in self.all if verb.key == key), view)

    def is_for_referee(self, key: str) -> bool:
        return any(verb.for_referee for verb in self.all if verb.key == key)

    def compose(self, view: View, ask: Ask) -> Action:
        """Ask for a verb, and then its questions."""
        verbs = {verb.key: verb for verb in sorted(self.all, key=partial(self.rank, view))}

        @cache
        def why_not(key: str) -> str | None:
            return self.why_not(view, verbs[key]) or verbs[key].why_not(view)

        def describe(key: str) -> Choice:
            verb = verbs[key]
            label = _text(verb.label, view)
            preview = "" if why_not(key) else _text(verb.preview, view)
            return Choice(
                key,
                label,
                preview,
                opens=_holds(verb.opens, view),
                seldom=_holds(verb.seldom, view),
                worked_out=verb.worked_out,
            )

        usual = [key for key, verb in verbs.items() if not verb.aside]
        asides = [key for key, verb in verbs.items() if verb.aside]
        if all(map(why_not, usual)):
            raise Refused(_text(self.why_none, view))
        prompt, obvious = ask.words(lambda: _text(self.prompt, view)), self.obvious(view)
        key = ask.one(VERB, prompt, usual, describe, why_not, obvious=obvious, asides=asides)
        return verbs[key].questions(view, ask)


def _text(text: str | Callable[[View], str], view: View) -> str:
    return text if isinstance(text, str) else text(view)


def _holds(flag: bool | Callable[[View], bool], view: View) -> bool:
    return flag if isinstance(flag, bool) else flag(view)

"""Autocomplete: the legal values of one option of a half-typed command."""

import re
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from msgspec import structs

from games.core.ask import DONE, Choice
from games.core.fuzzy import best_matches, words_in
from games.core.game import Game, View
from games.core.refusal import Refused
from games.core.steps import PREVIEW_MARK, Step, spellings, walk_typed

_WALKS = 60
"""The most walks to make through earlier options that were left empty."""
_NUMBER = re.compile(r"\d+")


def suggest(
    game: Game[Any, Any, View],
    view: View,
    typed: Mapping[str, str],
    name: str,
    names: Sequence[str],
) -> list[Choice]:
    """The choices for the option `name` that fit what has been typed in it so far."""
    earlier, comma, text = typed.get(name, "").partition(PREVIEW_MARK)[0].rpartition(",")
    others = {key: value for key, value in typed.items() if key != name}
    given = others | {name: earlier + comma} if comma else others
    choices: dict[str, Choice] = {}
    lead = f"{earlier}, " if comma else ""
    for step in _steps_named(game, view, given, name, names):
        if step.takes_amounts and (number := _NUMBER.match(text.strip())):
            lead, text = f"{lead}{number[0]} ", text.strip()[number.end() :]
        for choice in step.choices:
            choices.setdefault(choice.value, choice)
    fitting = list(choices.values())
    if words_in(text):
        fitting = best_matches(text, fitting, lambda c: spellings(c, names), unfinished=True)
    if not lead:
        return fitting
    return [
        structs.replace(choice, value=lead + choice.value, label=lead + choice.label)
        for choice in fitting
        if choice.value != DONE
    ]


def _steps_named(
    game: Game[Any, Any, View],
    view: View,
    typed: Mapping[str, str],
    name: str,
    names: Sequence[str],
) -> Iterator[Step]:
    """The steps that ask for `name`. Each answer to an earlier option that is empty is tried."""
    trials = deque([typed])
    for _ in range(_WALKS):
        if not trials:
            return
        trial = trials.popleft()
        try:
            step = walk_typed(game, view, trial, names, stop_at=name)
        except Refused:
            continue
        if not isinstance(step, Step):
            continue
        if step.name == name:
            yield step
        elif step.name not in trial:
            trials.extend({**trial, step.name: choice.value} for choice in step.choices)

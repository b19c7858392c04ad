"""Telling a sentence that a release has reworded from one that has been made to say otherwise."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Sequence

from games.core.events import Line
from games.core.seats import who

_TOKEN = re.compile(r"\d+|[^\W\d_]+")
_FACTS = "*"


def differing(recorded: Iterable[Line], replayed: Iterable[Line]) -> tuple[list[str], list[str]]:
    """The lines that only one of the two has, each with its dice and postings."""
    old, new = Counter(map(_in_full, recorded)), Counter(map(_in_full, replayed))
    return [*(old - new).elements()], [*(new - old).elements()]


def contradicts(said: str, given: Sequence[str], cards: Container[str]) -> bool:
    """Whether `said` has the words of a line in `given`, with other cards or numbers put in.

    A card or a number that is only added or left out is a matter of wording.
    """
    words, facts = _split(said, cards)
    alike = [theirs for other, theirs in (_split(g, cards) for g in given) if other == words]
    return bool(alike) and all(_replaced(facts, theirs) for theirs in alike)


def _split(text: str, cards: Container[str]) -> tuple[list[str], Counter[str]]:
    """Split a line into its cards and numbers, and its other words with a mark where those were."""
    words: list[str] = []
    facts: Counter[str] = Counter()
    for token in _TOKEN.findall(text):
        if token.isdigit() or token in cards:
            facts[token] += 1
            words += [] if words[-1:] == [_FACTS] else [_FACTS]
        elif token != "and":
            words.append(token)
    return words, facts


def _replaced(old: Counter[str], new: Counter[str]) -> bool:
    gone, come = ({fact.isdigit() for fact in a - b} for a, b in ((old, new), (new, old)))
    return bool(gone & come)


def _in_full(line: Line) -> str:
    postings = (f"[{who(each.seat)} {each.item} {each.amount}]" for each in line.postings)
    return " ".join(filter(None, [line.text, line.detail, *postings]))

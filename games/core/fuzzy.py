"""Finding what a person meant by what they typed."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

T = TypeVar("T")


def words_in(text: str) -> list[str]:
    """Runs of letters or of digits, without case or accents: 'Zoë 4-2' gives zoe, 4, 2."""
    letters = unicodedata.normalize("NFKD", text).casefold()
    return re.findall(r"\d+|[^\W\d_]+", "".join(c for c in letters if not unicodedata.combining(c)))


def stem(word: str) -> str:
    """The same for 'charge', 'charges' and 'charging', and for 'run' and 'running'."""
    root = re.sub(r"(?<=...)(ing|ed|ies|es|e|s|y)$", "", word)
    return re.sub(r"([a-z])\1$", r"\1", root)


def best_matches(
    text: str,
    candidates: Sequence[T],
    spellings: Callable[[T], Iterable[str]],
    *,
    unfinished: bool = False,
) -> list[T]:
    """The candidates that match `text` best. Looser ways of matching are tried only if none does.

    Text that is still being typed is `unfinished`: a whole word may yet grow into another.
    """
    typed = words_in(text)
    if not typed:
        return []
    spelled = [(candidate, [words_in(s) for s in spellings(candidate)]) for candidate in candidates]
    for fits in (_begun, _misspelt) if unfinished else (_same, _among, _begun, _misspelt):
        if found := [c for c, names in spelled if any(fits(typed, name) for name in names)]:
            return found
    return []


def _same(typed: list[str], name: list[str]) -> bool:
    return typed == name


def _among(typed: list[str], name: list[str]) -> bool:
    return _each_pairs(typed, name, str.__eq__)


def _begun(typed: list[str], name: list[str]) -> bool:
    return _each_pairs(typed, name, _begins)


def _misspelt(typed: list[str], name: list[str]) -> bool:
    return _each_pairs(typed, name, lambda a, b: _begins(a, b) or _resembles(a, b))


def _begins(typed: str, word: str) -> bool:
    """Whether `typed` is the start of a word.

    A number must match whole: 1 is not the start of 12.
    """
    return typed == word if typed.isdigit() else word.startswith(typed)


def _resembles(typed: str, word: str) -> bool:
    return len(typed) > 3 and typed.isalpha() and SequenceMatcher(None, typed, word).ratio() >= 0.8


def _each_pairs(typed: list[str], name: list[str], alike: Callable[[str, str], bool]) -> bool:
    """Whether every typed word matches a different word of the name, in any order."""
    unused = list(name)
    for word in typed:
        partner = next((other for other in unused if alike(word, other)), None)
        if partner is None:
            return False
        unused.remove(partner)
    return True

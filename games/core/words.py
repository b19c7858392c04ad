"""English for lists and amounts."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import SupportsFloat

from games.core.seats import Seat, who

_IRREGULAR = {"be": ("is", "are"), "have": ("has", "have")}


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *others, last = [str(item) for item in items] or ["nothing"]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """'1 card', '2 cards'."""
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def conjugated(verb: str, *, several: bool) -> str:
    """'turn on' becomes 'turns on' for one, and 'be' becomes 'is' or 'are'."""
    word, space, rest = verb.partition(" ")
    stem = re.sub("(?<=[^aeiou])y$", "i", word)
    ending = "es" if stem.endswith(("s", "sh", "ch", "x", "o", "i")) else "s"
    for_one, for_several = _IRREGULAR.get(word, (stem + ending, word))
    return f"{for_several if several else for_one}{space}{rest}"


def signed(number: int) -> str:
    """A number as text, with a true minus sign."""
    return str(number).replace("-", "−")


def percent(chance: SupportsFloat, decimals: int = 0) -> str:
    return f"{float(chance):.{decimals}%}"


def winning(winners: Sequence[Seat], verb: str = "wins") -> str:
    """'Ajax wins', 'Ajax and Circe share the win'."""
    return f"{listed(map(who, winners))} {verb if len(winners) == 1 else 'share the win'}"


def tallied(items: Iterable[object]) -> str:
    """'Archers ×2, Chariot', in order of first appearance."""
    tally = Counter(map(str, items))
    return ", ".join(times(name, number) for name, number in tally.items()) or "nothing"


def times(name: str, number: int, remark: str = "") -> str:
    """'Chariot', 'Archers ×2', 'Harrow ×2 (stops Chariots)'."""
    told = name if number == 1 else f"{name} ×{number}"
    return f"{told} ({remark})" if remark else told


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"

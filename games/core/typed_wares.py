"""One side of a deal, or another list with amounts, read from what a person typed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.wares import MOST, Bundle, Nature, Ware, Wares
from games.core.words import clipped, listed

_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_JOINERS = re.compile(r"\+|&|\band\b", re.IGNORECASE)
_BETWEEN_LOTS = re.compile(rf"[,;]|(?:{_JOINERS.pattern})(?= *\d)", re.IGNORECASE)
_AMOUNT = re.compile(r"[x×]? *([-−]?\d[\d.]*) *(?:[x×](?![a-z]))?", re.IGNORECASE)
_NOTHING: tuple[list[str], ...] = ([], ["nothing"], ["none"])
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_FILLERS = {"a", "an", "any", "the", "my", "your", "his", "her", "their", "of", "for"}
_CONDITIONS = {
    *("if", "unless", "when", "once", "after", "before", "until", "per", "each", "every"),
    *("next", "later", "tomorrow", "turn", "turns", "round", "rounds"),
    *("i", "you", "me", "will", "not", "don", "dont", "never", "promise"),
}
_IN_WORDS = "goes in “promise” (yours) or “request” (theirs)"


class Unit(NamedTuple):
    """What a number can count: a ware, or a token that is worth several of it."""

    ware: Ware
    worth: int
    spellings: list[str]


def read_bundle(text: str, wares: Wares) -> Bundle:
    """Read a text such as '100 coins, a card', '4 grain + wine ×2' or 'two brass and my ambush'."""
    bundle: Bundle = {}
    for part in re.split("[,;\n]", _THOUSANDS.sub("", text)):
        # A name may itself hold an "and".
        whole = units_like(_AMOUNT.sub(" ", part), wares.values())
        for item in [part] if whole else _JOINERS.split(part):
            if words_in(item) not in _NOTHING:
                key, number = _read_lot(item, wares)
                bundle[key] = bundle.get(key, 0) + number
    return {key: number for key, number in bundle.items() if number}


def split_lots(text: str) -> dict[str, int]:
    """Each typed name with its amount, or nothing if none has one.

    Only digits count, since a name may begin with a word such as Seven.
    """
    lots: dict[str, int] = {}
    for item in filter(str.strip, _BETWEEN_LOTS.split(_THOUSANDS.sub("", text))):
        number, name = split_amount(item) if _AMOUNT.search(item) else (1, item)
        key = name.strip().lower()
        lots[key] = lots.get(key, 0) + number
    return lots if _AMOUNT.search(text) else {}


def split_amount(item: str) -> tuple[int, str]:
    """The number at either end of an item, or 1, and the rest of it."""
    item = item.strip()
    found = _AMOUNT.match(item) or re.search(f"(?<![a-z])(?:{_AMOUNT.pattern})$", item, re.I)
    if not found:
        first, _, rest = item.partition(" ")
        spelt = rest and first.lower() in _NUMBERS
        return (_NUMBERS.index(first.lower()) + 1, rest) if spelt else (1, item)
    return read_amount(found[1]), item[: found.start()] + item[found.end() :]


def read_amount(text: str) -> int:
    digits = _THOUSANDS.sub("", text.strip())
    if not digits.isdecimal() or len(digits) > 6 or int(digits) > MOST:
        raise Refused(f"An amount is a whole number up to {MOST:,}, not “{text[:20]}”.")
    return int(digits)


def units_like(name: str, wares: Iterable[Ware], *, unfinished: bool = False) -> list[Unit]:
    """The wares or tokens that a name could mean. A token is meant only if no ware fits as well."""
    units = [unit for ware in wares for unit in _units(ware)]
    exact = [unit for unit in units if words_in(name) in map(words_in, unit.spellings)]
    fitting = (not unfinished and exact) or best_matches(
        _bare(name), units, lambda unit: map(_bare, unit.spellings), unfinished=unfinished
    )
    return [unit for unit in fitting if unit.worth == 1] or fitting


def _units(ware: Ware) -> list[Unit]:
    names = [ware.key, ware.many, ware.one, split_amount(ware.one)[1], *ware.aliases]
    return [
        Unit(ware, 1, names),
        *(
            Unit(ware, worth, [token, *(f"{token} {name}" for name in names)])
            for token, worth in ware.tokens
        ),
    ]


def _bare(name: str) -> str:
    """A name without its small words, unless it has no others."""
    return " ".join(word for word in words_in(name) if word not in _FILLERS) or name


def _read_lot(item: str, wares: Wares) -> tuple[str, int]:
    number, name = split_amount(item)
    if not words_in(name):
        return next(iter(wares)), number
    fitting = units_like(name, wares.values())
    in_full = [unit for unit in fitting if _bare(name) in map(_bare, unit.spellings)]
    if not in_full and _CONDITIONS.intersection(words_in(name)):
        raise Refused(
            f"“{clipped(item.strip(), 100)}” is a condition, and what a deal gives changes hands "
            f"at once. A condition {_IN_WORDS}."
        )
    if len(fitting) != 1:
        raise Refused(_why_unclear(name.strip(), fitting, wares))
    ware, worth, (token, *_) = fitting[0]
    if worth > 1 and number >= ware.step:
        raise Refused(f"One {token} is {ware.amount(worth)}. Do you mean {ware.amount(number)}?")
    return ware.key, number * worth


def _why_unclear(name: str, fitting: list[Unit], wares: Wares) -> str:
    if fitting:
        labels = [u.ware.label if u.worth == 1 else u.spellings[0].title() for u in fitting]
        return f"“{name}” could mean several things. Try {listed(labels[:8], 'or')}."
    labels = [w.label for w in wares.values() if not w.forbidden and w.nature is not Nature.NAMED]
    return (
        f"“{name}” is nothing that I know in this game. Try {listed(labels[:8], 'or')}. "
        f"Anything else {_IN_WORDS}."
    )

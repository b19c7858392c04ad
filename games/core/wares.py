"""Things that change hands in a deal, in words and from words."""

import re
from collections.abc import Mapping, Sequence
from enum import Enum, auto
from typing import TypeAlias

from msgspec import Struct

from games.core.fuzzy import best_matches, words_in
from games.core.refusal import Refused
from games.core.words import listed

Bundle: TypeAlias = dict[str, int]
"""An amount for each ware's key."""

MOST = 100_000


class Nature(Enum):
    COUNTED = auto()
    """All alike, as coins are."""
    NAMED = auto()
    """One particular card."""
    ANY = auto()
    """A card of the giver's choice, among the named wares whose `kind` is this ware's key."""
    PLEDGE = auto()
    """A promise that the game can watch, and so a computer can make. It is never enforced."""


class Ware(Struct, frozen=True):
    key: str
    one: str
    """'a card', 'Ambush', '1 Talent'. No name holds a comma, nor any other number."""
    many: str
    """'cards', 'Ambush cards', 'Talents'."""
    nature: Nature = Nature.COUNTED
    kind: str = ""
    step: int = 1
    aliases: tuple[str, ...] = ()
    forbidden: str = ""
    """The rule against trading it, if there is one."""

    def amount(self, number: int) -> str:
        return self.one if number == 1 else f"{number} {self.many}"

    @property
    def label(self) -> str:
        name = self.many if self.nature is Nature.COUNTED else self.one
        return name[0].upper() + name[1:]


Wares: TypeAlias = Mapping[str, Ware]
"""By key. A number typed alone means the first."""


def told(bundle: Bundle, wares: Wares) -> str:
    return listed(wares[key].amount(number) for key, number in bundle.items())


_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_JOINERS = re.compile(r"\+|&|\band\b", re.IGNORECASE)
_AMOUNT = re.compile(r"[x×]? *([-−]?\d[\d.]*) *(?:[x×](?![a-z]))?", re.IGNORECASE)
_NOTHING: tuple[list[str], ...] = ([], ["nothing"], ["none"])


def read_bundle(text: str, wares: Wares) -> Bundle:
    """'100 coins, a card', '4 grain + wine ×2'."""
    bundle: Bundle = {}
    for part in re.split("[,;\n]", _THOUSANDS.sub("", text)):
        # A name may itself hold an "and".
        whole = wares_like(_AMOUNT.sub(" ", part), list(wares.values()))
        for item in [part] if whole else _JOINERS.split(part):
            if words_in(item) not in _NOTHING:
                number, name = split_amount(item)
                key = _ware_named(name, list(wares.values())).key
                bundle[key] = bundle.get(key, 0) + number
    return {key: number for key, number in bundle.items() if number}


def split_amount(item: str) -> tuple[int, str]:
    """The number at either end of an item, or 1, and the rest of it."""
    item = item.strip()
    found = _AMOUNT.match(item) or re.search(f"(?<![a-z])(?:{_AMOUNT.pattern})$", item, re.I)
    if not found:
        return 1, re.sub(r"^(an?|one)\s+", "", item, flags=re.IGNORECASE)
    if not found[1].isdecimal() or len(found[1]) > 6 or int(found[1]) > MOST:
        raise Refused(f"An amount is a whole number up to {MOST:,}, not “{found[1][:20]}”.")
    return int(found[1]), item[: found.start()] + item[found.end() :]


def wares_like(name: str, wares: Sequence[Ware], *, unfinished: bool = False) -> list[Ware]:
    return best_matches(name, wares, _spellings, unfinished=unfinished)


def _spellings(ware: Ware) -> list[str]:
    return [ware.key, ware.many, ware.one, split_amount(ware.one)[1], *ware.aliases]


def _ware_named(name: str, wares: Sequence[Ware]) -> Ware:
    fitting = wares_like(name, wares) if words_in(name) else [wares[0]]
    if len(fitting) == 1:
        return fitting[0]
    examples = fitting or [w for w in wares if not w.forbidden and w.nature is not Nature.NAMED]
    trouble = "could mean several things" if fitting else "is nothing that I know in this game"
    raise Refused(
        f"“{name.strip()}” {trouble}. Try {listed((w.label for w in examples[:8]), 'or')}."
    )

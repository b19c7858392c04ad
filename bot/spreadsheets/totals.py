"""Rows that add up other rows, and so are not part of the material."""

import re
from collections.abc import Sequence

from bot.spreadsheets.cells import folded, whole_number
from games.core.fuzzy import words_in
from games.core.materials import QUANTITY, Column, Material, Row

_TOTAL = "(?:grand|sub)?(?:totals?|sum)"


def says_total(name: str) -> bool:
    """Whether a name has a word for a total.

    “Army total” and “Total War” do; “Summoner” does not.
    """
    return any(re.fullmatch(_TOTAL, word) for word in words_in(name))


def says_only_total(name: str, material: Material) -> bool:
    """Whether a name can only mean a total. “Total” and “Total points” do; “Total War” may not."""
    what = "|".join(folded(column.name) + "s?" for column in material.columns)
    return bool(re.fullmatch(f"(?:{what})?{_TOTAL}(?:{what})?", folded(name)))


def is_sum(texts: Row, above: Sequence[Row], material: Material) -> bool:
    """Whether each number in a row is the sum of its column, and they are not all 0."""
    sums = {
        column.name: sum(_amount(row, column) for row in above)
        for column in material.columns
        if column.numbers and texts.get(column.name)
    }
    return any(sums.values()) and all(whole_number(texts[name]) == sums[name] for name in sums)


def _amount(row: Row, column: Column) -> int:
    times: int = 1 if column is QUANTITY else row.get(QUANTITY.name, 1)
    return times * int(row[column.name])

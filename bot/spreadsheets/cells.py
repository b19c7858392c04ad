"""One cell: its text as a spreadsheet saved it, and the value that it means."""

import re
import unicodedata
from collections.abc import Iterable
from decimal import Decimal
from typing import NamedTuple

from games.core.materials import Column
from games.core.refusal import Refused
from games.core.words import listed

_INVISIBLE = re.compile("[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_FORMULA_ERROR = re.compile(r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)")

_POINT_OR_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}\.\d{3}")
_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
"""A number with its thousands marked, such as “1,200”, “1 200” or “1.200,5”."""
_DECIMAL = re.compile(r"[+-]?\d+(?:[.,]\d+)?(?:[eE][+-]?\d{1,2})?")


class Cells(NamedTuple):
    row: int
    texts: list[str]


def tidy(cell: str) -> str:
    """What a person sees in the cell, on one line."""
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", cell)).split())


def cited(cell: str) -> str:
    shown = _CONTROL.sub("\N{REPLACEMENT CHARACTER}", cell)
    return f"“{shown[:40]}{'…' if shown[40:] else ''}”"


def some_cited(texts: Iterable[str]) -> str:
    filled = [cited(text) for text in texts if text]
    return listed([*filled[:4], f"{len(filled) - 4} more"] if filled[5:] else filled)


def rows_cited(rows: Iterable[Cells]) -> str:
    """Name some rows for a message: 'Row 2', or 'Row 2 (likewise 5 and 7)'."""
    first, *others = (cells.row for cells in rows)
    more = [*others[:8], f"{len(others) - 8} more"] if others[9:] else others
    return f"Row {first} (likewise {listed(more)})" if others else f"Row {first}"


def folded(text: str) -> str:
    """A heading or a choice without its letter case, spacing and punctuation, for comparing."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).casefold())


def wanted(column: Column) -> str:
    if numbers := column.numbers:
        steps = f", in steps of {numbers.step}" if numbers.step > 1 else ""
        return f"a whole number from {numbers[0]} to {numbers[-1]}{steps}"
    if column.choices:
        return listed(column.choices, "or")
    return f"text of up to {column.longest} characters"


def value_of(column: Column, cell: str) -> str | int:
    if not cell:
        if column.default is None:
            raise Refused(f"{column.name} is empty. Write {wanted(column)}, or delete the row.")
        return column.default
    found = f"{column.name} is {cited(cell)}"
    if _CONTROL.search(cell):
        raise Refused(f"{found}, which holds a control character. Type it again.")
    if _FORMULA_ERROR.fullmatch(cell):
        raise Refused(f"{found}. Write {wanted(column)}, or correct the formula.")
    if column.numbers and _POINT_OR_THOUSANDS.fullmatch(cell):
        raise Refused(
            f"{found}, where the point could mark thousands or decimals. "
            f"Write {wanted(column)}, without a point."
        )
    value = _meaning(column, cell)
    if value is None:
        raise Refused(f"{found}. Write {wanted(column)}.")
    return value


def _meaning(column: Column, cell: str) -> str | int | None:
    if column.numbers:
        number = whole_number(cell)
        return number if number is not None and number in column.numbers else None
    if column.choices:
        return next((choice for choice in column.choices if folded(choice) == folded(cell)), None)
    return cell if len(cell) <= column.longest else None


def whole_number(text: str) -> int | None:
    text = text.replace("−", "-")
    if grouped := _GROUPED.fullmatch(text):
        text = text.replace(grouped[1], "")
    if len(text) > 40 or not _DECIMAL.fullmatch(text):
        return None
    number = Decimal(text.replace(",", "."))
    return int(number) if number == int(number) else None

"""Writing CSV that a spreadsheet opens with its accents, and without running any of it."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO
from typing import TypeAlias

from games.core.materials import Material

Cell: TypeAlias = str | int

# Where the semicolon is the separator, Excel starts a cell at each one, even inside our quotes.
_FORMULA = re.compile(r'(?:^|(?<=;))(?=[\x00-\x20"]*[=+\-@\uff1d\uff0b\uff0d\uff20])')


def csv_file(rows: Iterable[Sequence[Cell]]) -> bytes:
    text = StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    # Without a byte-order mark, Excel assumes the computer's old code page.
    return text.getvalue().encode("utf-8-sig")


def template(material: Material) -> bytes:
    return csv_file([[column.name for column in material.columns], *material.template])


def _inert(cell: Cell) -> Cell:
    return _FORMULA.sub("'", " ".join(cell.split())) if isinstance(cell, str) else cell

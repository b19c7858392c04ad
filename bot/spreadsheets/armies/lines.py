"""What each line of a list builder's export is.

The builders share a few habits. A unit's points are in brackets after its name, its options follow
it with bullets, headings divide the list, and a total stands at the top or the bottom.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple

from bot.spreadsheets.armies import patterns


class Part(Enum):
    HEADING = auto()
    TOTAL = auto()
    SIGNATURE = auto()
    """It names the builder, as in “Created with BattleScribe”."""
    UNIT = auto()
    EXTRA = auto()
    """It has points and is no unit, such as a lore or an endless spell."""
    OPTION = auto()
    """It belongs to the line above. Its points, if it has any, may be within that line's."""
    COMMAND_POINTS = auto()
    """They may have been bought, or have come free with a battalion."""
    NOTE = auto()
    """It has no points, and is known not to be a unit."""
    UNKNOWN = auto()


class ListLine(NamedTuple):
    row: int
    part: Part
    name: str
    points: int = 0
    times: int = 1
    """The count beside the name, as in “10 x Pikes”."""


DEAREST_OPTION = 50
COMMAND_POINT = 50
"""What Warscroll Builder adds to its total for each extra command point."""

_LONGEST = 400
"""How many characters of a line are read. The middle of a longer one holds only options."""


def parts_of(texts: Mapping[int, str]) -> Iterator[ListLine]:
    """Classify a list's lines, which are given by their numbers."""
    lines = _with_costs_by_names(
        {row: _shortened(patterns.MARKDOWN_ESCAPE.sub("", text)) for row, text in texts.items()}
    )
    has_bare_prices = any((price := _price(text)) and not price["word"] for text in lines.values())
    among_extras = after_a_unit = signed = False
    for row, text in lines.items():
        line = _line(row, text, after_a_unit=after_a_unit, has_bare_prices=has_bare_prices)
        if line.part is Part.HEADING:
            among_extras = bool(patterns.HEADING_OF_EXTRAS.fullmatch(line.name))
        elif line.part is Part.UNIT and among_extras:
            line = line._replace(part=Part.EXTRA)
        elif line.part is Part.UNKNOWN and (among_extras or signed):
            line = line._replace(part=Part.NOTE)
        signed |= line.part is Part.SIGNATURE
        after_a_unit |= line.part is Part.UNIT and not patterns.BULLET.match(text)
        yield line


def _shortened(text: str) -> str:
    """A long title has its total at its end, and a long unit's line its points at its start."""
    half = _LONGEST // 2
    return f"{text[:half]}…{text[-half:]}" if len(text) > _LONGEST else text


def _with_costs_by_names(texts: dict[int, str]) -> dict[int, str]:
    """The third edition's first app gave “Points Cost” a line, some way under the unit's name."""
    if not any(map(patterns.POINTS_COST.fullmatch, texts.values())):
        return texts
    lines: dict[int, str] = {}
    name_row = 0
    for row, text in texts.items():
        if name_row and (cost := patterns.POINTS_COST.fullmatch(text)):
            lines[name_row] = f"{texts[name_row].removesuffix(' (General)')} ({cost['points']})"
        elif text == "Core Battalions":  # It lists their units under them.
            lines[row] = "Units"
        elif text != "Enhancements":
            lines[row] = text
            name_row = name_row if ": " in text else row
    return lines


def _line(row: int, text: str, *, after_a_unit: bool, has_bare_prices: bool) -> ListLine:
    if total := patterns.LABELLED_TOTAL.search(text) or patterns.TOTAL_OUT_OF_LIMIT.search(text):
        return ListLine(row, Part.TOTAL, text, _points(total))
    if patterns.SIGNATURE.match(text):
        return ListLine(row, Part.SIGNATURE, text)
    if patterns.FOOTNOTE.match(text):
        return ListLine(row, Part.NOTE, text)
    if bought := patterns.COMMAND_POINTS.fullmatch(text):
        return ListLine(
            row, Part.COMMAND_POINTS, "Extra Command Points", int(bought[1]) * COMMAND_POINT
        )
    bullet, price = patterns.BULLET.match(text), _price(text)
    name = text[bullet.end() if bullet else 0 : price.start() if price else None].strip("+#*_:-– ")
    points = _points(price) if price else 0
    is_known_heading = patterns.HEADING_OF_UNITS.fullmatch(
        name
    ) or patterns.HEADING_OF_EXTRAS.fullmatch(name)
    if (is_known_heading and not (price or bullet)) or patterns.MARKED_HEADING.match(text):
        return ListLine(row, Part.HEADING, name, points)
    if not price:
        if bullet or text.startswith("["):
            return ListLine(row, Part.OPTION, name)
        is_setting = ": " in text and not patterns.POINTS_AFTER_COLON.fullmatch(text)
        is_note = (
            is_setting or patterns.NAMED_AS_EXTRA.match(text) or not any(map(str.isalpha, text))
        )
        return ListLine(row, Part.NOTE if is_note else Part.UNKNOWN, text)
    times = patterns.COUNT.search(name)
    # Listbot puts bullets before a regiment's units too.
    may_be_unit = price["bracket"] == "(" and (times or points > DEAREST_OPTION)
    if text.startswith("[") or (bullet and after_a_unit and not may_be_unit):
        return ListLine(row, Part.OPTION, name.lstrip("["), points)
    # The app writes “(140)” after a unit, and “(20 Points)” after anything else.
    spelt_out = has_bare_prices and price["word"] == "Points"
    if spelt_out or patterns.NAMED_AS_EXTRA.match(name):
        all_points = sum(map(_points, patterns.PRICE.finditer(text))) if spelt_out else points
        return ListLine(row, Part.EXTRA, name.rpartition(" | ")[2], all_points)
    if times:
        return ListLine(
            row, Part.UNIT, patterns.COUNT.sub("", name), points, int(times[1] or times[2])
        )
    return ListLine(row, Part.UNIT, name, points)


def _price(text: str) -> re.Match[str] | None:
    """The first brackets that say that they hold points, or else the last with a number."""
    found = list(patterns.PRICE.finditer(text))
    return next((price for price in found if price["word"]), found[-1] if found else None)


def _points(match: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", match["points"]))

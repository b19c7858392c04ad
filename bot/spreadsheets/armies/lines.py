"""What each line of a list builder's export is.

The builders share a few habits. A unit's points are in brackets after its name, its options follow
it with bullets, headings divide the list, and a total stands at the top or the bottom.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple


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


BULLET = re.compile(r"(?:[-–—*.] |[•◦·▪‣] ?)+")
DEAREST_OPTION = 50
COMMAND_POINT = 50
"""What Warscroll Builder adds to its total for each extra command point."""

_NUMBER = r"(?P<points>\d{1,2}[,. ]\d{3}|\d{1,6})"
_PRICE = re.compile(
    # BattleScribe may put other costs in the same brackets, as in “[5 PL, 100pts, 1CP]”.
    rf"(?P<bracket>[(\[])(?:-?\d+ ?(?:PL|CP), ){{0,2}}\+?{_NUMBER}(?:\.0)? ?(?P<word>pts?|points?)?"
    r"(?:, -?\d+ ?(?:PL|CP)){0,2}[)\]]",
    re.IGNORECASE,
)
_TOTALS = (
    re.compile(rf"^\W*total(?: army)?(?: points)?\W+{_NUMBER}", re.IGNORECASE),
    re.compile(rf"(?<![\d,]){_NUMBER} ?/ ?[\d,]{{3,6}} ?(?:pts?|points)\W*$", re.IGNORECASE),
)
_SIGNATURE = re.compile(r"\W*(?:\w+: )?(?:created|generated|exported) (?:with|by) ", re.IGNORECASE)
_FOOTNOTE = re.compile(r"App(?: Version)? ?: |\d+ drops?$", re.IGNORECASE)
_COST = re.compile(rf"Points Cost: {_NUMBER} pts")
_ESCAPE = re.compile(r"\\(?=\W)")
"""The backslash that an editor of Markdown puts before a bullet or a bracket."""
_MAY_BE_POINTS = re.compile(r"(?!wounds|points limit|game type)[^:]+: \d{2,4} ?(?:pts)?", re.I)
_TIMES = re.compile(r"^(\d{1,3}) ?[x×] | [x×](\d{1,3})$")
_OF_UNITS = re.compile(
    r"leaders?|heroes|battleline|units|other|behemoths?|monsters|artillery|war machines|allies"
    r"|general.s regiment|regiment \d+|regiments?(?: of renown)?|auxiliar(?:y|ies)(?: units?)?",
    re.IGNORECASE,
)
_EXTRAS = (
    r"endless spell|invocation|malign sorcery|(?:faction )?terrain|scenery|manifestation"
    r"|(?:core |warscroll |super )?battalion|(?:additional )?enhancement|battle formation"
    r"|(?:spell |prayer |manifestation )?lore|(?:extra |purchased )?command point|cp"
    r"|allegiance|game option|configuration"
)
_OF_EXTRAS = re.compile(rf"(?:(?:{_EXTRAS})s?(?: ?[&/] ?| and |$))+", re.IGNORECASE)
_NAMED_AS_EXTRA = re.compile(rf"(?:{_EXTRAS})s?(?::| [-–] |$)|auxiliar\w+(?: units)?:", re.I)
_LONGEST = 400
"""Only options follow so many characters of a line, and they are not read."""


def parts_of(texts: Mapping[int, str]) -> Iterator[ListLine]:
    """Classify a list's lines, which are given by their numbers."""
    lines = _with_costs_by_names(
        {row: _shortened(_ESCAPE.sub("", text)) for row, text in texts.items()}
    )
    has_bare_prices = any((price := _price(text)) and not price["word"] for text in lines.values())
    among_extras = after_entry = signed = False
    for row, text in lines.items():
        line = _line(row, text, after_entry=after_entry, has_bare_prices=has_bare_prices)
        if line.part is Part.HEADING:
            among_extras = bool(_OF_EXTRAS.fullmatch(line.name))
        elif line.part is Part.UNIT and among_extras:
            line = line._replace(part=Part.EXTRA)
        elif line.part is Part.UNKNOWN and (among_extras or signed):
            line = line._replace(part=Part.NOTE)
        signed |= line.part is Part.SIGNATURE
        after_entry |= line.part is Part.UNIT and not BULLET.match(text)
        yield line


def _shortened(text: str) -> str:
    """A long title has its total at its end, and a long unit's line its points at its start."""
    half = _LONGEST // 2
    return f"{text[:half]}…{text[-half:]}" if len(text) > _LONGEST else text


def _with_costs_by_names(texts: dict[int, str]) -> dict[int, str]:
    """The third edition's first app gave “Points Cost” a line, some way under the unit's name."""
    if not any(map(_COST.fullmatch, texts.values())):
        return texts
    lines: dict[int, str] = {}
    named = 0
    for row, text in texts.items():
        if named and (cost := _COST.fullmatch(text)):
            lines[named] = f"{texts[named].removesuffix(' (General)')} ({cost['points']})"
        elif text == "Core Battalions":  # It lists their units under them.
            lines[row] = "Units"
        elif text != "Enhancements":
            lines[row] = text
            named = named if ": " in text else row
    return lines


def _line(row: int, text: str, *, after_entry: bool, has_bare_prices: bool) -> ListLine:
    if total := next(filter(None, (pattern.search(text) for pattern in _TOTALS)), None):
        return ListLine(row, Part.TOTAL, text, _points(total))
    if _SIGNATURE.match(text):
        return ListLine(row, Part.SIGNATURE, text)
    if _FOOTNOTE.match(text):
        return ListLine(row, Part.NOTE, text)
    if bought := re.fullmatch(r"Extra Command Points: (\d)", text):
        return ListLine(
            row, Part.COMMAND_POINTS, "Extra Command Points", int(bought[1]) * COMMAND_POINT
        )
    bullet, price = BULLET.match(text), _price(text)
    name = text[bullet.end() if bullet else 0 : price.start() if price else None].strip("+#*_:-– ")
    points = _points(price) if price else 0
    is_title = not (price or bullet) and (_OF_UNITS.fullmatch(name) or _OF_EXTRAS.fullmatch(name))
    if is_title or re.match(r"\+|#+ ", text):
        return ListLine(row, Part.HEADING, name, points)
    if not price:
        if bullet or text.startswith("["):
            return ListLine(row, Part.OPTION, name)
        is_setting = ": " in text and not _MAY_BE_POINTS.fullmatch(text)
        is_note = is_setting or _NAMED_AS_EXTRA.match(text) or not any(map(str.isalpha, text))
        return ListLine(row, Part.NOTE if is_note else Part.UNKNOWN, text)
    times = _TIMES.search(name)
    # Listbot puts bullets before a regiment's units too.
    may_be_unit = price["bracket"] == "(" and (times or points > DEAREST_OPTION)
    if text.startswith("[") or (bullet and after_entry and not may_be_unit):
        return ListLine(row, Part.OPTION, name.lstrip("["), points)
    # The app writes “(140)” after a unit, and “(20 Points)” after anything else.
    spelt_out = has_bare_prices and price["word"] == "Points"
    if spelt_out or _NAMED_AS_EXTRA.match(name):
        all_points = sum(map(_points, _PRICE.finditer(text))) if spelt_out else points
        return ListLine(row, Part.EXTRA, name.rpartition(" | ")[2], all_points)
    if times:
        return ListLine(row, Part.UNIT, _TIMES.sub("", name), points, int(times[1] or times[2]))
    return ListLine(row, Part.UNIT, name, points)


def _price(text: str) -> re.Match[str] | None:
    """The first brackets that say that they hold points, or else the last with a number."""
    found = list(_PRICE.finditer(text))
    return next((price for price in found if price["word"]), found[-1] if found else None)


def _points(match: re.Match[str]) -> int:
    return int(re.sub(r"\D", "", match["points"]))

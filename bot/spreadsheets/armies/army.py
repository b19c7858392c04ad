"""The army in a list builder's export, checked against the total that the export states."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from bot.spreadsheets.armies import patterns
from bot.spreadsheets.armies.lines import DEAREST_OPTION, ListLine, Part, parts_of
from bot.spreadsheets.cells import cited, some_cited
from games.core.refusal import Refused
from games.core.words import listed

MOST_LINES = 2000
SMALLEST_ARMY = 500
UNEXPLAINED = 40
"""A total may exceed its lines by this much, since some builders leave out what a lore costs."""

_NO_HEADINGS = "It has no headings, so check that no terrain or spell is among the units."


class Army(NamedTuple):
    units: list[ListLine]
    """Each line's `times` is how many units it stands for."""
    remarks: list[str]


class _Tally(NamedTuple):
    """One way to add up a list."""

    units: list[ListLine]
    extras: list[ListLine]
    options: list[ListLine]
    """Those whose points are within a unit's, and so are not added."""

    @property
    def points(self) -> int:
        return _sum(self.units + self.extras)


def exported_army(texts: Mapping[int, str]) -> Army | None:
    """Read lines, given by their numbers, as an export. None if they are a club's plain list."""
    if len(texts) > MOST_LINES:
        raise Refused(f"This list has over {MOST_LINES:,} lines, the most that I read.")
    lines = _with_preamble(_with_title(list(parts_of(texts)), texts))
    if not _is_export(lines, texts):
        return None
    units, extras = _those(lines, Part.UNIT), _those(lines, Part.EXTRA)
    options = [line for line in _those(lines, Part.OPTION) if line.points]
    if signatures := _those(lines, Part.SIGNATURE):
        _check_one_list(signatures[0], units)
    if not units:
        raise Refused("I find no unit in this list. Each needs its points, as in “Pikes (240)”.")
    _check_nothing_nested(lines)
    unpriced = [line for line in _those(lines, Part.UNKNOWN) if line.row > units[0].row]
    usual = _Tally([unit._replace(times=1) for unit in units], extras, options)
    doubts = [] if _those(lines, Part.HEADING) else [_NO_HEADINGS]
    if not (totals := _those(lines, Part.TOTAL)):
        _check_without_total(lines, texts, unpriced)
        unchecked = "The list states no total, so check that no unit is missing."
        return Army(usual.units, [unchecked, *doubts, *_remarks(units, usual, [])])

    total = totals[-1]
    tallies = [
        usual,
        _Tally(usual.units, extras + options, []),  # Options cost extra.
        _Tally(usual.units, extras + _those(lines, Part.COMMAND_POINTS), options),
        _Tally(units, extras, options),  # “2 x Pikes” is two units.
    ]
    tally = next((each for each in tallies if each.points == total.points), usual)
    checked = _checked(total, tally.points)
    return Army(tally.units, [checked, *doubts, *_remarks(units, tally, unpriced)])


def plain_list_doubts(texts: Mapping[int, str], points: Sequence[int]) -> list[str]:
    """Refuse or remark on a plain list, with rows of these points, that was cut from an export."""
    first, *rest = points
    if first >= SMALLEST_ARMY and len(rest) > 1 and 0.9 * first <= sum(rest) <= first:
        raise Refused(
            f"The first line with points has {first}, and the others add up to {sum(rest)}, so it "
            "could be the list’s title. Delete it if it is, and move it down if it is a unit."
        )
    lines = list(parts_of(texts))
    if extras := _those(lines, Part.EXTRA):
        raise Refused(
            f"Line {extras[0].row}: {cited(texts[extras[0].row])} may not be a unit. Delete it, or "
            "bring the whole list with its total. If it is a unit, write it like the others."
        )
    doubts = [
        f"Line {total.row} gives a total of {total.points}, but the units add up to {sum(points)}."
        for total in _those(lines, Part.TOTAL)
        if "/" in total.name and total.points != sum(points)
    ]
    units = _those(lines, Part.UNIT)
    if any(u.points <= DEAREST_OPTION or texts[u.row].startswith("1 x ") for u in units):
        doubts.append(_NO_HEADINGS)
    return doubts


def _those(lines: Iterable[ListLine], *parts: Part) -> list[ListLine]:
    return [line for line in lines if line.part in parts]


def _sum(lines: Iterable[ListLine]) -> int:
    return sum(line.points * line.times for line in lines)


def _with_title(lines: list[ListLine], texts: Mapping[int, str]) -> list[ListLine]:
    """Take the first points for the total, if they are the highest and a heading comes later."""
    entries = _those(lines, Part.HEADING, Part.UNIT, Part.EXTRA)
    if not _those(entries[1:], Part.HEADING):
        return lines
    first, totals = entries[0], _those(lines, Part.TOTAL)
    is_highest = first.points >= max(line.points for line in entries + totals)
    if not (is_highest and patterns.PRICE_WITH_WORD.search(texts[first.row])):
        return lines
    title = first._replace(part=Part.NOTE if totals else Part.TOTAL)
    return [title if line is first else line for line in lines]


def _with_preamble(lines: list[ListLine]) -> list[ListLine]:
    """What is cheap, and stands above the first heading of units, is a formation or a lore."""
    headings, units = _those(lines, Part.HEADING), _those(lines, Part.UNIT)
    if not (headings and units) or units[-1].row < headings[0].row:
        return lines
    cheap = {u.row for u in units if u.row < headings[0].row and u.points <= DEAREST_OPTION}
    return [line._replace(part=Part.EXTRA) if line.row in cheap else line for line in lines]


def _is_export(lines: list[ListLine], texts: Mapping[int, str]) -> bool:
    """Whether it has a builder's habits. A title or a total alone may also be a club's list."""
    if _those(lines, Part.SIGNATURE) or any(line.points for line in _those(lines, Part.HEADING)):
        return True
    if not (units := _those(lines, Part.UNIT)):
        return False
    if any(line.row > units[0].row for line in _those(lines, Part.HEADING)):
        return True
    if any(patterns.UNBRACKETED_POINTS.search(line.name) for line in _those(lines, Part.UNKNOWN)):
        return False
    has_marks = any(patterns.PRICE_THEN_MORE.search(texts[unit.row]) for unit in units)
    # A total with no “/ limit” matters only if it has to settle what “2 x Pikes” means.
    has_counts = any(unit.times > 1 for unit in units)
    has_total = any(has_counts or "/" in line.name for line in _those(lines, Part.TOTAL))
    return has_marks or has_total or bool(_those(lines, Part.HEADING, Part.OPTION))


def _check_one_list(signature: ListLine, units: list[ListLine]) -> None:
    if units and units[0].row < signature.row < units[-1].row:
        raise Refused(
            f"Line {signature.row} ends a list, and more units follow it. Bring one list at a time."
        )


def _check_nothing_nested(lines: list[ListLine]) -> None:
    """An old BattleScribe battalion lists its units as options, and may include their points."""
    above = None
    for line in lines:
        if line.part in (Part.UNIT, Part.EXTRA, Part.HEADING, Part.TOTAL):
            above = line
        elif line.part is Part.OPTION and line.points and above and above.part is Part.EXTRA:
            raise Refused(
                f"Line {line.row}: {cited(line.name)} could be a unit, or a part of "
                f"{cited(above.name)}. List each unit under a heading such as “Units”."
            )


def _check_without_total(
    lines: list[ListLine], texts: Mapping[int, str], unpriced: list[ListLine]
) -> None:
    """Refuse what only a total could have settled."""
    if unpriced:
        raise Refused(
            f"Line {unpriced[0].row}: {cited(unpriced[0].name)} has no points in brackets, and the "
            "list states no total, so it may be cut off. Bring the whole list, or delete that line."
        )
    is_signed, is_divided = _those(lines, Part.SIGNATURE), _those(lines, Part.HEADING)
    for unit in _those(lines, Part.UNIT):
        as_apps_write = is_divided and f"{unit.times} x " in texts[unit.row]
        if unit.times > 1 and not (is_signed or as_apps_write):
            raise Refused(
                f"Line {unit.row}: {cited(texts[unit.row])} could be {unit.times} units, or one "
                f"of {unit.times} models. Add the army’s points in a last line, as in “Total: 990”."
            )


def _checked(total: ListLine, found: int) -> str:
    missing = total.points - found
    if not missing:
        return f"The whole list adds up to its total of {total.points} points."
    if 0 < missing <= UNEXPLAINED:
        return f"{missing} of the list’s {total.points} points are on no line, and are left out."
    cause = (
        "It may be cut off, or a line may lack its points. Copy the whole list again"
        if missing > 0
        else "It may hold two lists, or give the same points twice. Correct it"
    )
    raise Refused(
        f"Line {total.row} gives a total of {total.points} points, but the list adds up to "
        f"{found}. {cause}, or delete the total if the units are right."
    )


def _remarks(written: list[ListLine], tally: _Tally, unpriced: list[ListLine]) -> list[str]:
    remarks = []
    if priced := [line for line in tally.extras if line.points]:
        remarks.append(f"Not units, so left out: {_with_points(priced)}.")
    if tally.options:
        remarks.append(f"Taken to be within a unit’s points: {_with_points(tally.options)}.")
    if unpriced:
        names = some_cited(dict.fromkeys(line.name for line in unpriced))
        remarks.append(f"No points of their own, so not listed as units: {names}.")
    if written != tally.units:
        first = next(unit for unit in written if unit.times != 1)
        remarks.append(
            f"{cited(f'{first.times} x {first.name}')} is one unit: the x counts models."
        )
    return remarks


def _with_points(lines: Sequence[ListLine]) -> str:
    named = [f"{cited(line.name)} ({_sum([line])})" for line in lines[:8]]
    return listed([*named, f"{len(lines) - 8} more ({_sum(lines[8:])})"] if lines[8:] else named)

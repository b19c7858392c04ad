"""Armies as clubs list them, in a spreadsheet or typed."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence

from games.core.materials import OWNER, QUANTITY, BadRow, Column, Material, Row
from games.core.refusal import Refused
from games.core.seats import Seat
from games.triumph.tabletop.actions import Enlist, EnlistAll
from games.triumph.tabletop.data import LONGEST_NAME, MOST_UNITS, POINTS
from games.triumph.tabletop.moves.materials import plain_line

_NUMBER = r"(?P<points>\d{1,3}[,.]\d{3}|\d{1,9}) ?(?:pts?\.?|points)?"
_NAME = r"(?P<unit>.*?[^\s:=,;|–—-])"
_POINTS_ALONE = re.compile(_NUMBER, re.IGNORECASE)
_WITH_POINTS = (
    re.compile(rf"{_NAME}[ :=–—-]*[(\[] ?{_NUMBER} ?[)\]]", re.IGNORECASE),
    re.compile(rf"{_NAME}(?: [–—-])?[ :=]+{_NUMBER}", re.IGNORECASE),
)
_WITH_QUANTITY = (
    re.compile(r"(?P<qty>\d{1,3}) ?(?:x |× ?)(?P<unit>.+)", re.IGNORECASE),
    re.compile(r"(?P<unit>.+) (?:x|× ?)(?P<qty>\d{1,3})"),
)
_SPLIT_POINTS = re.compile(r" ([1-9]) (\d{3}) ?(?:pts?\.?|points)?$", re.IGNORECASE)
_TWO_UNITS = re.compile(
    r"[^\W\d] [(\[]?(?:[5-9]\d|\d{3})(?: ?pts| points)?[)\]]?[,;]? (?!pts|points).*[^\W\d].* \W?\d",
    re.IGNORECASE,
)
_LONGEST_LINE = 2 * LONGEST_NAME


def typed_roster(text: str, owner: Seat | None) -> Enlist:
    """'2x Spearmen 120, Archers (90)'. With semicolons between units, a name can hold a comma."""
    if thousands := re.search(r"(?<= )([1-9])[,.](\d{3})\b", text):
        raise Refused(
            f"“{thousands[0]}” could be one number or two. Write {thousands[1]}{thousands[2]} if "
            "it is one, and put a comma and a space between two."
        )
    units = []
    for item in filter(None, map(plain_line, text.split(";" if ";" in text else ","))):
        found = _spread({"unit": item})
        if not found.get("points", "").isdecimal():
            raise Refused(f"“{item[:40]}” needs a name and then its points, as in “Spearmen 120”.")
        if not (quantity := int(found.get("qty", 1))):
            raise Refused(f"“{item[:40]}” is no unit at all. Leave it out.")
        units += [(found["unit"], int(found["points"]))] * quantity
    return Enlist(tuple(units), owner)


def _spread(written: Mapping[str, str]) -> Mapping[str, str]:
    """A name gives the points and the quantity, unless their own cells say otherwise."""
    texts = dict(written)
    if not texts.get("points"):
        texts |= _parts(texts.get("unit", ""), _WITH_POINTS)
        _check_points(written.get("unit", "")[:_LONGEST_LINE])
    elif alone := _POINTS_ALONE.fullmatch(texts["points"]):
        texts |= alone.groupdict()
    counted = _parts(texts.get("unit", ""), _WITH_QUANTITY)
    if counted and not texts.get("qty"):
        _check_quantity(written["unit"], int(counted["qty"]))
    return texts | counted if texts.get("qty", "") in ("", counted.get("qty")) else texts


def _check_points(line: str) -> None:
    if split := _SPLIT_POINTS.search(line):
        name = line[: split.start()][:40]
        raise Refused(
            f"“{line[:40]}” could be {split[1]}{split[2]} points or {split[2]}. "
            f"Write “{name} {split[1]}{split[2]}” or “{name} {split[1]} ({split[2]})”."
        )
    if _TWO_UNITS.search(line):
        raise Refused(
            f"“{line[:40]}” could be one unit or several. In a list, give each unit a line. "
            "In a command, put commas between them, or use Paste a list."
        )


def _check_quantity(line: str, count: int) -> None:
    """List builders count models, as in “10 x Pikes (250)”. Two of its three signs raise doubt."""
    signs = [line.startswith(f"{count} x "), line.endswith((")", "]")), count >= 5]
    if count > 1 and sum(signs) > 1:
        raise Refused(
            f"“{line[:40]}” could be {count} units, or one of {count} models. Bring the app’s "
            f"whole list with its total, or leave out the number. For {count} units, write "
            f"“{count}x” and no brackets."
        )


def _parts(text: str, patterns: Sequence[re.Pattern[str]]) -> dict[str, str]:
    matches = (pattern.fullmatch(text) for pattern in patterns if len(text) <= _LONGEST_LINE)
    return next((match.groupdict() for match in matches if match), {})


def _roster(rows: Sequence[Row], owner: Seat | None = None) -> Enlist:
    sizes: Counter[str] = Counter()
    units = []
    for index, row in enumerate(rows):
        sizes[row["player"]] += row["qty"]
        if sizes[row["player"]] > MOST_UNITS:
            raise BadRow(index, f"this takes the army over {MOST_UNITS} units, which is the most.")
        units += [(plain_line(row["unit"]), row["points"])] * row["qty"]
    return Enlist(tuple(units), owner)


def _rosters(armies: Mapping[Seat, Sequence[Row]]) -> EnlistAll:
    return EnlistAll(tuple(_roster(rows, owner) for owner, rows in armies.items()))


ROSTER = Material(
    key="roster",
    title="Army roster",
    columns=(
        Column("unit", ("name", "unit name"), longest=LONGEST_NAME),
        Column("points", ("pts", "cost"), numbers=POINTS),
        QUANTITY,
        OWNER,
    ),
    most_rows=5 * MOST_UNITS,
    template=(("Warlord", 140, 1, ""), ("Spearmen", 120, 2, ""), ("Archers", 90, 1, "")),
    spread=_spread,
    is_army=True,
    is_asked_for=lambda view: not view.round,
    action=_roster,
    for_seats=_rosters,
)

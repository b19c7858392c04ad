"""Reading a unit's name, points and quantity from one line of a list, such as “2x Spearmen 120”."""

import re
from collections.abc import Mapping, Sequence

from games.core.refusal import Refused
from games.triumph.tabletop.data import LONGEST_NAME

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
"""Such as the end of “Giant 1 200”."""
_TWO_UNITS = re.compile(
    r"[^\W\d] [(\[]?(?:[5-9]\d|\d{3})(?: ?pts| points)?[)\]]?[,;]? (?!pts|points).*[^\W\d].* \W?\d",
    re.IGNORECASE,
)
"""What looks like points in the middle of a line, with another name and number after it."""
_LONGEST_LINE = 2 * LONGEST_NAME


def spread(written: Mapping[str, str]) -> Mapping[str, str]:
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
    """List builders count models, as in “10 x Pikes (250)”. A line like that is refused."""
    likenesses = [line.startswith(f"{count} x "), line.endswith((")", "]")), count >= 5]
    if count > 1 and sum(likenesses) >= 2:
        raise Refused(
            f"“{line[:40]}” could be {count} units, or one of {count} models. Bring the app’s "
            f"whole list with its total, or leave out the number. For {count} units, write "
            f"“{count}x” and no brackets."
        )


def _parts(text: str, patterns: Sequence[re.Pattern[str]]) -> dict[str, str]:
    matches = (pattern.fullmatch(text) for pattern in patterns if len(text) <= _LONGEST_LINE)
    return next((match.groupdict() for match in matches if match), {})

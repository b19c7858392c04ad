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
from games.triumph.tabletop.moves.unit_lines import spread


def typed_roster(text: str, owner: Seat | None) -> Enlist:
    """'2x Spearmen 120, Archers (90)'. With semicolons between units, a name can hold a comma."""
    if thousands := re.search(r"(?<= )([1-9])[,.](\d{3})\b", text):
        raise Refused(
            f"“{thousands[0]}” could be one number or two. Write {thousands[1]}{thousands[2]} if "
            "it is one, and put a comma and a space between two."
        )
    units = []
    for item in filter(None, map(plain_line, text.split(";" if ";" in text else ","))):
        found = spread({"unit": item})
        if not found.get("points", "").isdecimal():
            raise Refused(f"“{item[:40]}” needs a name and then its points, as in “Spearmen 120”.")
        if not (quantity := int(found.get("qty", 1))):
            raise Refused(f"“{item[:40]}” is no unit at all. Leave it out.")
        units += [(found["unit"], int(found["points"]))] * quantity
    return Enlist(tuple(units), owner)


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
    spread=spread,
    is_army=True,
    is_asked_for=lambda view: not view.round,
    action=_roster,
    for_seats=_rosters,
)

"""Paying from a faction's stores and into them, and changing its public tallies."""

from collections.abc import Mapping

from games.core.refusal import refuse_if
from games.herald.printed.data import ARETE, DOOM, INCOME, UNITS
from games.herald.printed.state import Faction
from games.herald.printed.words import amounts

TALLIES = {ARETE: "arete", DOOM: "doom", INCOME: "income", UNITS: "units"}


def shortfall(stores: Mapping[str, int], cost: Mapping[str, int]) -> dict[str, int]:
    return {key: n - stores.get(key, 0) for key, n in cost.items() if n > stores.get(key, 0)}


def why_short(stores: Mapping[str, int], cost: Mapping[str, int]) -> str | None:
    short = shortfall(stores, cost)
    return f"You are short of {amounts(short)}." if short else None


def pay(faction: Faction, cost: Mapping[str, int]) -> None:
    refuse_if(why_short(faction.stores, cost))
    for key, number in cost.items():
        faction.stores[key] -= number


def count(faction: Faction, key: str) -> int:
    """Of a store or a tally."""
    return int(getattr(faction, TALLIES[key])) if key in TALLIES else faction.stores[key]


def gain(faction: Faction, bundle: Mapping[str, int]) -> None:
    for key, number in bundle.items():
        if key in TALLIES:
            setattr(faction, TALLIES[key], count(faction, key) + number)
        else:
            faction.stores[key] += number

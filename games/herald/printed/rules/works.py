"""Colossi and Megaprojects, which stop being wares when they are placed."""

from collections.abc import Mapping

from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.herald.printed.data import WORKS
from games.herald.printed.events import Placed
from games.herald.printed.state import Economy


def why_not_place(stores: Mapping[str, int], work: str) -> str | None:
    return None if work in WORKS and stores[work] else f"You have no {work} to place."


def place(economy: Economy, seat: Seat, work: str) -> Placed:
    faction = economy.factions[seat]
    refuse_if(why_not_place(faction.stores, work))
    faction.stores[work] -= 1
    faction.placed.append(work)
    return Placed(seat, work)

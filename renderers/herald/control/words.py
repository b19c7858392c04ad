"""The pictures in words."""

from collections.abc import Sequence

from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.herald.control.moves.summaries import headline, treasury
from games.herald.control.state import Phase
from games.herald.control.view import View
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.rules.rounds import battle_due
from games.herald.printed.state import Faction
from games.herald.printed.words import amounts
from renderers.herald.printed import tracks


def board(view: View, readings: Sequence[tracks.Reading]) -> str:
    hunger = ", ".join(f"{each.good} {each.track.hunger} {each.mood}" for each in readings)
    ranking = "; ".join(f"{who(each.seat)} {each.arete}, {each.income}" for each in view.ranking)
    return (
        f"{headline(view)}. Stasis {view.stasis} of {BATTLE_AT}.\nHunger: {hunger}.\n"
        f"Arête and income: {ranking}.\n{notices(view)}"
    ).strip()


def notices(view: View) -> str:
    silent = [who(seat) for seat in view.seats if seat in view.waiting]
    facts = {
        "A Stasis battle is being fought.": view.battle,
        "A Stasis battle is next.": view.phase is Phase.DIPLOMACY and battle_due(view.stasis),
        "Slavery is outlawed.": view.outlawed,
        f"The dice wait for the {listed(silent)}.": silent,
    }
    return " ".join(fact for fact, holds in facts.items() if holds and view.waiting)


def overview(view: View, names: Sequence[str]) -> str:
    """Every faction's stores, for Control."""
    return "\n".join(
        f"{name}: {amounts({item: n for item, n in each.stores.items() if n})}."
        for name, each in zip(names, view.secrets.economy.factions, strict=False)
    )


def foot(view: View, names: Sequence[str]) -> str:
    if view.control:
        return overview(view, names)
    if view.private and view.seat is not None:
        return f"{units_and_doom(view.private)}. {harvest(view, view.seat)}"
    return ""


def sheet(view: View, seat: Seat, faction: Faction, name: str) -> str:
    done = f"Completed: {tallied(faction.completed)}. Placed: {tallied(faction.placed)}."
    rest = f"{units_and_doom(faction)}. {done} {harvest(view, seat)}".strip()
    return f"{name}\n{treasury(view, faction)}\n{rest}"


def harvest(view: View, seat: Seat) -> str:
    return f"Harvest: {amounts(view.harvests[seat])}." if seat in view.harvests else ""


def units_and_doom(faction: Faction) -> str:
    return f"{counted(faction.units, 'unit')} · {faction.doom} Doom"

"""The pictures in words."""

from collections.abc import Sequence

from games.core.events import Event
from games.core.seats import who
from games.core.words import counted, listed, signed, tallied
from games.herald.data import BATTLE_ARETE
from games.herald.moves.summaries import headline
from games.herald.printed.data import BATTLE_AT
from games.herald.printed.events import IncomesChanged, SlaveryOutlawed
from games.herald.printed.words import amounts
from games.herald.state import Chronicle
from games.herald.view import PublicFaction, View, Want
from renderers.herald.printed.tracks import Reading


def ranked(view: View) -> list[PublicFaction]:
    return sorted(view.factions, key=lambda each: (-each.arete, -each.income))


def round_summary(chronicle: Chronicle) -> str:
    goals = sum(each.goal is not None for each in chronicle.deliveries)
    parts = [f"{counted(goals, 'goal')} completed"]
    if chronicle.priced_out:
        parts.append(f"{len(chronicle.priced_out)} priced out")
    if chronicle.plays:
        parts.append(f"{counted(len(chronicle.plays), 'card')} played")
    return f"Round {chronicle.round}: {', '.join(parts)}."


def battles(view: View, chronicle: Chronicle) -> str:
    """Factions stand for their players, whose names might not leave room for one another."""
    if not chronicle.battles:
        return ""
    blamed = (
        listed(view.factions[seat].name for seat in battle.blamed) for battle in chronicle.battles
    )
    return (
        f"Stasis battle! Talents halved; up to −{BATTLE_ARETE} Arête for {', then '.join(blamed)}."
    )


def notices(view: View, *, by_seat: bool = False) -> str:
    """What everyone should know before sealing orders."""
    first = who(view.first) if by_seat else f"the {view.factions[view.first].name}"
    if not view.waiting:
        return ""
    facts = {
        "A Stasis battle opens this round.": view.battle_due,
        "Slavery is outlawed.": view.outlawed,
        "Slavery is put to the vote.": view.voting,
        f"Deliveries start with {first}.": True,
    }
    return " ".join(fact for fact, holds in facts.items() if holds)


def _hunger(readings: Sequence[Reading]) -> str:
    return f"Hunger: {', '.join(f'{each.good} {each.track.hunger}' for each in readings)}."


def board(view: View, readings: Sequence[Reading]) -> str:
    won = f" Victory to {listed(map(who, view.winners))}." if view.winners else ""
    lines = [
        f"{headline(view)}.{won} Stasis {view.stasis} of {BATTLE_AT}.",
        _hunger(readings),
        *(_faction(view, faction) for faction in ranked(view)),
        notices(view),
        *(f"{round_summary(last)} {battles(view, last)}".strip() for last in view.chronicles[-1:]),
    ]
    return "\n".join(filter(None, lines))


def _faction(view: View, faction: PublicFaction) -> str:
    ready = ", ready" if view.waiting and faction.ready else ""
    return (
        f"{who(faction.seat)} ({faction.name}{ready}): {signed(faction.arete)} Arête, "
        f"income {faction.income}; {', '.join(faction.homes + faction.new_homes)}."
    )


def hand(view: View, wants: Sequence[Want]) -> str:
    held = {name: count for name, count in view.mine.stores.items() if count}
    lines = [
        f"Stores: {amounts(held)}.",
        *(f"{want.goal.name} goal: {verdict(want)}." for want in wants),
        f"Cards: {tallied(card.name for card in view.mine.hand)}.",
        sealed(view),
    ]
    return "\n".join(filter(None, lines))


def verdict(want: Want) -> str:
    if want.dead:
        return "Outlawed"
    if want.met:
        return "Can deliver"
    lacking = [need for need in want.needs if need.missing]
    if not lacking:
        return "Too few works"
    return f"Lacks {amounts({lacking[0].good if len(lacking) == 1 else 'goods': want.missing})}"


def sealed(view: View) -> str:
    if not view.waiting:
        return ""
    return "No orders sealed yet." if view.mine.orders is None else f"Sealed: {view.mine.orders}"


def sheet(chronicle: Chronicle, readings: Sequence[Reading]) -> str:
    told = (event.tell() for event in _events(chronicle))
    return "\n".join([round_summary(chronicle), _hunger(readings), *told])


def _events(chronicle: Chronicle) -> list[Event]:
    """The most important first, since the text may be cut short."""
    outlawed = [SlaveryOutlawed()] if chronicle.outlawed else []
    return [
        chronicle.stasis,
        *chronicle.battles,
        *outlawed,
        *chronicle.deliveries,
        *chronicle.priced_out,
        *chronicle.plays,
        IncomesChanged(chronicle.incomes),
    ]

"""The pictures in words."""

from collections.abc import Sequence

from games.core.seats import who
from games.core.words import counted, listed, signed
from games.herald.data import BATTLE_ARETE
from games.herald.moves.summaries import headline
from games.herald.printed.data import BATTLE_AT
from games.herald.state import Chronicle
from games.herald.view import Standing, View
from renderers.herald.printed.tracks import Reading


def ranked(view: View) -> list[Standing]:
    return sorted(view.standings, key=lambda each: (-each.arete, -each.income))


def gist(chronicle: Chronicle) -> str:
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
        listed(view.standings[seat].faction for seat in battle.blamed)
        for battle in chronicle.battles
    )
    return f"Stasis battle! Talents halved; −{BATTLE_ARETE} Arête for {', then '.join(blamed)}."


def outlook(view: View) -> str:
    """What everyone should know before sealing orders."""
    if not view.waiting:
        return ""
    facts = {
        "A Stasis battle opens this round.": view.battle_due,
        "Slavery is outlawed.": view.outlawed,
        "Slavery is put to the vote.": view.voting,
        f"Deliveries start with the {view.standings[view.first].faction}.": True,
    }
    return " ".join(fact for fact, holds in facts.items() if holds)


def hunger(readings: Sequence[Reading]) -> str:
    return f"Hunger: {', '.join(f'{each.good} {each.track.hunger}' for each in readings)}."


def position(view: View, readings: Sequence[Reading]) -> str:
    won = f" Victory to {listed(map(who, view.winners))}." if view.winners else ""
    lines = [
        f"{headline(view)}.{won} Stasis {view.stasis} of {BATTLE_AT}.",
        hunger(readings),
        *(_standing(view, standing) for standing in ranked(view)),
        outlook(view),
        *(f"{gist(last)} {battles(view, last)}".strip() for last in view.chronicles[-1:]),
    ]
    return "\n".join(filter(None, lines))


def _standing(view: View, standing: Standing) -> str:
    ready = ", ready" if view.waiting and standing.ready else ""
    return (
        f"{who(standing.seat)} ({standing.faction}{ready}): {signed(standing.arete)} Arête, "
        f"income {standing.income}; {', '.join(standing.homes + standing.new_homes)}."
    )

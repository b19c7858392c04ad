"""A view in a few words: where the game stands, a seat's secrets, and the sheets to browse."""

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import listed, tallied
from games.triumph.data import ARMIES
from games.triumph.pieces import Stance
from games.triumph.rules.deals import truces_by_turn
from games.triumph.view import View
from games.triumph.words import as_order, held_name


def goal(view: View) -> str:
    return (
        f"Have the most coins after {view.rounds} rounds. Kills pay, to whoever deals the last "
        "wound, and so does holding the brown hexes."
    )


def headline(view: View) -> str:
    if view.winners:
        return f"Over after round {view.round}"
    return f"Round {view.round} of {view.rounds}" if view.round else "Picking armies"


def hand(view: View) -> str:
    if view.seat is None:
        return ""
    lines = [f"Cards: {', '.join(map(held_name, view.hand)) or 'none'}"]
    if view.overflow:
        lines.append(f"🗑️ Lost from a full hand since last turn: {tallied(view.overflow)}")
    for (owes, number), rivals in truces_by_turn(view).items():
        me, others = who(view.seat), listed(map(who, rivals))
        givers, spared = (me, others) if owes else (others, me)
        lines.append(f"{givers} promised {spared} a truce for their turn in round {number}")
    if view.stance is not Stance.BOUNTY:
        lines.append(f"Standing order: {as_order(view.stance)}")
    return "\n".join(lines)


def sheets(view: View) -> list[Choice]:
    """The viewer's own army comes first."""
    if view.round:
        players = sorted(view.players, key=lambda player: player.seat != view.seat)
        armies = [
            Choice(f"army:{player.seat}", f"{who(player.seat)}’s army", ARMIES[player.army].name)
            for player in players
            if player.army
        ]
    else:
        armies = [
            Choice(f"ready:{key}", army.name, listed(army.units)) for key, army in ARMIES.items()
        ]
    return [*armies, Choice("cards", "Treachery cards", "All twelve kinds")]

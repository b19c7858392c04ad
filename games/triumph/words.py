"""Phrases that events, questions and the hand have in common."""

from games.core.seats import who
from games.triumph.pieces import Stance
from games.triumph.printed.pieces import Held

STANCES = {
    Stance.BOUNTY: "Go for the best bounty",
    Stance.WEAKEST: "Finish off the weakest",
    Stance.WARLORD: "Hunt the Warlord",
}


def held_as(held: Held) -> str:
    if held.armed:
        return f"armed against {'anyone' if held.against is None else who(held.against)}"
    return "kept" if held.kept else ""


def held_name(held: Held) -> str:
    return f"{held.card} ({held_as(held)})" if held_as(held) else held.card

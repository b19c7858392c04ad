"""Phrases that the lobby, the questions, the rulebook and the board have in common."""

from collections.abc import Mapping

from games.core.seats import Seat, who
from games.triumph.printed.pieces import Phase, Scenario
from games.triumph.tabletop.record import Moment

STAKES = {
    Scenario.BLOOD: "50 for each laurel",
    Scenario.ARTEFACT: '500 for the most models within 6"',
    Scenario.MIGHT: "100 for each territory",
    Scenario.TOWER: "500 for holding the Tower",
}

ALLOWS = {
    Phase.HERO: "Only {enemy} may unbind. No spell or ability may target a neutral unit.",
    Phase.MOVEMENT: (
        'A neutral unit within 3" as the phase begins counts as an enemy. Any other can be '
        'passed like a friend, but no move may end within 3" of it.'
    ),
    Phase.SHOOTING: "Only the units of {enemy} may be shot at.",
    Phase.CHARGE: "Only the units of {enemy} may be charged.",
    Phase.COMBAT: (
        "Only {active} and {enemy} fight. Neutral units take no part, and both sides may pile "
        "in away from them."
    ),
    Phase.BATTLESHOCK: "Nobody is the enemy, and every player’s units test.",
}


def when(moment: Moment, turns: Mapping[int, Seat], seats: int) -> str:
    """'Combat, Ajax’s turn in round 2'. Each player has one turn in a round."""
    if moment.turn not in turns:
        return "After the last turn"
    number = (moment.turn - 1) // seats + 1
    return f"{moment.phase.title}, {who(turns[moment.turn])}’s turn in round {number}"

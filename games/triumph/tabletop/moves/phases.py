"""The questions that step a turn on, and end the game."""

from games.core.ask import Ask, Choice, Narrowing
from games.core.seats import Seat, who
from games.core.words import tallied
from games.triumph.printed.data import PRIZES
from games.triumph.printed.pieces import Phase, Scenario
from games.triumph.tabletop import actions
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.data import OBJECTIVES
from games.triumph.tabletop.moves.choices import for_player, stamped
from games.triumph.tabletop.rules import phases
from games.triumph.tabletop.view import View


def next_phase(view: View, ask: Ask) -> Action:
    phase = phases.coming(view)
    assert phase
    contact = ' It must be a player within 3", if any is.' if phase is Phase.COMBAT else ""
    enemy = ask.one(
        "enemy",
        f"Who is the enemy in the {phase.title} phase?{contact}",
        view.seats,
        lambda seat: Choice(stamped(view, f"seat-{seat}"), who(seat)),
        lambda seat: phases.why_not_step(view, actions.NextPhase(seat)),
    )
    return actions.NextPhase(enemy)


def finish(view: View, ask: Ask) -> Action:
    holders: tuple[Seat, ...] = ()
    prizes = ""
    if view.scenario in PRIZES:
        name, prize = PRIZES[view.scenario]
        prompt = f"{name} pays {prize}. Who holds it? On a tie nobody does."
        if view.scenario is Scenario.MIGHT:
            prompt = f"Each territory pays {prize}. Tap a player once for each that they hold."
        anyone, most = Narrowing(lambda _chosen: view.seats), OBJECTIVES[view.scenario]
        holders = ask.some("holders", prompt, anyone, for_player, most=most)
        prizes = f"{name}: {tallied(map(who, holders)) if holders else 'nobody'}. "
    if view.active is None:
        ask.review(f"{prizes}Nothing can be corrected after the count.", "Count the Paychests")
    else:
        ask.confirm(f"{prizes}End the game now, in round {view.round}?", "End the game")
    return actions.Finish(holders)

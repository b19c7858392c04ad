"""The first question of every move."""

from games.core.ask import VERB, Ask, Choice
from games.core.refusal import Refused
from games.core.seats import REFEREE
from games.herald.control import control_moves, faction_moves, verbs
from games.herald.control.actions import Action
from games.herald.control.state import Phase
from games.herald.control.view import View

_PROMPTS = {
    Phase.SETUP: "Use /upload for your own commodities, then goals, then cards. Upkeep begins.",
    Phase.DIPLOMACY: "Factions trade, and buy cards and extra goals.",
    Phase.ACTION: "Deliveries are first come, first served, and cards are played live.",
    Phase.CLOSED: "The round is closed until Control’s upkeep.",
}


def compose(view: View, ask: Ask) -> Action:
    side = control_moves if view.seat == REFEREE else faction_moves
    reasons = {
        verb: verbs.why_not_now(view, verb) or side.why_idle(view, verb)
        for verb in (*verbs.FACTIONS, *verbs.CONTROLS)
    }
    if all(reasons.values()):
        raise Refused(f"Your faction has no move until Control acts. {reasons['propose']}")

    def describe(verb: str) -> Choice:
        return Choice(verb, verbs.EVERY[verb].label)

    verb = ask.one(VERB, _PROMPTS[view.phase], list(reasons), describe, reasons.__getitem__)
    action: Action = side.QUESTIONS[verb](view, ask)
    return action


def default(_view: View) -> Action:
    raise Refused("No clock runs at this table. Control can proceed without an answer.")

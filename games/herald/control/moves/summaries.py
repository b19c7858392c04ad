"""The headline, the hand as text, and the list of treasuries."""

from textwrap import shorten

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import counted, listed, tallied
from games.herald.control.state import Phase
from games.herald.control.view import View
from games.herald.printed.state import Faction
from games.herald.printed.words import amounts, numeral

_LINE = 230


def headline(view: View) -> str:
    if view.phase is Phase.SETUP:
        return str(view.phase)
    return f"Act {numeral(view.act)}, round {view.round}: {view.phase}"


def hand(view: View) -> str:
    """Nothing here changes with a rival's move, since a change messages the whole faction."""
    if view.control:
        return f"In your queue: {listed(_queued(view))}."
    return treasury(view, view.private) if view.private else ""


def _queued(view: View) -> list[str]:
    cards, plans, rolls = map(len, (view.secrets.successes, view.plans, view.contests))
    kinds = (
        (cards, f"{cards} to carry out"),
        (plans, counted(plans, "plan")),
        (rolls, counted(rolls, "roll")),
    )
    return [words for number, words in kinds if number]


def treasury(view: View, faction: Faction) -> str:
    held = (view.catalogue.goals[name] for name in faction.goals)
    goals = (f"{goal.name} ({goal.text})" if goal.text else goal.name for goal in held)
    lines = (
        f"Stores: {amounts({key: n for key, n in faction.stores.items() if n})}",
        f"Goals: {tallied(goals)}",
        f"Cards: {tallied(faction.hand)}",
    )
    return "\n".join(shorten(line, _LINE, placeholder=" …") for line in lines)


def sheets(view: View) -> list[Choice]:
    return [Choice(str(s), who(s)) for s in view.seats if view.control or s == view.seat]

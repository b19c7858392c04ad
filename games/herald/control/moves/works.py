"""The question that places a Colossus or a Megaproject."""

from games.core.ask import Ask
from games.herald.control.actions import Action, Place
from games.herald.control.moves import choices
from games.herald.control.view import View
from games.herald.printed.data import WORKS
from games.herald.printed.rules.works import why_not_place


def why_no_work(view: View) -> str | None:
    return None if any(view.mine.stores[work] for work in WORKS) else "You hold no work to place."


def place(view: View, ask: Ask) -> Action:
    prompt, stores = "Place which work on the map? It can no longer be traded.", view.mine.stores
    return Place(
        ask.one("work", prompt, WORKS, choices.name, lambda work: why_not_place(stores, work))
    )

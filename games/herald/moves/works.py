"""The questions that place a Colossus or a Megaproject."""

from games.core.ask import Ask, Choice
from games.herald.actions import Action, Place
from games.herald.data import COLOSSUS_ARETE
from games.herald.moves import choices
from games.herald.printed.data import COLOSSUS, WORKS
from games.herald.printed.rules.works import why_not_place
from games.herald.rules.works import why_not_home
from games.herald.view import View


def why_no_work(view: View) -> str | None:
    held = any(view.mine.stores[work] for work in WORKS)
    return None if held else "You hold no work. The Workshop builds them."


def place(view: View, ask: Ask) -> Action:
    def describe(work: str) -> Choice:
        gives = f"{COLOSSUS_ARETE} Arête" if work == COLOSSUS else "A new home commodity"
        return Choice(work.lower(), work, gives)

    prompt = "Place which work? It can then no longer be traded."
    work = ask.one("work", prompt, WORKS, describe, lambda w: why_not_place(view.mine.stores, w))
    if work == COLOSSUS:
        return Place(work)
    home = ask.one(
        "commodity",
        "Harvest what, from the next round?",
        list(view.tracks),
        choices.name,
        lambda good: why_not_home(view, good),
    )
    return Place(work, home)

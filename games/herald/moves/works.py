"""The questions that place a Colossus or a Megaproject."""

from games.core.ask import Ask, Choice
from games.herald.actions import Action, Place
from games.herald.moves import choices, previews
from games.herald.printed.data import COLOSSUS, WORKS
from games.herald.printed.rules.works import why_not_place
from games.herald.rules.works import why_not_home
from games.herald.view import View


def why_no_work(view: View) -> str | None:
    return None if _held(view) else "You hold no work. The Workshop builds them."


def _held(view: View) -> list[str]:
    return [work for work in WORKS if view.mine.stores[work]]


def label(view: View) -> str:
    held = _held(view)
    return f"Place {held[0]}" if len(held) == 1 else "Place"


def preview(view: View) -> str:
    held = _held(view)
    return previews.of_work(view, held[0]) if len(held) == 1 else ""


def place(view: View, ask: Ask) -> Action:
    def describe(work: str) -> Choice:
        return Choice(work.lower(), work, previews.of_work(view, work))

    prompt = "Place which work? It can then no longer be traded."
    work = ask.one(
        "work", prompt, WORKS, describe, lambda w: why_not_place(view.mine.stores, w), obvious=True
    )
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

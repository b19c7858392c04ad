"""The questions of scouting, discarding and rallying."""

from games.core.ask import Ask, allowed
from games.deu.actions import Action, Draw, Rally, Scout, Sight
from games.deu.data import Card
from games.deu.moves import choices
from games.deu.rules import drawing
from games.deu.view import View

_CARDS = tuple(Card)


def ask_scout(view: View, ask: Ask) -> Action:
    def why_not_unit(card: Card) -> str | None:
        return drawing.why_not_scout(view, card)

    prompt = "Discard which scout?"
    unit = ask.one("unit", prompt, _CARDS, choices.for_card, why_not_unit, obvious=True)
    at = ask.one(
        "at",
        f"Discard {unit} to look at what?",
        tuple(Sight),
        lambda sight: choices.for_sight(view, sight),
        lambda sight: drawing.why_not_sight(view, sight),
    )
    return Scout(unit, at)


def ask_discard(view: View, ask: Ask) -> Action:
    prompt = "Drop which cards? You then draw up to five."
    return Draw(
        choices.some_or_all(
            ask, "cards", prompt, view.me.hand, choices.for_discard, allowed, "Drop all"
        )
    )


def ask_rally(view: View, ask: Ask) -> Action:
    def why_not(card: Card) -> str | None:
        return drawing.why_not_rallied(view, card)

    return Rally(ask.one("card", "Bring back which casualty?", _CARDS, choices.by_name, why_not))

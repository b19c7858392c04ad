"""The questions about cards in the hand."""

from functools import partial

from games.core.ask import LONGEST_PREVIEW, Ask, Choice
from games.core.words import clipped, counted
from games.triumph.printed.rules.treachery import excess, least_wanted
from games.triumph.tabletop import actions
from games.triumph.tabletop.actions import Action
from games.triumph.tabletop.rules import cards
from games.triumph.tabletop.view import View


def _for_card(view: View, name: str) -> Choice:
    card = view.deck[name]
    cost = f"Costs {card.cost}. " if card.cost else ""
    return Choice(name, name, clipped(f"{cost}{card.when}: {card.effect}", LONGEST_PREVIEW))


def why_no_play(view: View) -> str | None:
    reasons = [cards.why_not_play(view, actions.Play(card)) for card in view.cards]
    if not reasons:
        return "You hold no card."
    return " ".join(dict.fromkeys(map(str, reasons))) if all(reasons) else None


def play(view: View, ask: Ask) -> Action:
    card = ask.one(
        "card",
        "Which card? It is shown to everyone.",
        [*view.deck],
        partial(_for_card, view),
        lambda card: cards.why_not_play(view, actions.Play(card)),
    )
    return actions.Play(card)


def why_no_discard(view: View) -> str | None:
    return cards.why_not_discard(view, actions.Discard(least_wanted(view.hand)))


def discard(view: View, ask: Ask) -> Action:
    count, describe = excess(view.hand), partial(_for_card, view)
    prompt = f"Discard {counted(count, 'card')}."
    return actions.Discard(ask.some("cards", prompt, view.cards, describe, least=count, most=count))

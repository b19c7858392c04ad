"""The questions of a turn's orders: attackers, then flankers, then Artillery."""

from games.core.ask import Ask, Choice
from games.deu import words
from games.deu.actions import Action, Orders
from games.deu.data import Card, without
from games.deu.moves import choices, previews
from games.deu.rules import orders
from games.deu.view import View


def ask_attack(view: View, ask: Ask, *, passing: bool = False) -> Action:
    prompt = "Attack with which units? Those that you keep can block next turn."
    attackers = choices.some_or_all(
        ask,
        "units",
        prompt,
        view.me.hand,
        choices.for_attacker,
        orders.why_not_attacker,
        runs_on=True,
    )
    return ask_support(view, ask, attackers, passing=passing)


def ask_support(
    view: View, ask: Ask, attackers: tuple[Card, ...] = (), *, passing: bool = False
) -> Action:
    """Ask for flankers and Artillery among the cards that do not attack."""

    def describe(card: Card | None) -> Choice:
        if card is None:
            return Choice("none", "Hold fire", aliases=("none", "no"), opens=True)
        return Choice(choices.slug(card), f"Fire {card}", aliases=("yes",))

    rest = without(view.me.hand, attackers)
    prompt = "Flank with which units? Each is discarded, and helps encircle the enemy."
    flankers = ask.some(
        "flank", prompt, rest, choices.for_flanker, orders.why_not_flanker, runs_on=True
    )
    prompt = "Fire Artillery, for one enemy casualty?"
    options = [*dict.fromkeys(view.me.hand), None]
    fired = ask.one("artillery", prompt, options, describe, orders.why_not_artillery, obvious=True)
    made = Orders(attackers, flankers, fired, passing)
    question = "Seal these orders?" if attackers else "Seal orders with no attack?"
    # A panel offers this button beside the units that are left, where the prompt is not shown.
    total = words.casualties(previews.casualties_by(view, made))
    label = f"Seal: {total} if unblocked" if attackers else "Seal orders"
    ask.review(lambda: previews.of_orders(view, made) + question, label)
    return made

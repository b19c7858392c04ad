"""The questions of a deployment: which card, and where. Only a legal answer gets a preview."""

from games.core.ask import Ask, Choice
from games.iliad.actions import Action, Deploy
from games.iliad.data import Card
from games.iliad.moves import choices, previews
from games.iliad.pieces import Host
from games.iliad.rules.deploying import hosts, places, why_not_card, why_not_onto
from games.iliad.rules.horses import emptied
from games.iliad.view import View

_CARDS = tuple(Card)


def ask_deploy(view: View, ask: Ask) -> Action:
    army = view.me.army

    def describe_card(card: Card) -> Choice:
        if why_not_card(view, card):
            return choices.for_card(card, "")
        allowed = places(army, card)
        if len(allowed) == 1:
            return choices.for_card(card, previews.of_deploying(view, Deploy(card, allowed[0])))
        best = max(allowed, key=lambda onto: emptied(army.deploying(card, onto)).points)
        piece = previews.of_piece(Deploy(card, best))
        return choices.for_card(card, f"Best of {len(allowed)} places: {piece}")

    def describe_place(onto: Host | None) -> Choice:
        preview = "" if why_not_place(onto) else previews.of_deploying(view, Deploy(card, onto))
        return choices.for_place(card, onto, preview)

    def why_not_place(onto: Host | None) -> str | None:
        return why_not_onto(army, card, onto)

    card = ask.one(
        "card", "Which card?", _CARDS, describe_card, lambda c: why_not_card(view, c), terse=True
    )
    prompt = f"Where does your {card} card go?"
    onto = ask.one("to", prompt, hosts(army), describe_place, why_not_place, obvious=True)
    move = Deploy(card, onto)
    if len(places(army, card)) == 1:
        ask.review(lambda: f"{previews.of_deploying(view, move)}.", f"Deploy {card}")
    return move

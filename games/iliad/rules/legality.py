"""Whether an action is allowed. Judged from the mover's view, so a refusal keeps every secret."""

from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.data import Victory
from games.iliad.rules.attacking import why_not_attacker, why_not_target
from games.iliad.rules.deploying import why_not_card, why_not_onto
from games.iliad.view import View


def why_not(view: View, action: Action) -> str | None:
    match action:
        case Deploy(card, onto):
            return (
                why_not_fight(view)
                or why_not_card(view, card)
                or why_not_onto(view.me.army, card, onto)
            )
        case Attack(attacker, target):
            return (
                why_not_fight(view)
                or why_not_attacker(view, attacker)
                or why_not_target(view, attacker, target)
            )
        case Pass():
            return why_not_fight(view)
        case Take(card):
            return why_not_pick(view) or why_not_take(view, card)


def why_not_fight(view: View) -> str | None:
    return "The fighting is over. Take a Victory card." if view.pickers else None


def why_not_pick(view: View) -> str | None:
    return None if view.pickers else "Victory cards are taken only when the siege is decided."


def why_not_take(view: View, card: Victory) -> str | None:
    return None if card in view.on_offer else f"{card} is not on offer."

"""The questions of an attack: with what, and at what. Only a legal answer gets a preview."""

from games.core.ask import Ask, Choice
from games.iliad.actions import Action, Attack, Attacker, Target
from games.iliad.data import Card
from games.iliad.moves import choices, previews
from games.iliad.rules.attacking import (
    attackers,
    attacks,
    targets,
    why_idle,
    why_not_attacker,
    why_not_target,
)
from games.iliad.view import View

_ANY_CARD_ATTACKING = [*map(Attacker, Card), Attacker(Card.CHARIOT, from_hand=True)]


def ask_attack(view: View, ask: Ask) -> Action:
    def describe_attacker(attacker: Attacker) -> Choice:
        if why_not_this(attacker):
            return choices.for_attacker(attacker, "")
        allowed = list(attacks(view, attacker))
        preview = previews.of_attacking(view, max(allowed, key=lambda a: previews.damage(view, a)))
        return choices.for_attacker(attacker, previews.best_of(len(allowed), "targets", preview))

    def why_not_this(attacker: Attacker) -> str | None:
        return why_not_attacker(view, attacker) or why_idle(view, attacker)

    def describe_target(target: Target) -> Choice:
        move = Attack(attacker, target)
        preview = "" if why_not_that(target) else previews.of_attacking(view, move)
        return choices.for_target(target, preview)

    def why_not_that(target: Target) -> str | None:
        return why_not_target(view, attacker, target)

    options = list(dict.fromkeys(attackers(view) + _ANY_CARD_ATTACKING))
    prompt = "Attack with which card? It is discarded too."
    attacker = ask.one("attacker", prompt, options, describe_attacker, why_not_this)
    target = ask.one("target", "Attack what?", list(targets(view)), describe_target, why_not_that)
    return Attack(attacker, target)

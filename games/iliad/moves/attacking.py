"""The questions of an attack: with what, and at what. Only a legal answer gets a preview."""

from games.core.ask import Ask, Choice
from games.iliad.actions import Action, Attack, Attacker, Target
from games.iliad.data import Card
from games.iliad.moves import choices, previews
from games.iliad.moves.forecasts import forecast
from games.iliad.rules.attacking import (
    attackers,
    attacks,
    damage,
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
        if len(allowed) == 1:
            return choices.for_attacker(attacker, previews.of_attacking(view, allowed[0]))
        best = max(allowed, key=lambda move: damage(view, move))
        harm = previews.of_harm(view, best, forecast(view, best))
        return choices.for_attacker(attacker, f"Best of {len(allowed)} targets: {harm}")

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

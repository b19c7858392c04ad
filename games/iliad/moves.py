"""The questions that make a move. Only a lawful answer gets a preview."""

from games.core.ask import VERB, Ask, Choice
from games.iliad import choices, previews
from games.iliad.actions import Action, Attack, Attacker, Deploy, Pass, Take, Target
from games.iliad.attacking import (
    attackers,
    attacks,
    targets,
    why_idle,
    why_no_attack,
    why_not_attacker,
    why_not_target,
)
from games.iliad.cards import VICTORY_DECK, Card, Victory
from games.iliad.deploying import hosts, places, why_no_deployment, why_not_card, why_not_onto
from games.iliad.horses import emptied
from games.iliad.pieces import Host
from games.iliad.siege import why_not_fight, why_not_pick, why_not_take
from games.iliad.view import View

_CARDS = tuple(Card)
_VICTORY_CARDS = sorted(VICTORY_DECK, reverse=True)
_ANY_CARD_ATTACKING = [*map(Attacker, Card), Attacker(Card.CHARIOT, from_hand=True)]
_VERBS = {
    "deploy": "Add a card from your hand to your army",
    "attack": "Spend a card to destroy one of a rival’s",
    "take": "Choose your Victory card",
}


def compose(view: View, ask: Ask) -> Action:
    def describe(verb: str) -> Choice:
        if verb in _VERBS:
            return Choice(verb, verb.title(), _VERBS[verb])
        return Choice(verb, "Pass", "" if why_not(verb) else previews.of_passing(view))

    def why_not(verb: str) -> str | None:
        match verb:
            case "deploy":
                return why_not_fight(view) or why_no_deployment(view)
            case "attack":
                return why_not_fight(view) or why_no_attack(view)
            case "pass":
                return why_not_fight(view)
            case _:
                return why_not_pick(view)

    verb = ask.one(VERB, "What will you do?", tuple(_MOVES), describe, why_not, obvious=True)
    return _MOVES[verb](view, ask)


def default(view: View) -> Action:
    return Take(view.on_offer[0]) if view.pickers else Pass()


def _deploy(view: View, ask: Ask) -> Action:
    army = view.me.army

    def describe_card(card: Card) -> Choice:
        if why_not_card(view, card):
            return choices.for_card(card, "")
        allowed = places(army, card)
        best = max(allowed, key=lambda onto: emptied(army.deploying(card, onto)).points)
        preview = previews.of_deploying(view, Deploy(card, best))
        return choices.for_card(card, _best_of(len(allowed), "places", preview))

    def describe_place(onto: Host | None) -> Choice:
        preview = "" if why_not_place(onto) else previews.of_deploying(view, Deploy(card, onto))
        return choices.for_place(card, onto, preview)

    def why_not_place(onto: Host | None) -> str | None:
        return why_not_onto(army, card, onto)

    card = ask.one("card", "Which card?", _CARDS, describe_card, lambda c: why_not_card(view, c))
    prompt = f"Where does your {card} card go?"
    onto = ask.one("to", prompt, hosts(army), describe_place, why_not_place, obvious=True)
    return Deploy(card, onto)


def _attack(view: View, ask: Ask) -> Action:
    def describe_attacker(attacker: Attacker) -> Choice:
        if why_not_this(attacker):
            return choices.for_attacker(attacker, "")
        allowed = list(attacks(view, attacker))
        preview = previews.of_attacking(view, max(allowed, key=lambda a: previews.damage(view, a)))
        return choices.for_attacker(attacker, _best_of(len(allowed), "targets", preview))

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


def _pass(view: View, ask: Ask) -> Action:
    rest = "" if view.oracle.gorgon else " You get no more turns in it, but can still be attacked."
    ask.confirm(f"Pass for this siege?{rest} {previews.of_passing(view)}.", "Yes, pass")
    return Pass()


def _take(view: View, ask: Ask) -> Action:
    def describe(card: Victory) -> Choice:
        return choices.for_victory(card, previews.of_taking(view, card))

    prompt = "Which Victory card?"
    return Take(ask.one("card", prompt, _VICTORY_CARDS, describe, lambda c: why_not_take(view, c)))


def _best_of(count: int, things: str, preview: str) -> str:
    return preview if count == 1 else f"Best of {count} {things}: {preview}"


_MOVES = {"deploy": _deploy, "attack": _attack, "pass": _pass, "take": _take}

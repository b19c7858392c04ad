"""The first question of every move: which kinds of move are open, and what each would do."""

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import counted
from games.deu import drawing, rules, words
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Orders,
    Rally,
    Reserves,
    Respond,
    Scout,
    Tactics,
)
from games.deu.cards import COMBAT_TACTICS, HAND_SIZE, UNITS, Card
from games.deu.state import Phase
from games.deu.view import View, why_not_held

VERBS: dict[str, tuple[type[Action], str, str]] = {
    "draw": (Draw, "Draw", ""),
    "discard": (Draw, "Discard", "Drop any cards first, then draw up to five"),
    "scout": (Scout, "Scout", "Discard a scout to see the enemy hand or a Draw pile"),
    "attack": (Orders, "Attack", "Once the enemy has blocked, you may play Tactics cards"),
    "attack-and-pass": (
        Orders,
        "Attack and pass",
        "The same attack with less waiting: you play no Tactics cards unless the enemy does",
    ),
    "hold": (Orders, "No attack", "You can still flank and fire Artillery"),
    "continue": (Respond, "Continue", "Open the orders"),
    "terrain": (Respond, "Difficult Terrain", words.EFFECTS[Card.DIFFICULT_TERRAIN]),
    "rally": (Rally, "Rally", words.EFFECTS[Card.RALLY]),
    "reserves": (Reserves, "Reserves", words.EFFECTS[Card.RESERVES]),
    "block": (Block, "Block", ""),
    "tactics": (Tactics, "Play Tactics", "Any number of cards; the enemy may answer"),
    "pass": (Tactics, "Pass", ""),
    "casualties": (Lose, "Casualties", ""),
}
"""By subcommand: the action that it makes, its label and its preview."""


def prompt(view: View) -> str:
    if view.phase is Phase.RESPONSE:
        return f"{who(view.attacker)} has sent sealed orders. Anything before they are opened?"
    if view.phase is Phase.TACTICS:
        return f"Your go at Tactics. As it stands: {words.toll(view.field)}."
    return "What are your orders?" if view.phase is Phase.ORDERS else "What will you do?"


def describe(view: View, verb: str) -> Choice:
    _, label, preview = VERBS[verb]
    if verb == "draw":
        count = max(0, HAND_SIZE - view.me.hand_size)
        if not count:
            label = "Keep hand"
        preview = f"Keep your hand and draw {counted(count, 'card')}" if count else "On to orders"
    elif verb == "terrain" and view.me.surviving <= HAND_SIZE:
        preview = "You lose the game: without this card you cannot fill a hand"
    elif verb == "pass":
        preview = "The fights are settled" if view.goes else "The defender has a go"
    return Choice(verb, label, preview)


def why_not(view: View, verb: str) -> str | None:
    if reason := rules.why_not_now(view, VERBS[verb][0]):
        return reason
    hand = view.me.hand
    match verb:
        case "scout":
            return drawing.why_no_scouting(view)
        case "discard" if not hand:
            return "You have no cards to discard."
        case "attack" | "attack-and-pass" if not any(card in UNITS for card in hand):
            return "You have no unit to attack with."
        case "terrain":
            return why_not_held(view, [Card.DIFFICULT_TERRAIN])
        case "rally":
            return drawing.why_no_rally(view)
        case "reserves":
            return why_not_held(view, [Card.RESERVES])
        case "tactics" if not any(card in COMBAT_TACTICS for card in hand):
            return "You have no Tactics card that can be played in combat."
        case _:
            return None

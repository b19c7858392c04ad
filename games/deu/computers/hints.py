"""A move in the words of its buttons, and the reasons for it."""

from games.core.seats import who
from games.core.words import counted, listed, tallied
from games.deu import words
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
from games.deu.data import ENTRENCHING, HAND_SIZE, SHIELDING, UNITS, Card, without
from games.deu.moves import choices, previews
from games.deu.moves.verbs import VERBS
from games.deu.pieces import Battle
from games.deu.rules.fighting import open_plays
from games.deu.view import View


def explain(view: View, action: Action) -> str:
    verb, picks, reason = _told(view, action)
    label = VERBS.label(verb, view)
    return f"{label}: {picks}. {reason}." if picks else f"{label}. {reason}."


def _told(view: View, action: Action) -> tuple[str, str, str]:
    """The verb, what is picked after it, and the reason."""
    enemy = who(view.enemy.seat)
    match action:
        case Scout(unit, at):
            sight = choices.for_sight(view, at)
            reason = f"{sight.preview}, and draw a fresh card in the scout’s place"
            full = view.me.hand_size > HAND_SIZE
            return "scout", f"{unit}, then {sight.label}", sight.preview if full else reason
        case Draw(discards):
            return "discard" if discards else "draw", _named(discards), _draw(view, discards)
        case Rally(card):
            return "rally", card, f"It takes the Rally’s place in your hand: {words.of_card(card)}"
        case Reserves():
            return "reserves", "", f"{previews.of_reserves(view)}, and Reserves comes round again"
        case Orders():
            return _orders(view, action)
        case Respond(True):
            held = counted(view.enemy.hand_size, "card")
            return "terrain", "", f"{enemy} holds {held}, and none can then attack or flank"
        case Respond():
            if Card.DIFFICULT_TERRAIN in view.me.hand:
                left = counted(view.me.surviving, "card")
                return "continue", "", f"Difficult Terrain would cost you one of your {left}"
            return "continue", "", "Only Difficult Terrain stops an attack, and you hold none"
        case Block(blocks):
            picks = tallied(f"{block.blocker} vs {block.attacker}" for block in blocks)
            button = picks if blocks else "No blocks" if not _has_units(view) else "None"
            reason = _change(view.field, view.field.blocked(blocks))
            return "block", button, reason if blocks else f"{_why_no_block(view)}. {reason}"
        case Tactics(plays):
            picks = _named(tuple(words.of_play(view.field, play) for play in plays))
            reason = _change(view.field, view.field.playing(plays))
            passing = "pass", "", f"{_why_pass(view)}. {reason}"
            return ("tactics", picks, reason) if plays else passing
        case Lose(cards):
            return "casualties", _named(cards) or "None", _losses(view, cards)


def _draw(view: View, discards: tuple[Card, ...]) -> str:
    room = max(0, HAND_SIZE - len(without(view.me.hand, discards)))
    if not discards:
        keeping = "Each card that you hold is worth keeping" if view.me.hand else "You hold nothing"
        return f"{keeping}, and you draw {room}" if room else keeping
    idle = [card for card in dict.fromkeys(discards) if card in (*SHIELDING, *ENTRENCHING)]
    why = f"{listed(idle)} can help only blockers" if idle else "A new card may well do more"
    return f"{why}. You draw {room}, and what you drop is not lost"


def _orders(view: View, orders: Orders) -> tuple[str, str, str]:
    lead = view.enemy.encirclement + len(orders.flankers)
    spent = orders.attackers + orders.flankers
    kept = [card for card in without(view.me.hand, spent) if card in UNITS]
    picks = [
        _named(tuple(choices.for_attacker(card).label for card in orders.attackers)),
        f"flank with {tallied(orders.flankers)}" if orders.flankers else "",
        f"Fire {orders.artillery}" if orders.artillery else "",
    ]
    flanking = "encircles the enemy, so units hit harder" if lead > 0 else "pushes the marker back"
    reasons = [
        f"Flanking {flanking}" if orders.flankers else "",
        previews.of_orders(view, orders).removesuffix(". "),
        f"You keep {listed(dict.fromkeys(kept))} to block with" if kept else "",
    ]
    verb = "attack-and-pass" if orders.passing else "attack" if orders.attackers else "hold"
    reason = ". ".join(filter(None, reasons)) or "You hold no unit to attack with"
    return verb, "; ".join(filter(None, picks)), reason


def _why_no_block(view: View) -> str:
    return "Your units stay free to attack" if _has_units(view) else "You hold no unit"


def _why_pass(view: View) -> str:
    tolls = {previews.toll(view.field.playing([play])) for play in open_plays(view, ())}
    if tolls - {previews.toll(view.field)}:
        return "Your Tactics are better kept for later"
    return "No card of yours would change the losses"


def _change(before: Battle, after: Battle) -> str:
    was, now = previews.toll(before), previews.toll(after)
    instead = f", instead of {was}" if was != now else ""
    return f"The battle stands at {now}{instead}"


def _losses(view: View, cards: tuple[Card, ...]) -> str:
    if not cards:
        return f"Your Draw pile pays {words.casualties(view.owed)}, and you keep your hand"
    spared = counted(len(cards), "card")
    return f"That spares {spared} of your Draw pile, which may be of more use"


def _has_units(view: View) -> bool:
    return any(card in UNITS for card in view.me.hand)


def _named(picks: tuple[str, ...]) -> str:
    return tallied(picks) if picks else ""

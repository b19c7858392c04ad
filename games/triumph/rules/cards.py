"""Treachery cards: playing one in your own turn, and arming or keeping one in secret."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.actions import Play, Prepare
from games.triumph.data import (
    ASSASSIN,
    ASSASSIN_WOUNDS,
    BLOODLUST,
    CARDS,
    CUTPURSE,
    HORNS,
    SPY,
    Kind,
)
from games.triumph.events.cards import Prepared
from games.triumph.events.effects import BoonGained, Looked, WoundedByCard
from games.triumph.geometry import INCHES, Hex, inches
from games.triumph.pieces import Board
from games.triumph.printed.events import Spied
from games.triumph.printed.pieces import Held, Phase
from games.triumph.printed.rules.paychests import rob
from games.triumph.rules import charging, phases
from games.triumph.rules.armed_cards import play_card
from games.triumph.rules.wounds import roll_wounds, wound
from games.triumph.state import State
from games.triumph.view import View

_HEROES = (Kind.WARLORD, Kind.WIZARD)
_REACH = {HORNS: charging.RANGE, BLOODLUST: 2 * INCHES}
"""How far off a unit can be and still feel the card. A blow reaches a hex beyond a pile-in."""


def targets(view: View, card: str) -> list[Seat | Hex | None]:
    """What a card might be aimed at, lawfully or not."""
    if card == ASSASSIN:
        return [unit.hex for unit in view.board.others(view.me.seat)]
    return [*view.rivals] if card in (SPY, CUTPURSE) else [None]


def why_not_card(view: View, key: str) -> str | None:
    if key not in view.cards:
        return "You do not hold that card."
    card = CARDS[key]
    if card.phase is None:
        return f"{key} answers a rival: while it is armed, it plays itself."
    if card.cost > view.me.paychest:
        return f"{key} costs {card.cost}."
    if view.board.has_boon(view.me.seat, key):
        return f"{key} is at work already."
    return phases.why_over(view, card.phase)


def why_not_play(view: View, action: Play) -> str | None:
    card, target = action.card, action.target
    if reason := why_not_card(view, card):
        return reason
    if target not in targets(view, card):
        return f"{card} cannot be aimed at that."
    if isinstance(target, str):
        if view.board.units[target].kind not in _HEROES:
            return "An Assassin goes for a Warlord or a Wizard."
        return phases.why_not_victim(view, Phase.HERO, target)
    if target is None:
        return None
    if card == CUTPURSE and view.players[target].paychest <= view.me.paychest:
        return "A Cutpurse robs only a richer player."
    return phases.why_neutral(view, Phase.HERO, target)


def play(state: State, action: Play, chance: Chance) -> Iterator[Event]:
    seat, card, target = state.active, action.card, action.target
    phase = CARDS[card].phase
    assert phase
    if target is None:
        yield from phases.reach(state, phase, chance)
    else:
        enemy = state.board.units[target].seat if isinstance(target, str) else target
        yield from (phases.enter if card == SPY else phases.attack)(state, phase, enemy, chance)
    copies = [held for held in state.printed.players[seat].hand if held.card == card]
    if not (yield from play_card(state, seat, min(copies, key=lambda held: held.kept))):
        return
    if target is None:
        state.board.boons += ((seat, card),)
        yield BoonGained(seat, card, _threatened(state.board, seat, card))
    elif isinstance(target, str):
        hero = state.board.units[target]
        wounds = roll_wounds(ASSASSIN_WOUNDS, hero, chance)
        yield WoundedByCard(card, hero, wounds)
        yield from wound(state, hero, wounds, seat)
    elif card == SPY:
        yield Looked(seat, target)
        yield Spied(seat, target, tuple(sorted(state.printed.players[target].cards)))
    else:
        yield rob(state.printed, seat, target)


def _threatened(board: Board, seat: Seat, card: str) -> tuple[Seat, ...]:
    near = {
        other.seat
        for unit in board.army(seat)
        for other in board.others(seat)
        if inches(unit.hex, other.hex) <= _REACH.get(card, 0)
    }
    return tuple(sorted(near))


def preparations(view: View, old: Held) -> list[Held]:
    """What a card can be changed to. Only one that answers can be armed, which also keeps it."""
    card = old.card
    armed = [Held(card, armed=True, against=seat, kept=True) for seat in (None, *view.rivals)]
    return [*armed, Held(card)] if old.armed else [*armed, Held(card, kept=True), Held(card)]


def why_not_prepare(view: View, action: Prepare) -> str | None:
    old, new = action.old, action.new
    if old not in view.hand:
        return "You do not hold that card."
    if new.armed and not CARDS[old.card].answers:
        return f"{old.card} is played in your own turn, not armed."
    if new == old or new not in preparations(view, old):
        return "That would change nothing." if new == old else "A card cannot be held that way."
    return None


def prepare(state: State, seat: Seat, action: Prepare) -> Prepared:
    hand = state.printed.players[seat].hand
    hand[hand.index(action.old)] = action.new
    return Prepared(seat, action.new)

"""A computer player that follows rules of thumb and looks one reply ahead."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from games.core.chance import Chance
from games.phalanx.actions import Accept, Action, Discard, Draw, Manoeuvre, Obstruct
from games.phalanx.computers.threats import reaching, risk, rivals_odds
from games.phalanx.data import CITY_STATES, OBSTACLE, Card, Square
from games.phalanx.geometry import distance
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after, captured, has_won, manoeuvres
from games.phalanx.view import View

T = TypeVar("T")

# What things are worth, in steps towards the enemy's city-state.
GAME = 200
UNIT = 10
THREAT = 15
"""A unit from whose square a card in hand would win next turn."""
FRESH_CARD = 1.5
"""Being rid of an Obstacle card."""


def easy(view: View, chance: Chance) -> Action:
    if view.drawing:
        return Draw(_best([None, *view.face_up], lambda card: _draw_worth(view, card), chance))
    field, seat = view.field, view.me
    options = list(manoeuvres(field, seat, view.hand))
    for option in options:
        if has_won(after(field, seat, option), seat, view.beaten_at):
            return option
    if view.offer == rival(seat) and len(field.armies[seat]) < len(field.armies[rival(seat)]):
        return Accept()
    if not options:
        return Discard(view.hand[0])
    odds = rivals_odds(view)
    risks = {unit: risk(field, seat, unit, odds) for unit in field.armies[seat]}
    return _best(options, lambda option: _worth(view, option, odds, risks), chance)


def _best(options: Sequence[T], worth: Callable[[T], float], chance: Chance) -> T:
    return max(chance.shuffled(options), key=worth)


def _worth(
    view: View, option: Manoeuvre, odds: Mapping[Card, float], risks: Mapping[Square, float]
) -> float:
    """Capture, press on and threaten, without losing the units moved or the city-state."""
    seat, goal = view.me, CITY_STATES[rival(view.me)]
    then = after(view.field, seat, option)
    worth = UNIT * len(captured(view.field, then, seat)) + FRESH_CARD * isinstance(option, Obstruct)
    worth -= GAME * risk(then, seat, CITY_STATES[seat], odds)
    worth += THREAT * any(card in view.hand for card in reaching(then, seat, goal))
    stake = GAME if view.beaten_at and len(then.armies[seat]) == view.beaten_at + 1 else UNIT
    for unit in sorted(view.field.armies[seat] - then.armies[seat]):
        worth += distance(unit, goal) + stake * risks[unit]
    for unit in sorted(then.armies[seat] - view.field.armies[seat]):
        worth -= distance(unit, goal) + stake * risk(then, seat, unit, odds)
    return worth


def _draw_worth(view: View, card: Card | None) -> float:
    """Take a card that wins or captures as things stand. Otherwise keep the hand secret."""
    if card is None:
        return 0
    if card == OBSTACLE or card in view.hand:
        return -1
    field, seat = view.field, view.me
    if card in reaching(field, seat, CITY_STATES[rival(seat)]):
        return GAME
    strikes = any(card in reaching(field, seat, unit) for unit in field.armies[rival(seat)])
    return UNIT if strikes else -1

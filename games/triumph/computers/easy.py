"""A computer player that goes through the phases by rules of thumb."""

from collections.abc import Callable, Iterator
from functools import partial

from games.core.chance import Chance
from games.core.seats import Seat
from games.triumph.actions import (
    Action,
    EndTurn,
    Muster,
    Play,
    Prepare,
)
from games.triumph.data import ARMIES, ASSASSIN, BLOODLUST, CARDS, CUTPURSE, HORNS, MARCH
from games.triumph.geometry import CENTRE, Hex
from games.triumph.moves import advancing, aiming
from games.triumph.moves.verbs import default
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Held, Phase, Scenario
from games.triumph.printed.rules.treachery import excess
from games.triumph.rules import army_orders, combat, odds, phases, spells
from games.triumph.rules.flow import why_not
from games.triumph.rules.phases import combat_enemies
from games.triumph.rules.truces import has_betrayed, has_promised
from games.triumph.view import View

_BREACH_COST = 70
"""The expected bounty for which it breaks a truce."""

_NEAR = 15


def easy(view: View, chance: Chance) -> Action:
    if view.me.army is None:
        return Muster(chance.choice([*ARMIES]))
    if excess(view.hand):
        return default(view)
    return next(action for action in _candidates(view) if not why_not(view, action))


def keeps_truce(view: View, rival: Seat) -> bool:
    """A promise to someone who has broken theirs is not kept."""
    return has_promised(view, rival) and not has_betrayed(view, rival, view.me.seat)


def likely_bounty(board: Board, attackers: list[Unit], victim: Seat) -> float:
    """Roughly the bounty that some units could take from an army after a move."""
    foes = board.army(victim)
    total = 0.0
    for unit in attackers if foes else ():
        away = advancing.gap(board, unit.hex, victim) - unit.profile.move
        weapon = unit.profile.missile or unit.profile.melee
        arrives = away <= weapon.range if unit.profile.missile else odds.two_dice(away)
        blows = [odds.of_attack(board, unit, weapon, foe).worth(foe) for foe in foes]
        total += arrives * sum(blows) / len(blows)
    return total


def cards_to_arm(view: View) -> Iterator[Action]:
    for held in view.hand:
        if CARDS[held.card].answers and not held.armed:
            yield Prepare(held, Held(held.card, armed=True, kept=True))


def _candidates(view: View) -> Iterator[Action]:
    """In the order of the phases, best first. Some may be unlawful."""
    yield from cards_to_arm(view)
    if view.phase is Phase.HERO:
        yield from _hero(view)
    if not army_orders.why_no_advance(view):
        goal = _goal(view)
        marchers = army_orders.marchers(view.board, view.me.seat)
        if min(advancing.gap(view.board, unit.hex, goal) for unit in marchers) > 6:
            yield Play(MARCH)
        yield advancing.advance(view, goal)
    for enemy in _by_worth(view, _shots_worth):
        yield aiming.shoot_all(view, enemy)
    for enemy in _by_worth(view, _charges_worth):
        if (charges := aiming.charge_all(view, enemy)).charges:
            yield Play(HORNS)
            yield charges
    enemy = max(combat_enemies(view), key=lambda seat: _combat_worth(view, seat))
    if _combat_worth(view, enemy):
        yield Play(BLOODLUST)
    yield EndTurn(enemy)


def _hero(view: View) -> Iterator[Action]:
    targets = [
        unit for unit in phases.victims(view, Phase.HERO) if not keeps_truce(view, unit.seat)
    ]
    targets.sort(key=lambda unit: unit.strength / unit.profile.points)
    yield from (Play(ASSASSIN, unit.hex) for unit in targets if unit.strength <= 4)
    richest = sorted(view.rivals, key=lambda seat: -view.players[seat].paychest)
    yield from (Play(CUTPURSE, seat) for seat in richest if not keeps_truce(view, seat))
    if not spells.why_no_spell(view):
        yield from filter(None, (aiming.bolt(view, unit.seat) for unit in targets))
        yield from filter(None, [aiming.ward(view)])


def _goal(view: View) -> Seat | Hex:
    """Ground when it is about to pay, and otherwise the nearby rival who would pay most."""
    board, seat = view.board, view.me.seat
    away = partial(advancing.army_gap, view)
    if board.scenario is not Scenario.BLOOD and view.round >= view.rounds - 1:
        return min((objective.centre for objective in board.terrain.objectives), key=away)
    near = [
        r for r in view.rivals if board.army(r) and not keeps_truce(view, r) and away(r) <= _NEAR
    ]
    return max(near, key=partial(likely_bounty, board, board.army(seat))) if near else CENTRE


def _by_worth(view: View, worth: Callable[[View, Seat], float]) -> list[Seat]:
    gains = {r: worth(view, r) - _BREACH_COST * keeps_truce(view, r) for r in view.rivals}
    return sorted((rival for rival in gains if gains[rival] > 0), key=lambda rival: -gains[rival])


def _shots_worth(view: View, enemy: Seat) -> float:
    return aiming.worth(view.board, aiming.shoot_all(view, enemy))


def _charges_worth(view: View, enemy: Seat) -> float:
    return aiming.worth(view.board, aiming.charge_all(view, enemy))


def _combat_worth(view: View, enemy: Seat) -> float:
    blows = combat.blows(view.board, view.me.seat, enemy)
    return sum(combat.odds_of(view.board, unit, target).worth(target) for unit, target in blows)

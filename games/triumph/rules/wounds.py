"""Attack rolls, wounds, and what a destroyed unit pays."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.triumph.data import JACKAL, Kind, Weapon
from games.triumph.events.attacks import Attack, Throw
from games.triumph.pieces import Board, Unit
from games.triumph.printed.data import Token
from games.triumph.printed.rules.paychests import pay_bounty, pay_laurel, rob
from games.triumph.rules.armed_cards import trigger
from games.triumph.rules.odds import needs
from games.triumph.state import State


def roll_attack(
    board: Board, attacker: Unit, weapon: Weapon, target: Unit, chance: Chance
) -> Attack:
    """Roll to hit, to wound, and to save."""

    def throw(name: str, needed: int, count: int) -> Throw:
        return Throw(name, needed, tuple(sorted(chance.die() for _ in range(count))))

    need = needs(board, attacker, weapon, target)
    hits = throw("hit", need.hit, need.attacks)
    wounds = throw("wound", need.wound, hits.passed)
    saves = throw("save", need.save, wounds.passed)
    damage = min((wounds.passed - saves.passed) * weapon.damage, target.strength)
    return Attack(attacker, target, (hits, wounds, saves), damage)


def roll_wounds(possible: range, target: Unit, chance: Chance) -> int:
    """For a spell or a card, which allows no save."""
    return min(possible[chance.die(len(possible)) - 1], target.strength)


def wound(state: State, target: Unit, wounds: int, by: Seat) -> Iterator[Event]:
    """Wounds fall on one model until it is slain, then on the next."""
    if wounds >= target.strength:
        yield from _destroy(state, target, by)
    elif wounds:
        hurt = state.board.change(target, strength=target.strength - wounds, hurt_by=by)
        state.board.change(hurt, losses=target.losses + target.models - hurt.models)


def _destroy(state: State, unit: Unit, slayer: Seat) -> Iterator[Event]:
    del state.board.units[unit.hex]
    state.generals[unit.seat].fallen += (unit.kind,)
    destroyed = pay_bounty(state.printed, slayer, unit.title, unit.profile.points)
    yield destroyed
    for thief in (yield from trigger(state, JACKAL, slayer, most=destroyed.bounty // Token.BRASS)):
        yield rob(state.printed, thief, slayer)
    if unit.kind is Kind.WARLORD:
        yield from pay_laurel(state.printed, slayer, "slaying a Warlord", for_a_kill=True)

"""Which of a rival's units to attack, for a player who only says which rival."""

from games.core.seats import Seat
from games.triumph.actions import Cast, Charge, ChargeAll, Shoot, ShootAll
from games.triumph.moves.advancing import striking_range
from games.triumph.pieces import Board, Unit
from games.triumph.rules import charging, shooting, spells
from games.triumph.view import View


def bolt(view: View, rival: Seat) -> Cast | None:
    """At the unit with the fewest wounds left."""
    weakest_first = sorted(view.board.army(rival), key=lambda unit: (unit.strength, -_points(unit)))
    return _first_lawful(view, weakest_first)


def ward(view: View) -> Cast | None:
    """On the unit that is worth the most points."""
    return _first_lawful(view, sorted(view.board.army(view.me.seat), key=_points, reverse=True))


def shoot_all(view: View, rival: Seat) -> ShootAll:
    """Each shooter takes the best odds of a bounty. There may be no shot at all."""
    board, shots = view.board, []
    for unit in board.army(view.me.seat):
        worths = {
            target.hex: shooting.odds_of(board, unit, target).worth(target)
            for target in board.army(rival)
            if unit.profile.missile
            and not shooting.why_not_shoot(view, Shoot(unit.hex, target.hex))
        }
        if worths:
            shots.append(Shoot(unit.hex, max(worths, key=worths.__getitem__)))
    return ShootAll(rival, tuple(shots))


def charge_all(view: View, rival: Seat) -> ChargeAll:
    """Each fighter takes the best odds of a bounty, and the best of them goes first."""
    board, charges = view.board, {}
    for unit in board.army(view.me.seat):
        worths = {
            Charge(unit.hex, target.hex): charging.worth(board, unit, target)
            for target in board.army(rival)
            if not (
                striking_range(unit) or charging.why_not_charge(view, Charge(unit.hex, target.hex))
            )
        }
        if worths:
            best = max(worths, key=worths.__getitem__)
            charges[best] = worths[best]
    return ChargeAll(rival, tuple(sorted(charges, key=charges.__getitem__, reverse=True)))


def worth(board: Board, orders: ShootAll | ChargeAll) -> float:
    """The bounty to be expected from these orders, each by itself."""
    if isinstance(orders, ShootAll):
        shots = ((board.units[shot.unit], board.units[shot.target]) for shot in orders.shots)
        return sum(shooting.odds_of(board, unit, target).worth(target) for unit, target in shots)
    charges = ((board.units[each.unit], board.units[each.target]) for each in orders.charges)
    return sum(charging.worth(board, unit, target) for unit, target in charges)


def _first_lawful(view: View, targets: list[Unit]) -> Cast | None:
    casts = (Cast(target.hex) for target in targets)
    return next((cast for cast in casts if not spells.why_not_cast(view, cast)), None)


def _points(unit: Unit) -> int:
    return unit.profile.points

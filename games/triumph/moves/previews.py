"""What would come of a choice, in a line. Odds leave out armed cards, and the prompt says so."""

from collections.abc import Iterable, Sequence

from msgspec import structs

from games.core.seats import Seat, who
from games.core.words import counted, percent
from games.triumph.actions import Advance, Charge, ChargeAll, ShootAll
from games.triumph.data import ASSASSIN_WOUNDS, BOLT_WOUNDS, Kind
from games.triumph.geometry import CENTRE, DISTANCE, Hex, inches
from games.triumph.moves import advancing, aiming
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.paychests import bounty
from games.triumph.rules import charging, combat, odds, phases, shooting, spells
from games.triumph.view import View

PROVISO = " Armed cards may interfere."
"""For the end of a prompt. Even a rival with no cards may draw one as the phase begins."""
_WORTH_TELLING = 0.005
"""The least chance of a kill that is told."""


def breach(view: View, rival: Seat) -> str:
    running = any(truce.running and truce.spared == rival for truce in view.truces)
    return ". Breaks your truce" if running else ""


def of_spell(view: View, target: Unit) -> str:
    works = spells.chance_of(view, target)
    if target.seat == view.seat:
        return f"{_likely(works)} for +1 to saves until your next turn"
    return _unsaved(view, target, BOLT_WOUNDS, works) + breach(view, target.seat)


def of_assassin(view: View, target: Unit) -> str:
    return _unsaved(view, target, ASSASSIN_WOUNDS, 1) + breach(view, target.seat)


def of_shot(view: View, unit: Unit, target: Unit) -> str:
    shot = _harm(view, shooting.odds_of(view.board, unit, target), target)
    return _sentence([shot]) + breach(view, target.seat)


def of_blow(view: View, unit: Unit, target: Unit) -> str:
    return _sentence([_blow(view, unit, target)])


def of_charge(view: View, unit: Unit, target: Unit) -> str:
    arrives, blow = _likely(charging.chance_of(view.board, unit, target)), _blow(view, unit, target)
    return f"{arrives} to arrive. Striking first: {blow}{breach(view, target.seat)}"


def of_bolt(view: View, target: Unit) -> str:
    return f"At {target.kind}: {of_spell(view, target)}"


def of_shoot_all(view: View, volley: ShootAll) -> str:
    """No army has two units that shoot."""
    first = volley.shots[0]
    unit, target = view.board.units[first.unit], view.board.units[first.target]
    shot = _harm(view, shooting.odds_of(view.board, unit, target), target)
    return f"At {target.kind}: {shot}{breach(view, volley.enemy)}"


def of_charge_all(view: View, action: ChargeAll) -> str:
    arrivals = sorted(_arrivals(view.board, action.charges).values(), reverse=True)
    chances = ", ".join(map(_likely, arrivals))
    return f"To arrive: {chances}{breach(view, action.enemy)}"


def of_combat(view: View, enemy: Seat) -> str:
    board, seat = view.board, view.me.seat
    own, theirs = (
        len({unit for unit, _ in combat.blows(board, *sides)})
        for sides in ((seat, enemy), (enemy, seat))
    )
    if not (own or theirs):
        return "Nobody is left to strike"
    told = f"{counted(own, 'unit')} against {theirs}"
    if blow := combat.next_blow(board, seat, enemy):
        unit, target = blow
        if (kill := combat.odds_of(board, unit, target).kill) >= _WORTH_TELLING:
            told += f". First blow: {_kills(view, target, kill)}"
    return told


def name_of_goal(view: View, goal: Seat | Hex) -> str:
    return view.board.terrain.objective_at(goal).name if isinstance(goal, str) else who(goal)


def of_advance(view: View, action: Advance) -> str:
    """How things will stand if every unit arrives."""
    if not action.moves:
        return "Nobody moves"
    goal, board, seat = action.goal, view.board.copy(), view.me.seat
    for move in action.moves:
        board.change(board.units[move.unit], hex=move.to)
    if isinstance(goal, str):
        objective = board.terrain.objective_at(goal)
        if board.holder(objective) == seat:
            return "Then you hold it"
        if any(unit.hex in objective.hexes for unit in board.army(seat)):
            return "Too few to hold it"
    elif charges := aiming.charge_all(structs.replace(view, board=board), goal).charges:
        unit, target = board.units[charges[0].unit], board.units[charges[0].target]
        kill = charging.chance_of(board, unit, target) * combat.odds_of(board, unit, target).kill
        best = f", the best with {_kills(view, target, kill)}" if kill >= _WORTH_TELLING else ""
        return f"Then {len(charges)} can charge{best}"
    return f'Then {min(advancing.gap(board, u.hex, goal) for u in board.army(seat))}" away'


class Destinations:
    """How each hex looks as the end of one unit's move."""

    def __init__(self, view: View, unit: Unit) -> None:
        self._unit = unit
        self._board = view.board
        self._ground = view.board.terrain
        self._foes = phases.victims(view, Phase.CHARGE)
        self._retreats = bool(view.board.touching(unit.hex, unit.seat))

    def appeal(self, here: Hex) -> float:
        _, threat = self._threat(here)
        ground = bool(self._objective(here)) + self._ground.shelters(here) / 2
        return 3 * threat + ground - DISTANCE[here][CENTRE] / 4

    def preview(self, here: Hex, run: int) -> str:
        notes = [f"{_likely(odds.one_die(run))} to arrive"] if run else []
        if self._retreats:
            notes.append("a retreat")
        if self._ground.shelters(here):
            notes.append("+1 to saves")
        notes += [f"on {name}" for name in self._objective(here)]
        foe, threat = self._threat(here)
        if foe and threat and not run and not self._is_shut_out(here, foe):
            ranged = advancing.striking_range(self._unit)
            reach = "can shoot" if self._unit.profile.missile else "in spell range of"
            notes.append(f"{reach if ranged else _likely(threat) + ' to charge'} {foe.title}")
        return _sentence(notes or [f'{inches(here, CENTRE)}" from the centre'])

    def _objective(self, here: Hex) -> list[str]:
        return [each.name for each in self._ground.objectives if here in each.hexes][:1]

    def _threat(self, here: Hex) -> tuple[Unit | None, float]:
        """The nearest target, and the chance of getting at it this turn."""
        distance = DISTANCE[here]
        foe = min(self._foes, key=lambda foe: distance[foe.hex], default=None)
        if foe is None or self._retreats:
            return None, 0
        away, reach = inches(here, foe.hex), advancing.striking_range(self._unit)
        return foe, away <= reach if reach else odds.two_dice(away)

    def _is_shut_out(self, here: Hex, foe: Unit) -> bool:
        """A charge needs a free hex beside its target."""
        if advancing.striking_range(self._unit):
            return False
        moved = structs.replace(self._unit, hex=here)
        return bool(charging.why_cannot_reach(self._board, moved, foe))


def _arrivals(board: Board, charges: Sequence[Charge]) -> dict[Kind, float]:
    """Each charger's chance, given that those before it may take the last hex beside its target."""
    if not charges:
        return {}
    first, *later = charges
    unit, target = board.units[first.unit], board.units[first.target]
    if not charging.landings(board, target):
        return {unit.kind: 0} | _arrivals(board, later)
    arrives, landed = charging.chance_of(board, unit, target), board.copy()
    landed.change(unit, hex=charging.landing(board, unit, target))
    if_it_does, if_not = _arrivals(landed, later), _arrivals(board, later)
    return {unit.kind: arrives} | {
        kind: arrives * if_it_does[kind] + (1 - arrives) * if_not[kind] for kind in if_not
    }


def _blow(view: View, unit: Unit, target: Unit) -> str:
    return _harm(view, combat.odds_of(view.board, unit, target), target)


def _harm(view: View, chances: odds.Odds, target: Unit) -> str:
    wounds = f"about {chances.wounds:.1f} of its {target.strength} wounds"
    return _with_kill(view, target, wounds, chances.kill)


def _unsaved(view: View, target: Unit, possible: range, works: float) -> str:
    deals = f"{_likely(works)} to deal" if works < 1 else "Deals"
    wounds = f"{deals} {possible[0]}–{min(possible[-1], target.strength)}"
    kill = works * sum(each >= target.strength for each in possible) / len(possible)
    return _with_kill(view, target, f"{wounds} of its {target.strength} wounds", kill, possible[0])


def _with_kill(view: View, target: Unit, wounds: str, kill: float, fewest: int = 1) -> str:
    """Where any wounds at all must kill, only the kill is told."""
    kills = _kills(view, target, kill)
    if target.strength <= fewest:
        return kills
    return f"{wounds}, {kills}" if kill >= _WORTH_TELLING else wounds


def _kills(view: View, target: Unit, chance: float) -> str:
    return f"{_likely(chance)} to kill for {bounty(target.profile.points, view.round_down)}"


def _likely(chance: float) -> str:
    """Only a certainty is 100%."""
    return percent(chance if chance == 1 else min(chance, 0.99))


def _sentence(notes: Iterable[str]) -> str:
    text = ", ".join(notes)
    return text[0].upper() + text[1:]

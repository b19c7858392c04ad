"""What would come of a choice, in a line. Odds leave out armed cards, and the prompt says so."""

from collections.abc import Iterable

from msgspec import structs

from games.core.seats import Seat, who
from games.core.words import counted, percent
from games.triumph.data import ASSASSIN_WOUNDS, BOLT_WOUNDS, Kind
from games.triumph.geometry import CENTRE, DISTANCE, Hex, inches
from games.triumph.pieces import Board, Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.paychests import bounty
from games.triumph.rules import advancing, charging, combat, odds, phases, shooting, spells
from games.triumph.view import View


def proviso(view: View) -> str:
    """For the end of a prompt. That a rival holds cards is public; which are armed is not."""
    held = any(view.players[rival].hand_size for rival in view.rivals)
    return " Armed cards may interfere." if held else ""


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


def of_shoot_all(view: View, enemy: Seat) -> str:
    """No army has two units that shoot."""
    unit, target = shooting.best_shots(view.board, view.me.seat, enemy)[0]
    shot = _harm(view, shooting.odds_of(view.board, unit, target), target)
    return f"{unit.kind} at {target.kind}: {shot}{breach(view, enemy)}"


def of_charge_all(view: View, enemy: Seat) -> str:
    arrivals = _arrivals(view.board, view.me.seat, enemy)
    chances = ", ".join(f"{kind} {_likely(chance)}" for kind, chance in arrivals.items())
    return f"To arrive: {chances}{breach(view, enemy)}"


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
        told += f". First, {unit.kind} at {target.kind}: {_blow(view, unit, target)}"
    return told


def of_advance(view: View, goal: Seat | Hex) -> str:
    board = view.board
    away = min(advancing.gap(board, u.hex, goal) for u in advancing.marchers(board, view.me.seat))
    if not isinstance(goal, str):
        return f'{away}" away, with {view.players[goal].paychest} coins'
    holder = next(board.holder(each) for each in board.terrain.objectives if each.centre == goal)
    return f'{away}" away, held by {"nobody" if holder is None else who(holder)}'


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


def _arrivals(board: Board, seat: Seat, enemy: Seat) -> dict[Kind, float]:
    """Each charger's chance, given that those before it may take the last hex beside its target."""
    charges = charging.best_charges(board, seat, enemy)
    if not charges:
        return {}
    unit, target = charges[0]
    arrives = charging.chance_of(board, unit, target)
    chances = {each.kind: 0.0 for each, _ in charges} | {unit.kind: arrives}
    for end, share in (charging.landing(board, unit, target), arrives), (unit.hex, 1 - arrives):
        after = board.copy()
        after.change(after.spend(unit, Phase.CHARGE), hex=end)
        for kind, chance in _arrivals(after, seat, enemy).items():
            chances[kind] = chances.get(kind, 0) + share * chance
    return chances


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
    pay = bounty(target.profile.points, view.round_down)
    kills = f"{_likely(kill)} to kill for {pay}"
    if target.strength <= fewest:
        return kills
    return f"{wounds}, {kills}" if kill >= 0.005 else wounds


def _likely(chance: float) -> str:
    """Only a certainty is 100%."""
    return percent(chance if chance == 1 else min(chance, 0.99))


def _sentence(notes: Iterable[str]) -> str:
    text = ", ".join(notes)
    return text[0].upper() + text[1:]

"""What would come of a choice, in a line. Armed cards are never counted."""

from collections.abc import Iterable

from games.core.seats import Seat, who
from games.core.words import listed, percent
from games.triumph.geometry import CENTRE, DISTANCE, Hex, inches
from games.triumph.pieces import Unit
from games.triumph.printed.pieces import Phase
from games.triumph.printed.rules.paychests import bounty
from games.triumph.rules import advancing, charging, combat, odds, phases, shooting, spells
from games.triumph.view import View


def strength(unit: Unit) -> str:
    return f"{unit.strength}/{unit.profile.full_strength} wounds"


def breach(view: View, rival: Seat) -> str:
    running = any(truce.running and truce.spared == rival for truce in view.truces)
    return ". Breaks your truce" if running else ""


def of_odds(view: View, chances: odds.Odds, target: Unit) -> str:
    pay = bounty(target.profile.points, view.round_down)
    kill = f", {percent(chances.kill)} to kill for {pay}" if chances.kill >= 0.005 else ""
    return f"about {chances.wounds:.1f} of its {target.strength} wounds{kill}"


def of_spell(view: View, target: Unit) -> str:
    works = percent(spells.chance_of(view, target))
    if target.seat == view.seat:
        return f"{works} for +1 to saves until your next turn"
    return f"{works} for D3 of its {target.strength} wounds{breach(view, target.seat)}"


def of_shot(view: View, unit: Unit, target: Unit) -> str:
    shot = of_odds(view, shooting.odds_of(view.board, unit, target), target)
    return f"Takes {shot}{breach(view, target.seat)}"


def of_blow(view: View, unit: Unit, target: Unit) -> str:
    return f"Takes {of_odds(view, combat.odds_of(view.board, unit, target), target)}"


def of_charge(view: View, unit: Unit, target: Unit) -> str:
    blow = of_odds(view, combat.odds_of(view.board, unit, target), target)
    return f"{_arrives(view, unit, target)} to arrive, then {blow}{breach(view, target.seat)}"


def of_shoot_all(view: View, enemy: Seat) -> str:
    shots = [
        f"{shooting.odds_of(view.board, unit, target).wounds:.1f} wounds to {target.kind}"
        for unit, target in shooting.best_shots(view.board, view.me.seat, enemy)
    ]
    return f"About {listed(shots)}{breach(view, enemy)}"


def of_charge_all(view: View, enemy: Seat) -> str:
    charges = charging.best_charges(view.board, view.me.seat, enemy)
    chances = ", ".join(f"{unit.kind} {_arrives(view, unit, target)}" for unit, target in charges)
    return chances + breach(view, enemy)


def of_combat(view: View, enemy: Seat) -> str:
    def wounds_from(seat: Seat, foe: Seat) -> float:
        best: dict[Hex, float] = {}
        for unit, target in combat.blows(view.board, seat, foe):
            wounds = combat.odds_of(view.board, unit, target).wounds
            best[unit.hex] = max(wounds, best.get(unit.hex, 0))
        return sum(best.values())

    seat = view.me.seat
    dealt, taken = wounds_from(seat, enemy), wounds_from(enemy, seat)
    return f"Before losses, about {dealt:.0f} wounds dealt, {taken:.0f} taken"


def of_advance(view: View, goal: Seat | Hex) -> str:
    board = view.board
    away = min(advancing.gap(board, u.hex, goal) for u in advancing.marchers(board, view.me.seat))
    if not isinstance(goal, str):
        return f'{away}" away, with {view.players[goal].paychest} in the Paychest'
    holder = next(board.holder(each) for each in board.terrain.objectives if each.centre == goal)
    return f'{away}" away, held by {"nobody" if holder is None else who(holder)}'


class Destinations:
    """How each hex looks as the end of one unit's move."""

    def __init__(self, view: View, unit: Unit) -> None:
        self._unit = unit
        self._ground = view.board.terrain
        self._foes = phases.victims(view, Phase.CHARGE)
        self._retreats = bool(view.board.touching(unit.hex, unit.seat))

    def appeal(self, here: Hex) -> float:
        _, threat = self._threat(here)
        ground = bool(self._objective(here)) + self._ground.shelters(here) / 2
        return 3 * threat + ground - DISTANCE[here][CENTRE] / 4

    def preview(self, here: Hex, run: int) -> str:
        notes = [f"{percent(odds.one_die(run))} to arrive"] if run else []
        notes += ["retreat"] * self._retreats + ["cover"] * self._ground.shelters(here)
        notes += [f"on {name}" for name in self._objective(here)]
        foe, threat = self._threat(here)
        if foe and threat and not run:
            ranged = advancing.striking_range(self._unit)
            notes.append(
                f"{'in range of' if ranged else percent(threat) + ' to charge'} {foe.title}"
            )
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


def _arrives(view: View, unit: Unit, target: Unit) -> str:
    return percent(odds.two_dice(charging.needed(view.board, unit, target)))


def _sentence(notes: Iterable[str]) -> str:
    text = ", ".join(notes)
    return text[0].upper() + text[1:]

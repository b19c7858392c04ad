"""Triumph & Treachery: how often `strong` wins against two of itself if it only uses shortcuts."""

from dataclasses import replace
from statistics import mean

from msgspec import structs

from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.chance import Chance
from games.core.match import Match
from games.triumph.actions import Action, Cast, ChangeEnemy, Charge, EndTurn, Fight, Move, Shoot
from games.triumph.computers.evaluation import Evaluation
from games.triumph.computers.strong import strong
from games.triumph.computers.targeting import best_plan
from games.triumph.game import TRIUMPH
from games.triumph.geometry import CENTRE
from games.triumph.moves import advancing, aiming
from games.triumph.printed.pieces import Phase
from games.triumph.rules import army_orders
from games.triumph.view import View

GAMES = 1500
SEATS = 3


def run(quick: bool) -> Rows:
    game = replace(TRIUMPH, trading=None, computers={"strong": strong, "held": by_shortcuts})
    wins = []
    for number in range(SEATS if quick else GAMES):
        held, match = number % SEATS, Match(game, SEATS, f"shortcuts {number}".encode())
        result = match.play_out(["held" if seat == held else "strong" for seat in range(SEATS)])
        assert result is not None
        wins.append((held in result.winners) / len(result.winners))
    low, high = interval(sum(wins), len(wins))
    return [{"games": len(wins), "wins": f"{mean(wins):.1%} ({low:.1%} to {high:.1%})"}]


def by_shortcuts(view: View, chance: Chance) -> Action:
    """`strong` plays the cards, and chooses whether and whom to attack. Shortcuts do the rest."""
    wanted, units = strong(view, chance), view.board.units
    match wanted:
        case Cast(target) if units[target].seat != view.seat:
            return aiming.bolt(view, units[target].seat) or wanted
        case Move() | ChangeEnemy():
            return _advance(view) or _skipping_to(Phase.SHOOTING, view, chance)
        case Shoot(_, target):
            return aiming.shoot_all(view, units[target].seat)
        case Charge(_, target):
            charges = aiming.charge_all(view, units[target].seat)
            return charges if charges.charges else _skipping_to(Phase.COMBAT, view, chance)
        case Fight(_, target):
            return EndTurn(units[target].seat)
    return wanted


def _advance(view: View) -> Action | None:
    """On the rival whom `strong` means to fight. With none in the last round, on the centre."""
    plan = best_plan(Evaluation(view), view.rivals)
    goals = [plan.enemy, CENTRE] if plan.total > 0 or view.round < view.rounds else [CENTRE]
    lawful = (goal for goal in goals if not army_orders.why_not_goal(view, goal))
    return next((advancing.advance(view, goal) for goal in lawful), None)


def _skipping_to(phase: Phase, view: View, chance: Chance) -> Action:
    return by_shortcuts(structs.replace(view, phase=phase, enemy_fixed=False), chance)

"""Phalanx: the first player should win 42–58% of decided games, and under 10% be drawn."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from benchmarks import dull_lines, planning
from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.core.chance import Chance
from games.phalanx.actions import Action, Manoeuvre
from games.phalanx.computers.easy import easy
from games.phalanx.computers.strong import strong
from games.phalanx.data import CITY_STATES
from games.phalanx.game import PHALANX
from games.phalanx.geometry import distance
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.manoeuvres import after, has_won, manoeuvres
from games.phalanx.rules.threats import threats
from games.phalanx.view import View

BUDGET = 2000
"""For `strong`. At its full budget these games would take two hours."""
HURRIED = replace(
    PHALANX, computers={**PHALANX.computers, "strong": partial(strong, budget=BUDGET)}
)


def run(quick: bool) -> Rows:
    rows = []
    for length in ("full", "quick"):
        rows.append(_figures(length, 2 if quick else 100))
        rows.append(planning.figures(PHALANX, 2, length, 1 if quick else 100))
    return rows + dull_lines.in_quick_games(HURRIED, 2, DULL_LINES, 1 if quick else 40)


def _line(worth: Callable[[View, Field], tuple[int, int]]) -> Callable[[View, Chance], Action]:
    """It wins if it can, and otherwise makes the field that is worth most to it."""

    def think(view: View, chance: Chance) -> Action:
        def rank(option: Manoeuvre) -> tuple[bool, tuple[int, int]]:
            then = after(view.field, view.me, option)
            return has_won(then, view.me, view.beaten_at), worth(view, then)

        options = [] if view.drawing else [*manoeuvres(view.field, view.me, view.hand)]
        return max(chance.shuffled(options), key=rank) if options else easy(view, chance)

    return think


def _rush(view: View, field: Field) -> tuple[int, int]:
    goal = CITY_STATES[rival(view.me)]
    return -min(distance(unit, goal) for unit in field.armies[view.me]), _kills(view, field)


def _all_out_attack(view: View, field: Field) -> tuple[int, int]:
    return _kills(view, field), -_spread(view, field, CITY_STATES[rival(view.me)])


def _turtle(view: View, field: Field) -> tuple[int, int]:
    """Stay at home and out of reach, and capture whatever comes near."""
    exposed = {threat.square for threat in threats(field, view.me)}
    return _kills(view, field), -10 * len(exposed) - _spread(view, field, CITY_STATES[view.me])


def _kills(view: View, field: Field) -> int:
    return len(view.field.armies[rival(view.me)] - field.armies[rival(view.me)])


def _spread(view: View, field: Field, centre: str) -> int:
    return sum(distance(unit, centre) for unit in field.armies[view.me])


DULL_LINES = {
    "rush": _line(_rush),
    "all-out attack": _line(_all_out_attack),
    "turtle": _line(_turtle),
}


def _figures(length: str, games: int) -> dict[str, object]:
    tally = Simulation(HURRIED, ["strong"] * 2, {"length": length}, seed=1).play(range(games))
    decided = tally.games - tally.draws
    # The tally gives each side half of a draw.
    first_wins = round(tally.wins_by_position[0] * tally.games - tally.draws / 2)
    return {
        "game": PHALANX.key,
        "length": length,
        "budget": BUDGET,
        "games": tally.games,
        "first_player_wins": round(first_wins / max(decided, 1), 3),
        "first_player_interval": interval(first_wins, decided),
        "drawn": round(tally.draws / tally.games, 3),
        "drawn_interval": interval(tally.draws, tally.games),
        "median_handoffs": tally.median_handoffs,
    }

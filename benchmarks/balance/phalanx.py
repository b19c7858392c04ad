"""Phalanx: the first player should win 42–58% of decided games, and under 10% be drawn."""

from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.phalanx.game import PHALANX


def run(quick: bool) -> Rows:
    tally = Simulation(PHALANX, ["strong", "strong"], {}, seed=1).play(range(2 if quick else 100))
    decided = tally.games - tally.draws
    # The tally gives each side half of a draw.
    first_wins = round(tally.wins_by_position[0] * tally.games - tally.draws / 2)
    return [
        {
            "game": PHALANX.key,
            "games": tally.games,
            "first_player_wins": round(first_wins / max(decided, 1), 3),
            "first_player_interval": interval(first_wins, decided),
            "drawn": round(tally.draws / tally.games, 3),
            "drawn_interval": interval(tally.draws, tally.games),
            "median_handoffs": tally.median_handoffs,
        }
    ]

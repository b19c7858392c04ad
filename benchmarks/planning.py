"""What plans save in hand-offs, and what they cost in wins, among `easy` players."""

from statistics import mean, median

from bot.cli.simulation import Simulation
from games.core.game import LENGTH, AnyGame


def figures(game: AnyGame, seats: int, length: str, games: int) -> dict[str, object]:
    """Fewer moves with plans would mean that the saving comes from giving up sooner."""
    levels, options = ["easy"] * seats, {LENGTH: length}
    row: dict[str, object] = {"game": game.key, "seats": seats, LENGTH: length, "games": games}
    for name, planners in {"without_plans": range(0), "with_plans": range(seats)}.items():
        matches = [*map(Simulation(game, levels, options, 1, planners).match, range(games))]
        for match in matches:
            match.play_out(levels)
        row[f"median_handoffs_{name}"] = median(match.handoffs for match in matches)
        row[f"mean_moves_{name}"] = round(mean(match.moves for match in matches), 1)
    alone = Simulation(game, levels, options, seed=1, planners=[0]).play(range(games))
    return row | {
        "lone_planner_wins": round(alone.wins[0], 3),
        "lone_planner_interval": alone.intervals[0],
    }

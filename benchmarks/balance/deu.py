"""DEU between two `strong` players. The target is a median of at most 60 hand-offs a game."""

from statistics import median

from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.deu.game import DECKS, DEU
from games.deu.state import Phase


def run(quick: bool) -> Rows:
    return [_row(decks.value, 5 if quick else 150) for decks in DECKS.choices]


def _row(decks: str, games: int) -> dict[str, object]:
    simulation = Simulation(DEU, ["strong", "strong"], {"decks": decks}, seed=1)
    matches = [simulation.match(number) for number in range(games)]
    first_wins = 0
    for match in matches:
        first = match.waiting
        match.play_out(simulation.levels)
        first_wins += match.state.winners == first
    return {
        "game": DEU.key,
        "decks": decks,
        "games": games,
        "median_handoffs": median(match.handoffs for match in matches),
        "median_turns": median(match.state.turn for match in matches),
        "first_player_wins": round(first_wins / games, 3),
        "interval": interval(first_wins, games),
        "stalemates": sum(match.state.phase is Phase.STALEMATE for match in matches),
    }

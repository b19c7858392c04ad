"""`strong` against OpenSpiel's ISMCTS, which is granted as much thinking time."""

from importlib import import_module
from time import process_time

from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.game import AnyGame
from games.core.match import Match
from games.registry import GAMES

GAMES_PLAYED = {"iliad": 30, "deu": 30, "phalanx": 30}


def run(quick: bool) -> Rows:
    return [contest(GAMES[key], 1 if quick else games) for key, games in GAMES_PLAYED.items()]


def contest(game: AnyGame, games: int) -> dict[str, object]:
    from benchmarks.spiel import Ismcts

    seats = game.seats[0]
    guess = import_module(f"games.{game.key}.computers.guessing").guess
    rivals = Ismcts(game, guess, seats, seed=0)
    wins = seconds = granted = 0.0
    moves = rivals_moves = 0
    for number in range(games):
        match, ours = Match(game, seats, f"ismcts {number}".encode()), number % seats
        while match.waiting:
            seat = match.waiting[0]
            if seat == ours:
                began = process_time()
                action = match.think("strong", seat)
                seconds += process_time() - began
                moves += 1
            else:
                granted += seconds / moves if moves else 0.1
                action = rivals.think(match.view(seat), granted)
                rivals_moves += 1
            match.play(seat, action)
        sharing = (match.result and match.result.winners) or range(seats)
        wins += (ours in sharing) / len(sharing)
    return {
        "game": game.key,
        "games": games,
        "strong_wins": round(wins / games, 3),
        "interval": interval(wins, games),
        "strong_ms_a_move": round(1000 * seconds / moves),
        "ismcts_ms_a_move": round(1000 * rivals.seconds / rivals_moves),
        "ismcts_simulations_a_move": rivals.simulations // rivals_moves,
    }

"""Iliad between `strong` players: who wins, how long it takes, and whether sieges are fought."""

from statistics import median

from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.iliad.events import Attacked, Deployed, SiegeEnded
from games.iliad.game import ILIAD

GAMES_BY_SEATS = {3: 15, 4: 6, 5: 5}


def run(quick: bool) -> Rows:
    return [
        _figures(seats, games) for seats, games in ({3: 1} if quick else GAMES_BY_SEATS).items()
    ]


def _figures(seats: int, games: int) -> dict[str, object]:
    simulation = Simulation(ILIAD, ["strong"] * seats, {}, seed=1)
    wins = [0.0] * seats
    handoffs, lengths = [], []
    shared = exhausted = unfought = attacks = 0
    for match in map(simulation.match, range(games)):
        first, fought = match.waiting[0], False
        while match.waiting:
            seat = match.waiting[0]
            for event in match.play(seat, match.think("strong", seat)):
                attacks += isinstance(event, Attacked)
                fought |= isinstance(event, Attacked | Deployed)
                if isinstance(event, SiegeEnded):
                    unfought += not fought
                    fought = False
        state = match.state
        for winner in state.winners:
            wins[(winner - first) % seats] += 1 / len(state.winners)
        shared += len(state.winners) > 1
        exhausted += all(player.score < state.target for player in state.players)
        handoffs.append(match.handoffs)
        lengths.append(state.siege)
    return {
        "game": ILIAD.key,
        "seats": seats,
        "games": games,
        "wins_by_position": [round(won / games, 3) for won in wins],
        "intervals": [interval(won, games) for won in wins],
        "shared_wins": shared,
        "out_of_victory_cards": exhausted,
        "median_handoffs": median(handoffs),
        "median_sieges": median(lengths),
        "sieges_unfought": f"{unfought} of {sum(lengths)}",
        "attacks_a_siege": round(attacks / sum(lengths), 1),
    }

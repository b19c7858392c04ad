"""Herald: seats, goals and battles at 3, 5 and 8 factions, and what trading is worth."""

from collections import Counter
from collections.abc import Sequence
from statistics import median

from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.chance import Chance
from games.core.match import Match
from games.core.seats import Seat
from games.herald.actions import Action, DrawGoal
from games.herald.data import ROUNDS
from games.herald.game import HERALD
from games.herald.printed.data import FREE_GOALS
from games.herald.state import State
from games.herald.view import View

GAMES = {3: 300, 5: 200, 8: 300}
"""By the number of factions."""
LONER_GAMES = 120
QUICK_GAMES = 2


class Race(Match[State, Action, View]):
    """Factions move in a new order each round: at a real table no seat is always the first."""

    def __init__(self, seats: int, name: str) -> None:
        super().__init__(HERALD, seats, name.encode())
        self.seats = range(seats)
        self.first = self.state.first
        self.goals_drawn = FREE_GOALS * ROUNDS * seats

    def order(self) -> Sequence[Seat]:
        return Chance(self.key, f"order {self.state.round}").shuffled(self.seats)

    def run(self, level: str, loner: Seat | None = None) -> "Race":
        """The `loner` neither makes nor takes an offer."""
        levels = [level for _ in self.seats]
        while self.waiting:
            seat = next(seat for seat in self.order() if seat in self.waiting)
            for taker, exchange in self.haggle(levels, seat):
                if loner not in (seat, taker):
                    self.play(taker, exchange)
            action = self.think(level, seat)
            self.goals_drawn += isinstance(action, DrawGoal)
            self.play(seat, action)
        return self

    def share(self, seat: Seat) -> float:
        return (seat in self.state.winners) / len(self.state.winners)


def run(quick: bool) -> Rows:
    rows = [table(seats, QUICK_GAMES if quick else games) for seats, games in GAMES.items()]
    return [*rows, without_trade(QUICK_GAMES if quick else LONER_GAMES)]


def table(seats: int, games: int) -> dict[str, object]:
    races = [Race(seats, f"balance {seats}/{number}").run("strong") for number in range(games)]
    counts: Counter[str] = Counter()
    for race in races:
        rounds = race.state.chronicles
        counts["goals"] += sum(made.goal is not None for r in rounds for made in r.deliveries)
        counts["battles"] += any(r.battles for r in rounds)
    by_seat = [sum(race.share(seat) for race in races) for seat in range(seats)]
    by_start = [sum(r.share((r.first + place) % seats) for r in races) for place in range(seats)]
    return {
        "game": HERALD.key,
        "factions": seats,
        "games": games,
        "wins_by_seat": [round(won / games, 3) for won in by_seat],
        "wins_from_first_to_deliver": [round(won / games, 3) for won in by_start],
        "interval_of_a_fair_share": interval(games / seats, games),
        "goals_completed": round(counts["goals"] / sum(r.goals_drawn for r in races), 3),
        "games_with_a_battle": round(counts["battles"] / games, 3),
        "battle_interval": interval(counts["battles"], games),
        "median_handoffs": median(race.handoffs for race in races),
    }


def without_trade(games: int, seats: int = 3) -> dict[str, object]:
    wins = sum(
        Race(seats, f"loner {number}").run("strong", number % seats).share(number % seats)
        for number in range(games)
    )
    return {
        "game": HERALD.key,
        "factions": seats,
        "games": games,
        "wins_refusing_all_trades": round(wins / games, 3),
        "interval": interval(wins, games),
    }

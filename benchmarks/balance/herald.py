"""Herald: seats, goals and battles at 3, 5 and 8 factions, and what trading and dull lines win."""

from collections import Counter
from collections.abc import Callable, Sequence
from statistics import mean, median
from time import process_time

from msgspec import structs

from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.chance import Chance
from games.core.game import LENGTH, QUICK
from games.core.match import Match
from games.core.seats import Seat
from games.herald.actions import Action, DrawGoal, Seal
from games.herald.data import BRONZE, MOST_PLAYS, TIMBER, WORK_COSTS
from games.herald.game import HERALD
from games.herald.moves.suggested_orders import leading_rival
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import ACTS, COLOSSUS, FREE_GOALS
from games.herald.rules.orders import current_orders
from games.herald.state import State
from games.herald.view import View

GAMES = {3: 300, 5: 200, 8: 300}
"""By the number of factions."""
LONER_GAMES = 600
LINE_GAMES = 150
TRIAL_GAMES = 2

Line = Callable[[View, Orders], Orders]
"""What a player with one idea makes of `strong`'s orders."""


def passing(view: View, _orders: Orders) -> Orders:
    return current_orders(view)


def hoarding(view: View, orders: Orders) -> Orders:
    """Nothing is delivered before Act III, whose goals are worth most."""
    return orders if view.act == ACTS else structs.replace(orders, deliveries=())


def building(view: View, orders: Orders) -> Orders:
    if not view.rounds_left:
        return orders
    good = min((TIMBER, BRONZE), key=view.mine.stores.__getitem__)
    errands = (
        Errand(Site.HARBOUR, good, WORK_COSTS[COLOSSUS][good]),
        Errand(Site.WORKSHOP, COLOSSUS),
    )
    plays = tuple(play for play in orders.plays if play.target is None)
    return structs.replace(orders, errands=errands, plays=plays)


def flooding(view: View, orders: Orders) -> Orders:
    """Every spare good is fed, to price rivals out and leave them a battle's blame."""
    feeds = [Delivery(good, feed=True) for good in view.tracks]
    return structs.replace(orders, deliveries=(*orders.deliveries, *feeds, *feeds))


def attacking(view: View, orders: Orders) -> Orders:
    leader = leading_rival(view)
    plays = [Play(card.name, leader) for card in view.mine.hand[::-1] if card.aimed]
    if not plays:
        return orders
    elsewhere = [errand for errand in orders.errands if errand.site is not Site.COURT]
    errands = *elsewhere[:1], Errand(Site.COURT, rival=leader)
    return structs.replace(orders, errands=errands, plays=tuple(plays[:MOST_PLAYS]))


LINES = passing, hoarding, building, flooding, attacking


class Race(Match[State, Action, View]):
    """Factions move in a new order each round: at a real table no seat is always the first."""

    def __init__(self, seats: int, name: str, length: str) -> None:
        super().__init__(HERALD, seats, name.encode(), {LENGTH: length})
        self.seats = range(seats)
        self.first = self.state.first
        self.thinking_ms: list[float] = []
        self.goals_drawn = FREE_GOALS * self.state.pace.rounds * seats

    def order(self) -> Sequence[Seat]:
        return Chance(self.key, f"order {self.state.round}").shuffled(self.seats)

    def run(self, odd: Seat | None = None, line: Line | None = None) -> "Race":
        """The `odd` seat follows the `line`. With none, it neither makes nor takes an offer."""
        levels = ["strong" for _ in self.seats]
        while self.waiting:
            seat = next(seat for seat in self.order() if seat in self.waiting)
            for taker, exchange in self.haggle(levels, seat):
                if line or odd not in (seat, taker):
                    self.play(taker, exchange)
            began = process_time()
            action = self.think("strong", seat)
            self.thinking_ms.append(1000 * (process_time() - began))
            if line and seat == odd and isinstance(action, Seal):
                action = Seal(line(self.view(seat), action.orders), ready=True)
            self.goals_drawn += isinstance(action, DrawGoal)
            self.play(seat, action)
        return self

    def share(self, seat: Seat) -> float:
        return (seat in self.state.winners) / len(self.state.winners)


def run(quick: bool) -> Rows:
    rows: Rows = []
    for length in ("full", QUICK):
        rows += [table(seats, TRIAL_GAMES if quick else n, length) for seats, n in GAMES.items()]
        rows.append(odd_one_out(TRIAL_GAMES if quick else LONER_GAMES, length))
    return rows + [odd_one_out(TRIAL_GAMES if quick else LINE_GAMES, QUICK, line) for line in LINES]


def table(seats: int, games: int, length: str) -> dict[str, object]:
    races = [Race(seats, f"balance {seats}/{number}", length).run() for number in range(games)]
    counts: Counter[str] = Counter()
    for race in races:
        rounds = race.state.chronicles
        counts["goals"] += sum(made.goal is not None for r in rounds for made in r.deliveries)
        counts["battles"] += any(r.battles for r in rounds)
    thinking = [ms for race in races for ms in race.thinking_ms]
    by_seat = [sum(race.share(seat) for race in races) for seat in range(seats)]
    by_start = [sum(r.share((r.first + place) % seats) for r in races) for place in range(seats)]
    return {
        "game": HERALD.key,
        "length": length,
        "factions": seats,
        "games": games,
        "wins_by_seat": [round(won / games, 3) for won in by_seat],
        "wins_from_first_to_deliver": [round(won / games, 3) for won in by_start],
        "interval_of_a_fair_share": interval(games / seats, games),
        "goals_completed": round(counts["goals"] / sum(r.goals_drawn for r in races), 3),
        "games_with_a_battle": round(counts["battles"] / games, 3),
        "battle_interval": interval(counts["battles"], games),
        "median_handoffs": median(race.handoffs for race in races),
        "mean_cpu_ms_a_move": round(mean(thinking), 1),
        "slowest_ms": round(max(thinking)),
    }


def odd_one_out(
    games: int, length: str, line: Line | None = None, seats: int = 3
) -> dict[str, object]:
    wins = sum(
        Race(seats, f"loner {number}", length).run(number % seats, line).share(number % seats)
        for number in range(games)
    )
    return {
        "game": HERALD.key,
        "length": length,
        "factions": seats,
        "games": games,
        f"wins_{line.__name__ if line else 'refusing_all_trades'}": round(wins / games, 3),
        "interval": interval(wins, games),
    }

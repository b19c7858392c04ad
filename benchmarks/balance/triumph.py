"""Triumph & Treachery: seats and armies within 8 points of fair, and a battle worth the name."""

from collections import Counter
from statistics import mean, median

from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.match import Match
from games.triumph.actions import Action
from games.triumph.data import ARMIES, ROSTER
from games.triumph.game import TRIUMPH
from games.triumph.printed.events import Played
from games.triumph.state import State
from games.triumph.view import View

GAMES = {3: 400, 4: 250, 5: 200}
"""For each number of players."""


class _Battle:
    """One game of `strong` against itself, each with an army picked by chance."""

    def __init__(self, seats: int, key: bytes) -> None:
        match: Match[State, Action, View] = Match(TRIUMPH, seats, key)
        self.cards = self.deals = 0
        while match.waiting:
            seat = match.waiting[0]
            for taker, exchange in match.haggle(["strong"] * seats, seat):
                match.play(taker, exchange)
                self.deals += 1
            events = match.play(seat, match.think("strong", seat))
            self.cards += sum(isinstance(event, Played) for event in events)
        generals, winners = match.state.generals, match.state.layer.winners
        self.handoffs = match.handoffs
        self.armies = [general.army or "" for general in generals]
        self.wins = [(seat in winners) / len(winners) for seat in range(seats)]
        lost = sum(ROSTER[kind].points for g in generals for kind in g.fallen + g.returned)
        self.destroyed = lost / sum(ARMIES[army].points for army in self.armies)


def run(quick: bool) -> Rows:
    return [_measure(seats, 4 if quick else games) for seats, games in GAMES.items()]


def _measure(seats: int, games: int) -> dict[str, object]:
    battles = [_Battle(seats, f"balance {seats}/{number}".encode()) for number in range(games)]
    results = [each for b in battles for each in zip(b.armies, b.wins, strict=True)]
    fielded = Counter(army for army, _ in results)
    return {
        "game": TRIUMPH.key,
        "players": seats,
        "games": games,
        **{f"seat_{seat + 1}": _share([b.wins[seat] for b in battles]) for seat in range(seats)},
        **{
            ARMIES[key].name: _share([won for army, won in results if army == key])
            for key in ARMIES
            if fielded[key]
        },
        "points_destroyed": f"{mean(battle.destroyed for battle in battles):.0%}",
        "games_with_cards": _share([battle.cards > 0 for battle in battles]),
        "games_with_deals": _share([battle.deals > 0 for battle in battles]),
        "median_handoffs": median(battle.handoffs for battle in battles),
    }


def _share(wins: list[float]) -> str:
    low, high = interval(sum(wins), len(wins))
    return f"{mean(wins):.1%} ({low:.1%} to {high:.1%})"

"""Triumph & Treachery: seats and armies within 8 points of fair, and how much is destroyed."""

from collections import Counter
from dataclasses import replace
from statistics import mean, median

from msgspec import structs

from benchmarks.dull_lines import in_quick_games
from benchmarks.timing import Rows
from bot.cli.simulation import interval
from games.core.chance import Chance
from games.core.match import Match
from games.triumph.actions import Action, Advance, ChargeAll, Move, Muster
from games.triumph.computers.easy import easy
from games.triumph.computers.strong import strong
from games.triumph.data import ARMIES, ROSTER
from games.triumph.game import TRIUMPH
from games.triumph.geometry import CENTRE
from games.triumph.moves.advancing import advance
from games.triumph.moves.aiming import charge_all
from games.triumph.printed.events import Played
from games.triumph.printed.pieces import Phase
from games.triumph.rules.army_orders import why_not_goal
from games.triumph.state import State
from games.triumph.view import View

GAMES = {3: 400, 4: 250, 5: 200}
"""For each number of players."""


class _Battle:
    """One game of `strong` against itself, each with an army picked by chance."""

    def __init__(self, length: str, seats: int, key: bytes) -> None:
        match: Match[State, Action, View] = Match(TRIUMPH, seats, key, {"length": length})
        self.cards = self.deals = 0
        chance = Chance(key, "armies")
        for seat in range(seats):
            match.play(seat, Muster(chance.choice([*ARMIES])))
        while match.waiting:
            seat = match.waiting[0]
            for taker, exchange in match.haggle(["strong"] * seats, seat):
                match.play(taker, exchange)
                self.deals += 1
            events = match.play(seat, match.think("strong", seat))
            self.cards += sum(isinstance(event, Played) for event in events)
        generals, winners = match.state.generals, match.state.printed.winners
        self.handoffs = match.handoffs
        self.armies = [general.army or "" for general in generals]
        self.wins = [(seat in winners) / len(winners) for seat in range(seats)]
        lost = sum(ROSTER[kind].points for g in generals for kind in g.fallen + g.returned)
        self.destroyed = lost / sum(ARMIES[army].points for army in self.armies)


def run(quick: bool) -> Rows:
    return [
        *(
            _measure(length, seats, 4 if quick else games)
            for length in ("full", "quick")
            for seats, games in GAMES.items()
        ),
        *in_quick_games(replace(TRIUMPH, trading=None), 3, DULL_LINES, 1 if quick else 120),
    ]


def _measure(length: str, seats: int, games: int) -> dict[str, object]:
    battles = [_Battle(length, seats, f"balance {seats}/{n}".encode()) for n in range(games)]
    results = [each for b in battles for each in zip(b.armies, b.wins, strict=True)]
    fielded = Counter(army for army, _ in results)
    return {
        "game": TRIUMPH.key,
        "length": length,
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


def _rush(view: View, chance: Chance) -> Action:
    """Everything makes for the centre, and fights from there."""
    move = easy(view, chance)
    return advance(view, CENTRE) if isinstance(move, Advance) else move


def _all_out_attack(view: View, chance: Chance) -> Action:
    """Everything goes for the richest rival."""
    move = easy(view, chance)
    if not isinstance(move, Advance | ChargeAll):
        return move
    richest = max(view.rivals, key=lambda seat: view.players[seat].paychest)
    if isinstance(move, Advance):
        return move if why_not_goal(view, richest) else advance(view, richest)
    return charges if (charges := charge_all(view, richest)).charges else move


def _turtle(view: View, chance: Chance) -> Action:
    """Stay in camp, and strike whatever comes within reach."""
    move = strong(view, chance)
    if isinstance(move, Move):
        return strong(structs.replace(view, phase=Phase.SHOOTING), chance)
    return move


DULL_LINES = {"rush": _rush, "all-out attack": _all_out_attack, "turtle": _turtle}


def _share(wins: list[float]) -> str:
    low, high = interval(sum(wins), len(wins))
    return f"{mean(wins):.1%} ({low:.1%} to {high:.1%})"

"""DEU between `strong` players, and dull lines against `strong` in the quick game.

The full game's target is a median of at most 60 hand-offs.
"""

from collections.abc import Callable
from statistics import median

from benchmarks.dull_lines import in_quick_games
from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.core.chance import Chance
from games.deu.actions import Action, Orders
from games.deu.computers.strong import strong
from games.deu.data import FLANKERS, UNITS, Card, without
from games.deu.game import DECKS, DEU
from games.deu.state import Phase
from games.deu.view import View

GAMES = {"full": 150, "quick": 400}


def run(quick: bool) -> Rows:
    return [
        *(
            _row(length, decks.value, 5 if quick else games)
            for length, games in GAMES.items()
            for decks in DECKS.choices
        ),
        *in_quick_games(DEU, 2, {line: _dull(line) for line in DULL_LINES}, 2 if quick else 200),
    ]


def _row(length: str, decks: str, games: int) -> dict[str, object]:
    simulation = Simulation(DEU, ["strong", "strong"], {"length": length, "decks": decks}, seed=1)
    matches = [simulation.match(number) for number in range(games)]
    first_wins = 0
    for match in matches:
        first = match.waiting
        match.play_out(simulation.levels)
        first_wins += match.state.winners == first
    return {
        "game": DEU.key,
        "length": length,
        "decks": decks,
        "games": games,
        "median_handoffs": median(match.handoffs for match in matches),
        "median_turns": median(match.state.turn for match in matches),
        "first_player_wins": round(first_wins / games, 3),
        "interval": interval(first_wins, games),
        "stalemates": sum(match.state.phase is Phase.STALEMATE for match in matches),
    }


def _all_out_attack(_view: View, units: tuple[Card, ...]) -> Orders:
    return Orders(units)


def _always_flank(_view: View, units: tuple[Card, ...]) -> Orders:
    riders = tuple(card for card in units if card in FLANKERS)
    return Orders(without(units, riders), riders)


def _turtle(_view: View, _units: tuple[Card, ...]) -> Orders:
    return Orders()


def _sit_on_a_lead(view: View, units: tuple[Card, ...]) -> Orders:
    return Orders() if view.me.surviving > view.enemy.surviving else Orders(units)


DULL_LINES: dict[str, Callable[[View, tuple[Card, ...]], Orders]] = {
    "all-out attack": _all_out_attack,
    "always flank": _always_flank,
    "turtle": _turtle,
    "sit on a lead": _sit_on_a_lead,
}
"""What each does with the units in its hand. In all else it plays as `strong` does."""


def _dull(line: str) -> Callable[[View, Chance], Action]:
    def dull(view: View, chance: Chance) -> Action:
        move = strong(view, chance)
        if not isinstance(move, Orders):
            return move
        orders = DULL_LINES[line](view, tuple(card for card in view.me.hand if card in UNITS))
        return Orders(orders.attackers, orders.flankers, move.artillery)

    return dull

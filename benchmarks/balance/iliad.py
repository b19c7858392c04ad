"""Iliad: who wins, how long it takes, whether sieges are fought, dull lines, and plans."""

from statistics import median

from benchmarks import dull_lines, planning
from benchmarks.timing import Rows
from bot.cli.simulation import Simulation, interval
from games.core.chance import Chance
from games.iliad.actions import Action, Pass
from games.iliad.computers.easy import easy
from games.iliad.events import Attacked, Deployed, SiegeEnded
from games.iliad.game import ILIAD
from games.iliad.rules.attacking import attackers, attacks, damage
from games.iliad.rules.deploying import deployments
from games.iliad.view import View

GAMES_BY_SEATS = {"full": {3: 15, 4: 6, 5: 5}, "quick": {3: 60, 4: 40, 5: 30}}


def run(quick: bool) -> Rows:
    rows = []
    for length, by_seats in GAMES_BY_SEATS.items():
        rows += [_figures(length, *each) for each in ({3: 1} if quick else by_seats).items()]
        rows.append(planning.figures(ILIAD, 4, length, 1 if quick else 300))
    return rows + dull_lines.in_quick_games(ILIAD, 3, DULL_LINES, 1 if quick else 40)


def _rush(view: View, chance: Chance) -> Action:
    """Never pass with a card in hand."""
    move = easy(view, chance)
    return next(iter(deployments(view)), move) if move == Pass() else move


def _all_out_attack(view: View, chance: Chance) -> Action:
    strikes = [move for attacker in attackers(view) for move in attacks(view, attacker)]
    if strikes and not view.pickers:
        return max(strikes, key=lambda move: damage(view, move))
    return easy(view, chance)


def _early_pass(view: View, chance: Chance) -> Action:
    """Take the best Hero after two cards."""
    return easy(view, chance) if view.pickers or len(view.me.army.cards) < 2 else Pass()


def _turtle(view: View, chance: Chance) -> Action:
    """Sit out the first siege, and fight the rest with the cards saved."""
    return easy(view, chance) if view.pickers or view.siege > 1 else Pass()


DULL_LINES = {
    "rush": _rush,
    "all-out attack": _all_out_attack,
    "early pass": _early_pass,
    "turtle": _turtle,
}


def _figures(length: str, seats: int, games: int) -> dict[str, object]:
    simulation = Simulation(ILIAD, ["strong"] * seats, {"length": length}, seed=1)
    wins = [0.0] * seats
    handoffs, lengths = [], []
    shared = exhausted = unfought = strikes = 0
    for match in map(simulation.match, range(games)):
        first, fought = match.waiting[0], False
        while match.waiting:
            seat = match.waiting[0]
            for event in match.play(seat, match.think("strong", seat)):
                strikes += isinstance(event, Attacked)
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
        "length": length,
        "games": games,
        "wins_by_position": [round(won / games, 3) for won in wins],
        "intervals": [interval(won, games) for won in wins],
        "shared_wins": shared,
        "out_of_victory_cards": exhausted,
        "median_handoffs": median(handoffs),
        "median_sieges": median(lengths),
        "sieges_unfought": f"{unfought} of {sum(lengths)}",
        "attacks_a_siege": round(strikes / sum(lengths), 1),
    }

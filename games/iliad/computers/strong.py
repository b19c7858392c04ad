"""A computer player that plays out the siege after each move, over guesses at the hidden cards."""

from math import ceil

from games.core.chance import Chance
from games.iliad.actions import Action, Pass, Take
from games.iliad.computers.evaluation import chance_of_winning
from games.iliad.computers.guessing import guess
from games.iliad.computers.playouts import played_out
from games.iliad.rules.attacking import attackers, attacks
from games.iliad.rules.deploying import deployments
from games.iliad.view import View

BUDGET = 24
"""The most guesses that it makes for one move."""
ROUNDS = ((3, 5), (5, 3), (8, 2), (8, 1))
"""For each round of trials: its parts of the budget, and how many moves survive it."""
_PARTS = sum(parts for parts, _ in ROUNDS)


def strong(view: View, chance: Chance, budget: int = BUDGET) -> Action:
    totals = dict.fromkeys(_moves(view), 0.0)
    for parts, survivors in ROUNDS:
        if len(totals) == 1:
            break
        for _ in range(ceil(budget * parts / _PARTS)):
            state = guess(view, chance)
            for move in totals:
                totals[move] += chance_of_winning(played_out(state, move, chance), view.me.seat)
        best = sorted(totals, key=totals.__getitem__, reverse=True)[:survivors]
        totals = {move: totals[move] for move in best}
    return next(iter(totals))


def _moves(view: View) -> list[Action]:
    if view.pickers:
        return [Take(card) for card in view.on_offer]
    strikes = [move for attacker in attackers(view) for move in attacks(view, attacker)]
    return [Pass(), *deployments(view), *strikes]

"""A computer player that weighs every play against a few guesses, and the best against more."""

from collections.abc import Sequence

from games.core.chance import Chance
from games.phalanx.actions import Accept, Action, Discard, Draw, Manoeuvre, Obstruct
from games.phalanx.computers.evaluation import UNIT
from games.phalanx.computers.forced_wins import winning_draws, wins_in_one, wins_in_two
from games.phalanx.computers.threats import rivals_cards
from games.phalanx.computers.weighing import weigh_draws, weigh_plays
from games.phalanx.data import CITY_STATES
from games.phalanx.geometry import distance
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import manoeuvres
from games.phalanx.view import View

BUDGET = 45_000
"""The positions that it may visit in a turn. A round that starts again has its share anew."""
ROUNDS = ((1, 0.25, 16), (1, 0.15, 4), (2, 0.45, 1))
"""For each round of weighing plays: its depth, its share of the budget, and how many survive it."""
DRAW_DEPTH, DRAW_SHARE = 1, 0.15
FAR_OBSTACLES = 4
"""How many obstacle sites are tried, apart from those near its own city-state."""


def strong(view: View, chance: Chance, budget: int = BUDGET) -> Action:
    if view.drawing:
        for card in winning_draws(view, rivals_cards(view)):
            return Draw(card)
        draws = weigh_draws(view, chance, DRAW_DEPTH, round(budget * DRAW_SHARE))
        return Draw(max(draws, key=draws.__getitem__))
    if win := next(wins_in_one(view.field, view.me, view.hand, view.beaten_at), None):
        return win
    if turn := next(wins_in_two(view, rivals_cards(view)), None):
        return turn.play
    plays = _candidates(view, chance.shuffled(manoeuvres(view.field, view.me, view.hand)))
    for depth, share, survivors in ROUNDS:
        worths = weigh_plays(view, plays, chance, depth, round(budget * share))
        plays = sorted(plays, key=worths.__getitem__, reverse=True)[:survivors]
    if view.offer == rival(view.me) and max(worths.values(), default=-UNIT) <= -UNIT:
        return Accept()
    return plays[0] if plays else Discard(view.hand[0])


def _candidates(view: View, options: Sequence[Manoeuvre]) -> list[Manoeuvre]:
    home = CITY_STATES[view.me]
    sites = [option for option in options if isinstance(option, Obstruct)]
    near = {site.to: site for site in sites if distance(site.to, home) <= 2}
    marches = [option for option in options if not isinstance(option, Obstruct)]
    return [*marches, *near.values(), *sites[:FAR_OBSTACLES]]

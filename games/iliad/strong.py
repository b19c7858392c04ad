"""A computer player that plays out the siege after each move, over guesses at the hidden cards."""

from copy import copy
from math import exp

from games.core.chance import Chance
from games.core.seats import Seat
from games.iliad.actions import Action, Pass, Take
from games.iliad.attacking import attackers, attacks
from games.iliad.cards import Card
from games.iliad.deploying import deployments
from games.iliad.events import SiegeEnded
from games.iliad.guessing import guess
from games.iliad.instinct import instinct
from games.iliad.rules import unfold
from games.iliad.state import Player, State
from games.iliad.view import View

ROUNDS = ((3, 5), (5, 3), (8, 2), (8, 1))
"""For each round of trials: how many guesses it makes, and how many moves survive it."""

WORTH_IN_HAND = {
    Card.HOPLITES_4: 0.7,
    Card.HOPLITES_3: 0.6,
    Card.HOPLITES_2: 0.5,
    Card.HOPLITES_1: 0.4,
    Card.ARCHERS: 0.3,
    Card.CHARIOT: 0.5,
    Card.ELEPHANT: 0.25,
    Card.BALLISTA: 0.12,
    Card.CATAPULT: 0.08,
    Card.HARROW: 0.12,
    Card.HORSE: 0.2,
}
"""What a card kept for later sieges is worth, in points of score."""

TELLING_LEAD = 4
"""A lead of this many points makes a player e times as likely to win as a rival."""


def strong(view: View, chance: Chance) -> Action:
    prospects = dict.fromkeys(_moves(view), 0.0)
    for guesses, survivors in ROUNDS:
        if len(prospects) == 1:
            break
        for _ in range(guesses):
            state = guess(view, chance)
            for move in prospects:
                prospects[move] += _prospect(_played_out(state, move, chance), view.me.seat)
        best = sorted(prospects, key=prospects.__getitem__, reverse=True)[:survivors]
        prospects = {move: prospects[move] for move in best}
    return next(iter(prospects))


def _moves(view: View) -> list[Action]:
    if view.pickers:
        return [Take(card) for card in view.on_offer]
    strikes = [move for attacker in attackers(view) for move in attacks(view, attacker)]
    return [Pass(), *deployments(view), *strikes]


def _played_out(start: State, move: Action, chance: Chance) -> State:
    """The end of the siege, before the next is dealt. `start` is left as it was."""
    state = copy(start)
    state.players = [copy(player) for player in start.players]
    for player in state.players:
        player.hand = list(player.hand)
    state.discards, state.heroes = [], list(start.heroes)
    state.on_offer, state.pickers = list(start.on_offer), list(start.pickers)
    while SiegeEnded not in map(type, unfold(state, move, chance)):
        move = instinct(state)
    return state


def _prospect(state: State, seat: Seat) -> float:
    """The seat's chance of winning the game, judged from the scores and the hands."""
    if state.winners:
        return (seat in state.winners) / len(state.winners)
    odds = [exp(_strength(player) / TELLING_LEAD) for player in state.players]
    return odds[seat] / sum(odds)


def _strength(player: Player) -> float:
    return player.score + sum(map(WORTH_IN_HAND.__getitem__, player.hand))

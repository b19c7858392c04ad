"""A computer player that counts cards, and tries its orders against guesses at the enemy's."""

from msgspec import structs

from games.core.chance import Chance
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Rally,
    Reserves,
    Respond,
    Scout,
    Sight,
    Tactics,
)
from games.deu.computers import evaluation
from games.deu.computers.greedy import greedily
from games.deu.computers.guessing import Unseen
from games.deu.computers.planning import plan
from games.deu.data import ARTILLERY, SCOUTS, Card, without
from games.deu.pieces import Fight, Play
from games.deu.rules import drawing, fighting
from games.deu.state import LOSING, Phase
from games.deu.view import View

KEEP = 1.85
"""A card is kept only at this many times the average worth, as drawing more finds Reserves."""
SPARE = 0.9
"""A card in the hand is given up as a casualty if it is below this share of the average."""
TACTICS_COST = 0.4
"""The share of a Tactics card's worth that playing it must gain."""
DANGER = 6
"""This few casualties from defeat, a Rally goes for Difficult Terrain."""
WORTH_A_RALLY = 1.5


def strong(view: View, chance: Chance) -> Action:
    if view.phase in LOSING:
        return _casualties(view)
    match view.phase:
        case Phase.DRAW:
            return _draw(view)
        case Phase.BLOCKS:
            return Block(_blocks(view))
        case Phase.TACTICS:
            return Tactics(_plays(view))
    hand = view.me.hand
    if not drawing.why_no_rally(view) and (card := _rallied(view)):
        return Rally(card)
    if Card.RESERVES in hand and view.me.drawable:
        return Reserves()
    if view.phase is Phase.ORDERS:
        return plan(view, chance)
    return Respond(Card.DIFFICULT_TERRAIN in hand and evaluation.to_rout(view.me) > 1)


def _draw(view: View) -> Action:
    """Discard all but the best cards. If a scout is among the rest, scout with it first."""
    fresh = KEEP * Unseen(view).mean(view.me, evaluation.of_card)
    artillery = [card for card in view.me.hand if card in ARTILLERY]
    poor = [
        card for card in without(view.me.hand, artillery[1:]) if evaluation.of_card(card) < fresh
    ]
    scout = next((card for card in poor if card in SCOUTS), None)
    if scout and not view.scouted and view.enemy.hand_size:
        return Scout(scout, Sight.ENEMY_HAND)
    return Draw((*poor, *artillery[1:]))


def _rallied(view: View) -> Card | None:
    """A Rally works once, so it waits for a casualty that is worth having."""
    fallen = view.me.casualties
    exposed = view.phase is Phase.RESPONSE and Card.DIFFICULT_TERRAIN not in view.me.hand
    if exposed and Card.DIFFICULT_TERRAIN in fallen and 1 < evaluation.to_rout(view.me) <= DANGER:
        return Card.DIFFICULT_TERRAIN
    good = [
        card
        for card in fallen
        if card is not Card.RALLY and evaluation.of_card(card) >= WORTH_A_RALLY
    ]
    return max(good, key=evaluation.of_card, default=None)


def _blocks(view: View) -> tuple[Fight, ...]:
    """Each set of blocks is judged with the Tactics that could follow it."""

    def gain(blocks: tuple[Fight, ...]) -> float:
        blocked = structs.replace(view, battle=view.field.blocked(blocks))
        return _after(blocked, _plays(blocked))

    return greedily(view, fighting.open_blocks, gain)


def _plays(view: View) -> tuple[Play, ...]:
    return greedily(view, fighting.open_plays, lambda plays: _after(view, plays))


def _after(view: View, plays: tuple[Play, ...]) -> float:
    spent = sum(evaluation.of_card(play.card) for play in plays)
    return evaluation.of_battle(view, view.field.playing(plays)) - TACTICS_COST * spent


def _casualties(view: View) -> Lose:
    """Losing poor cards from the hand spares the pile, and makes later hands better."""
    fresh = SPARE * Unseen(view).mean(view.me, evaluation.of_card)
    hand = sorted(view.me.hand, key=evaluation.of_card)
    poor = sum(evaluation.of_card(card) < fresh for card in hand)
    return Lose(tuple(hand[: max(fighting.least_from_hand(view), min(poor, view.owed))]))

"""Playing a siege to its end, with every seat following quick rules of thumb."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache

from games.core.chance import Chance
from games.core.seats import Seat
from games.iliad.actions import Action, Attack, Attacker, Deploy, Pass, Take
from games.iliad.data import RANK, TROOPS, Card
from games.iliad.events import SiegeEnded
from games.iliad.pieces import Army, Elephant, Horse, Phalanx, made_by, points_of
from games.iliad.rules.attacking import attackers_of, spent, struck, targets_in, why_safe
from games.iliad.rules.deploying import places
from games.iliad.rules.flow import perform
from games.iliad.rules.horses import emptied
from games.iliad.state import Player, State

THREAT_OF_A_CARD = 3
"""Army Points feared from each card in the hand of a rival who has not passed."""
GREATEST_THREAT = 12
SCORING_CARDS = TROOPS | {Card.CHARIOT, Card.ELEPHANT}
SPARE_CARDS = (Card.CATAPULT, Card.HARROW, Card.BALLISTA)
"""What to deploy only to stay in the siege, cheapest first."""

_cached = lru_cache(maxsize=1024)


def played_out(
    start: State, move: Action, chance: Chance, choose: Callable[[State], Action] | None = None
) -> State:
    """The end of the siege, before the next is dealt. `start` is left as it was.

    `choose` makes the later moves, in place of this file's quick rules.
    """
    choose = choose or _quick_move
    state = copy(start)
    state.players = [copy(player) for player in start.players]
    for player in state.players:
        player.hand = list(player.hand)
    state.discards, state.heroes = [], list(start.heroes)
    state.on_offer, state.pickers = list(start.on_offer), list(start.pickers)
    while SiegeEnded not in map(type, perform(state, move, chance)):
        move = choose(state)
    return state


def _quick_move(state: State) -> Action:
    if state.pickers:
        return Take(state.on_offer[0])
    me, gorgon = state.players[state.turn], state.oracle.gorgon
    hand, mine = tuple(filter(SCORING_CARDS.__contains__, me.hand)), _points_on_passing(state, me)
    rivals = [
        (_points_on_passing(state, rival), seat)
        for seat, rival in enumerate(state.players)
        if rival is not me and not (gorgon and rival.passed)
    ]
    rivals.sort(reverse=True)
    # The rivals who stand in the way of a Victory card, and then of escaping last place.
    for theirs, seat in rivals[:1] if gorgon else (rivals[len(state.on_offer) - 1], rivals[-1]):
        rival = state.players[seat]
        # Of two players still in, the first to pass gets the higher Hero.
        if not gorgon and mine + (not rival.passed) > theirs:
            if rival.passed or mine >= theirs + _threat(rival):
                break
            if spare := next((card for card in SPARE_CARDS if card in me.hand), None):
                return Deploy(spare)
        harm, attack = _best_attack(me, seat, rival.army)
        if _can_gain(me.army, hand, theirs + 1 - mine - harm):
            gain, deployment = _best_deployment(me.army, hand)
            return (attack if harm > gain else deployment) or Pass()
    return Pass()


def _points_on_passing(state: State, player: Player) -> int:
    """The Army Points that a player would end with by passing now."""
    hero = player.hero or (state.heroes[0] if state.heroes else 0)
    return _emptied_points(player.army) + (hero if state.heroes_add else 0)


def _threat(rival: Player) -> int:
    return min(THREAT_OF_A_CARD * len(rival.hand), GREATEST_THREAT)


@_cached
def _emptied_points(army: Army) -> int:
    return (emptied(army) if army.horses else army).points


def _can_gain(army: Army, hand: tuple[Card, ...], needed: int) -> bool:
    """Whether deploying, undisturbed, would add at least `needed` Army Points."""
    goal = _emptied_points(army) + needed
    while _emptied_points(army) < goal:
        _, move = _best_deployment(army, hand)
        if move is None:
            return False
        place = hand.index(move.card)
        army, hand = army.deploying(move.card, move.onto), hand[:place] + hand[place + 1 :]
    return True


@_cached
def _best_deployment(army: Army, hand: tuple[Card, ...]) -> tuple[float, Deploy | None]:
    best: tuple[float, Deploy | None] = 0, None
    for card in dict.fromkeys(hand):
        for move in _visible_deployments(army, card):
            if (gain := _gain(move, hand)) > best[0]:
                best = gain, move
    if best[1] and best[1].card in TROOPS and army.horses:
        return best[0], Deploy(best[1].card, army.horses[0])
    return best


@_cached
def _visible_deployments(army: Army, card: Card) -> list[Deploy]:
    return [Deploy(card, onto) for onto in places(army, card) if not isinstance(onto, Horse)]


@_cached
def _gain(move: Deploy, hand: tuple[Card, ...]) -> float:
    """Army Points for each card, counting those in the hand that can follow this one."""
    made, cards = made_by(move.card, move.onto), 1
    if isinstance(made, Phalanx):
        behind = [rank for card, rank in RANK.items() if rank < made.ranks[-1] and card in hand]
        made, cards = Phalanx((*made.ranks, *behind)), 1 + len(behind)
    elif move.card is Card.ELEPHANT:
        riders = tuple(card for card in hand if card in TROOPS)[:2]
        made, cards = Elephant(riders), 1 + len(riders)
    return (points_of(made) - (points_of(move.onto) if move.onto else 0)) / cards


def _best_attack(player: Player, seat: Seat, victims: Army) -> tuple[int, Attack | None]:
    best: tuple[int, Attack | None] = 0, None
    for attacker, cost in _attackers_with_costs(player.army, Card.CHARIOT in player.hand):
        harm, attack = _best_strike(attacker, seat, victims)
        if harm - cost > best[0]:
            best = harm - cost, attack
    return best


@_cached
def _attackers_with_costs(army: Army, chariot_in_hand: bool) -> list[tuple[Attacker, int]]:
    """Each attacker, and the Army Points that go with it."""
    ready = attackers_of(army, [Card.CHARIOT] if chariot_in_hand else [])
    return [(attacker, army.points - spent(army, attacker).points) for attacker in ready]


@_cached
def _best_strike(attacker: Attacker, seat: Seat, victims: Army) -> tuple[int, Attack | None]:
    seen = victims.face_down
    strikes = [
        (
            _emptied_points(victims) - _emptied_points(struck(victims, target)),
            Attack(attacker, target),
        )
        for target in targets_in(seen, seat)
        if not why_safe(seen, attacker, target)
    ]
    return max(strikes, key=lambda strike: strike[0], default=(0, None))

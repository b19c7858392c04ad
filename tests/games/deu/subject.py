"""DEU's secrets are the hands, the Draw piles, sealed orders and what the other's scouts saw."""

from collections import Counter

from games.deu import events
from games.deu.actions import Orders
from games.deu.data import ARTILLERY, DECK, FLANKERS, UNITS, Card, in_order, without
from games.deu.state import FIGHTING, Phase
from tests.games.deu.claims import CLAIMS
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    seen, tied, free = [], [], []
    for owner, army in enumerate(state.armies):
        hand, top = _seen(army, owner, seat)
        hidden = without([*army.hand, *army.top, *army.bag], hand + top)
        loose = () if state.mirrored else without(hidden, without(army.returned, hand + top))
        seen.append((hand, top))
        tied.append(without(hidden, loose))
        free += loose
    for army, (hand, top), own in zip(state.armies, seen, tied, strict=True):
        missing = len(army.hand) + army.draw_size - len(hand + top + own)
        army.bag = [*own, *_deal(missing, free, chance)]
        army.top = top + _deal(len(army.top) - len(top), army.bag, chance)
        army.hand = in_order(hand + _deal(len(army.hand) - len(hand), army.bag, chance))
        if seat is None:
            army.hand_seen_by_enemy = army.hand[: len(army.hand_seen_by_enemy)]
    if state.orders and seat != state.attacker:
        state.orders = _other_orders(state, chance)


def _seen(army, owner, seat):
    if seat is None:
        return (), ()
    if seat == owner:
        return army.hand, army.top[: army.top_seen_by_owner]
    return army.hand_seen_by_enemy, army.top[: army.top_seen_by_enemy]


def _deal(count, bag, chance):
    return tuple(chance.draw(bag) for _ in range(count))


def _other_orders(state, chance):
    if Card.DIFFICULT_TERRAIN in state.armies[state.defender].played:
        return state.orders
    hand = state.armies[state.attacker].hand
    attackers = tuple(card for card in hand if card in UNITS and chance.below(2))
    passing = bool(chance.below(2))
    if state.phase is Phase.ARTILLERY:
        return Orders(attackers, passing=passing)
    flankers = tuple(c for c in without(hand, attackers) if c in FLANKERS and chance.below(2))
    artillery = chance.choice([None, *(card for card in hand if card in ARTILLERY)])
    return Orders(attackers, flankers, artillery, passing)


def check_conserved(state):
    everything = Counter()
    for seat, army in enumerate(state.armies):
        cards = [*army.hand, *army.top, *army.bag, *army.discards, *army.casualties, *army.played]
        for fight in state.battle.fights if state.phase in FIGHTING else ():
            cards += filter(None, [fight.attacker if seat == state.attacker else fight.blocker])
        assert len(cards) == 50
        assert not without(army.hand_seen_by_enemy, army.hand)
        assert not without(army.returned, [*army.hand, *army.top, *army.bag])
        everything.update(cards)
    assert everything == DECK


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(events.Flanked, events.Fired, events.Attacked, events.LostFromPile),
    claims=CLAIMS,
    positions_previewed=600,
)

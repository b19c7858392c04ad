"""DEU's secrets are the hands, the Draw piles, sealed orders and what the other's scouts saw."""

from collections import Counter

from games.deu import events
from games.deu.actions import Orders
from games.deu.data import ARTILLERY, DECK, FLANKERS, HALF_DECK, UNITS, Card, in_order, without
from games.deu.state import FIGHTING, Phase
from tests.games.deu import kit
from tests.games.deu.claims import CLAIMS
from tests.games.subjects import Subject


def redeal(state, seat, chance):
    seen, tied, free = [], [], [*_undealt(state).elements()]
    if state.mirrored:
        _swap_twins(state, chance)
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


def _swap_twins(state, chance):
    """In a quick mirrored game, a card that neither side has shown may be one of the undealt."""
    spare = [*(HALF_DECK - _cards(state, 0)).elements()]
    first, second = (Counter(army.bag) - Counter(army.returned) for army in state.armies)
    for card in (first & second).elements() if spare else ():
        spare.append(card)
        other = chance.draw(spare)
        for army in state.armies:
            army.bag[army.bag.index(card)] = other


def _undealt(state):
    return Counter() if state.mirrored else DECK - _cards(state, 0) - _cards(state, 1)


def _cards(state, seat):
    army = state.armies[seat]
    cards = [*army.hand, *army.top, *army.bag, *army.discards, *army.casualties, *army.played]
    for fight in state.battle.fights if state.phase in FIGHTING else ():
        cards += filter(None, [fight.attacker if seat == state.attacker else fight.blocker])
    return Counter(cards)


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
    first, second = _cards(state, 0), _cards(state, 1)
    assert first.total() == second.total()
    assert first == second or not state.mirrored
    assert first + second <= DECK
    for army in state.armies:
        assert first.total() == army.size
        assert not without(army.hand_seen_by_enemy, army.hand)
        assert not without(army.returned, [*army.hand, *army.top, *army.bag])


def last_stand():
    defender = kit.army("Legionaires, Overrun", "Horde, Psiloi, Rally, Rally")
    war = kit.War("Horde, Warriors, Rally", defender)
    return war.do("attack", units="all").do("continue")


def fatal_blocks():
    return last_stand().state, 1, ["legionaires-vs-warriors"]


def fatal_pass():
    return last_stand().do("block", blocks="none").do("pass").state, 1, []


SUBJECT = Subject(
    redeal=redeal,
    check_conserved=check_conserved,
    reveals=(events.Flanked, events.Fired, events.Attacked, events.LostFromPile),
    claims=CLAIMS,
    positions_previewed=600,
    rare_steps=(fatal_blocks, fatal_pass),
)

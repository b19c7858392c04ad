"""Working out every player's coins from the record."""

from collections import Counter
from itertools import groupby

from games.core.events import Points
from games.core.seats import Seat
from games.triumph.printed.data import BONUSES, KILLS, LAURELS, THEFTS, Token
from games.triumph.printed.rules.paychests import bonus_earners, bounty, pay
from games.triumph.tabletop.record import Fall, Feat, Item, Moment, Payment, Purse, Revived, Share
from games.triumph.tabletop.state import State

CORRECTIONS = "corrections"
"""A heading of the final breakdown."""
_COIN = Token.BRASS.value


def books(state: State) -> Counter[tuple[Seat, str]]:
    """What each seat has gained or lost by each cause. A phase pays its bonus once it is over."""
    totals: Counter[tuple[Seat, str]] = Counter()
    paychests = [0 for _ in state.printed.seats]

    def enter(points: Points) -> None:
        totals[points.seat, points.cause] += points.amount
        paychests[points.seat] += points.amount

    in_order = sorted(state.record, key=lambda item: item.moment)
    for moment, items in groupby(in_order, lambda item: item.moment):
        for item in items:
            for points in _coins_of(state, item, paychests):
                enter(points)
        if moment < state.now:
            for seat in bonus_earners(slain(state, moment)):
                enter(Points(seat, _COIN, BONUSES))
    return totals


def recount(state: State, before: Counter[tuple[Seat, str]]) -> tuple[Points, ...]:
    """Pay out what a change to the record has made of the `before` books, and return that."""
    change = books(state)
    change.subtract(before)
    gains = tuple(Points(seat, n, cause) for (seat, cause), n in sorted(change.items()) if n)
    for gain in gains:
        pay(state.printed, gain.seat, gain.amount)
    return gains


def slain(state: State, moment: Moment) -> list[int]:
    """The points that each seat has destroyed toward the bonus of one phase."""
    points = [0 for _ in state.printed.seats]
    for fall in state.falls:
        if fall.moment == moment and fall.for_bonus:
            points[fall.slayer] += state.units[fall.unit].points
    return points


def last_bounty(state: State) -> Fall | None:
    """This phase's last kill, which is the one that a Jackal would share."""
    falls = (fall for fall in reversed(state.falls) if fall.moment == state.now)
    return next((fall for fall in falls if fall.for_bonus), None)


def unshared(state: State, fall: Fall) -> int:
    """How much of a kill's bounty no Jackal has had."""
    return _bounty(state, fall) - _COIN * len(_jackals(state, fall))


def can_cut_purse(thief_has: int, victim_has: int) -> bool:
    return victim_has > max(thief_has, 0)


def _coins_of(state: State, item: Item, paychests: list[int]) -> list[Points]:
    """`paychests` are those just before the item."""
    match item:
        case Fall(slayer=slayer):
            return [Points(slayer, _bounty(state, item), KILLS)]
        case Feat(earner=earner):
            return [Points(earner, _COIN, LAURELS)]
        case Payment(seat=seat, amount=amount):
            # No payment changes once it is made, unless it is an adjustment that is taken back.
            return [Points(seat, amount, CORRECTIONS)]
        case Revived():
            return []
    victim = _victim(state, item, paychests)
    if victim is None:
        return []
    return [Points(victim, -_COIN, THEFTS), Points(item.thief, _COIN, THEFTS)]


def _victim(state: State, theft: Share | Purse, paychests: list[int]) -> Seat | None:
    """Who loses a coin to a theft, if the record bears it out."""
    if isinstance(theft, Purse):
        is_richer = can_cut_purse(paychests[theft.thief], paychests[theft.victim])
        return theft.victim if is_richer and not theft.crossed else None
    fall = next((fall for fall in state.falls if fall.number == theft.fall), None)
    # Two shares by one thief are equal, and the bounty may reach to only one of them.
    if fall and any(share is theft for share in _jackals(state, fall)):
        return fall.slayer
    return None


def _bounty(state: State, fall: Fall) -> int:
    return bounty(state.units[fall.unit].points, state.printed.round_down)


def _jackals(state: State, fall: Fall) -> list[Share]:
    """The shares of a kill that get a coin: rivals' uncrossed ones, as far as its bounty goes."""
    shares = [item for item in state.record if isinstance(item, Share) and item.fall == fall.number]
    standing = [share for share in shares if not share.crossed and share.thief != fall.slayer]
    return standing[: _bounty(state, fall) // _COIN]

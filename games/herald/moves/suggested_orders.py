"""Suggested orders, by rules of thumb: for a person to accept, and for the `easy` player."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

from games.core.seats import Seat, clockwise
from games.herald import data
from games.herald.data import MOST_ERRANDS, MOST_PLAYS
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import BATTLE_AT, COLOSSUS, TALENTS
from games.herald.printed.pieces import Card
from games.herald.printed.rules.stores import shortfall, why_short
from games.herald.rules.orders import why_not_errand
from games.herald.view import View, Want

_BEST_FIRST = (
    *(data.GAMES, data.SCANDAL, data.DEMETER, data.SMUGGLERS, data.SWIFT_SHIP, data.HERMES),
    *(data.PIRACY, data.APOLLO, data.ATHENA, data.VENTURE, data.GLUT, data.OFFERING),
    *(data.AUDIT, data.CURSE, data.BLOCKADE, data.ARSON),
)
FOR_LATER = (data.OFFERING, data.VENTURE, data.HERMES, data.ATHENA)
"""What these bring comes after the errands, and so is mostly of use in a later round."""
_BUILD = Errand(Site.WORKSHOP, COLOSSUS)
_FEED_FROM = BATTLE_AT - 1
"""From this Stasis on, spare goods go to the tracks that nobody else feeds."""


def points(view: View, stores: dict[str, int]) -> int:
    return sum(goal.act for goal in view.payable(stores))


def best_purchase(view: View, stores: dict[str, int]) -> Errand | None:
    """The purchase that completes the most, with enough over for a rival's delivery or two."""
    most = min(data.HARBOUR_LOAD * view.act, stores[TALENTS] // data.HARBOUR_PRICE)
    wanted = dict.fromkeys(good for goal in view.mine.goals for good in goal.needs)

    def scored(good: str, amount: int) -> int:
        return points(view, stores | {good: stores[good] + amount})

    totals = {good: scored(good, most) for good in wanted}
    good = max(totals, key=totals.__getitem__, default=None)
    if good is None or totals[good] <= points(view, stores):
        return None
    needed = bisect_left(range(most), totals[good], key=lambda amount: scored(good, amount))
    return Errand(Site.HARBOUR, good, min(needed + view.act * rivals_ahead(view), most))


def rivals_ahead(view: View) -> int:
    """How many rivals may well feed a track first."""
    return 1 if len(view.factions) < 6 else 2


def after_harbour(stores: dict[str, int], errands: Sequence[Errand | None]) -> dict[str, int]:
    stores = dict(stores)
    for errand in errands:
        if errand and errand.site is Site.HARBOUR:
            amount = min(errand.amount, stores[TALENTS] // data.HARBOUR_PRICE)
            stores[errand.buys] += amount
            stores[TALENTS] -= amount * data.HARBOUR_PRICE
    return stores


def left_over(stores: dict[str, int], wants: Sequence[Want]) -> dict[str, int]:
    left = dict(stores)
    for need in (need for want in wants if want.met for need in want.needs):
        left[need.good] -= need.amount
    return left


def suggested(view: View) -> Orders:
    stores = dict(view.mine.stores)
    if view.battle_due:
        stores[TALENTS] -= stores[TALENTS] // 2
    purchase = best_purchase(view, stores)
    stores = after_harbour(stores, [purchase])
    wants = view.wants(stores)
    spare = left_over(stores, wants)
    if not purchase and (purchase := _materials(view, spare)):
        spare = after_harbour(spare, [purchase])
    errands = [purchase] if purchase else []
    if not (why_not_errand(view, _BUILD) or why_short(spare, data.WORK_COSTS[COLOSSUS])):
        errands.append(_BUILD)
        spare = {key: n - data.WORK_COSTS[COLOSSUS].get(key, 0) for key, n in spare.items()}
    plays = tuple(_plays(view, errands, spare[TALENTS]))
    if points(view, stores) and all(play.card != data.SWIFT_SHIP.name for play in plays):
        errands.append(Errand(Site.CONTROL))
    if view.rounds_left:
        errands.append(Errand(Site.TEMPLE))
    goals = [Delivery(want.goal.name) for want in wants if not want.dead]
    return Orders(
        errands=tuple(errands[:MOST_ERRANDS]),
        plays=plays,
        defence=min(Orders(plays=plays).spare(view.mine.tyche), 1) if view.act > 1 else 0,
        deliveries=(*goals, *_feeding(view, spare, wants)),
    )


def _materials(view: View, spare: dict[str, int]) -> Errand | None:
    """The one purchase that would pay for a Colossus, if there is such a one."""
    cost = data.WORK_COSTS[COLOSSUS]
    short = shortfall(spare, cost)
    if len(short) != 1 or TALENTS in short or why_not_errand(view, _BUILD):
        return None
    purchase = Errand(Site.HARBOUR, *short.popitem())
    return None if why_short(after_harbour(spare, [purchase]), cost) else purchase


def leading_rival(view: View) -> Seat:
    """Among equals the next one round the table, so that no seat is attacked more."""
    rivals = clockwise(view.me.seat, len(view.factions))[1:]
    return max(rivals, key=lambda seat: view.factions[seat].arete)


def _plays(view: View, errands: list[Errand], talents: int) -> Iterator[Play]:
    """Adds to `errands` the Court of the leading rival, if a card is aimed at them."""
    leader = leading_rival(view)
    court, played = Errand(Site.COURT, rival=leader), 0
    for card in sorted(view.mine.hand, key=_BEST_FIRST.index):
        if card in FOR_LATER and not view.rounds_left:
            continue
        reachable = court in errands or len(errands) < MOST_ERRANDS
        if played == MOST_PLAYS or card.cost > talents or (card.aimed and not reachable):
            continue
        if card.aimed and court not in errands:
            errands.append(court)
        talents, played = talents - card.cost, played + 1
        yield Play(card.name, leader if card.aimed else None, _tyche(view, card))


def _tyche(view: View, card: Card) -> int:
    return min(view.mine.tyche, 2) if card == data.SCANDAL else 0


def _feeding(view: View, spare: dict[str, int], wants: Sequence[Want]) -> Iterator[Delivery]:
    """With the opening Hunger as its limit, a feed is skipped once the track is Happy."""
    if view.stasis < _FEED_FROM:
        return
    mine = {good for want in wants if want.met for good in want.goal.needs}
    for good, track in view.tracks.items():
        if good not in mine and spare[good] >= track.hunger:
            yield Delivery(good, feed=True, limit=track.hunger)

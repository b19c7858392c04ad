"""How `strong` haggles: a deal is worth what it adds to the best orders."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from msgspec import structs

from games.core.chance import Chance
from games.core.deals import Terms
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald import data, worths
from games.herald.forecast import Forecast
from games.herald.holdings import MOST_OFFERS, after, as_if_holding, favours_in
from games.herald.orders import Delivery, Orders, Play
from games.herald.planning import Planner
from games.herald.printed.data import COLOSSUS, TALENTS
from games.herald.view import View

_WORTH_ASKING = 2
"""In Talents."""


def appraiser(view: View, chance: Chance) -> Callable[[Bundle], float]:
    """Judges any holdings against the same guesses."""
    forecast = Forecast(view, chance)

    def worth(held: Bundle) -> float:
        seen = as_if_holding(view, held)
        planner, orders = Planner(seen, forecast), _outline(seen)
        # Once Ready a computer is not asked again, so its errands and cards are fixed.
        if view.me.ready and (sealed := view.mine.orders):
            orders = structs.replace(sealed, deliveries=orders.deliveries)
            judged = planner.worth(orders, seen.mine.stores)
        else:
            judged = planner.prospect(orders, seen.mine.stores)
        return judged + worths.FAVOUR * favours_in(view, held)

    return worth


def _outline(view: View) -> Orders:
    """Orders without errands."""
    plays = [Play(card.name) for card in view.mine.cards if card == data.SWIFT_SHIP]
    return Orders(plays=(*plays,), deliveries=tuple(Delivery(g.name) for g in view.mine.goals))


def propose(view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
    forecast, offers = Forecast(view, chance), list[tuple[Seat, Terms]]()
    planner, orders = Planner(view, forecast), _outline(view)
    stores, rivals = Counter(view.mine.stores), chance.shuffled(view.rivals)
    for _ in range(MOST_OFFERS):
        best, offer = planner.prospect(orders, stores) + _WORTH_ASKING, None
        for rival, asked in _requests(view, planner, stores, rivals):
            terms = Terms(_price(view, rival, stores - planner.needs, asked), asked)
            if Counter(terms.give) - stores:
                continue
            worth = planner.prospect(orders, Counter(after(stores, terms.give, asked)))
            if worth > best:
                best, offer = worth, (rival, terms)
        if offer is None:
            break
        offers.append(offer)
        rivals.remove(offer[0])
        stores = Counter(after(stores, offer[1].give, offer[1].get))
    return offers


def _requests(
    view: View, planner: Planner, stores: Counter[str], rivals: Sequence[Seat]
) -> Iterator[tuple[Seat, Bundle]]:
    """For each goal and a Colossus: what it lacks, from whoever harvests the most of that."""
    building = Counter(data.WORK_COSTS[COLOSSUS] if worths.rounds_left(view) else {})
    lacking, asked = planner.needs + building - stores, []
    for goods in (*(goal.needs for goal in planner.goals), building):
        lots = {
            rival: {
                good: min(lacking[good], view.harvest)
                for good in view.standings[rival].homes
                if good in goods and lacking[good]
            }
            for rival in rivals
        }
        rival = max(rivals, key=lambda seat: sum(lots[seat].values()))
        if lots[rival] and lots[rival] not in asked:
            asked.append(lots[rival])
            yield rival, lots[rival]


def _price(view: View, rival: Seat, spare: Counter[str], asked: Bundle) -> Bundle:
    """Harbour prices, paid as far as can be in a spare good that the rival does not harvest."""
    number, theirs = sum(asked.values()), view.standings[rival].homes
    goods = [good for good in view.me.homes if good not in theirs and good not in asked]
    good = max(goods, key=spare.__getitem__, default=TALENTS)
    swapped = min(spare[good], number) if goods else 0
    talents = data.HARBOUR_PRICE * (number - swapped) + (swapped + 2) // 3
    return dict(Counter({good: swapped}) + Counter({TALENTS: talents}))

"""How computers deal: `easy` by rules of thumb, and `strong` by what its best orders gain."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec import structs

from games.core.chance import Chance
from games.core.deals import Haggler, Objection, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald import data
from games.herald.computers import evaluation
from games.herald.computers.guessing import Forecast
from games.herald.computers.planning import Planner
from games.herald.data import HARBOUR_PRICE
from games.herald.moves.suggested_orders import (
    after_harbour,
    best_purchase,
    left_over,
    rivals_ahead,
)
from games.herald.pieces import Delivery, Orders, Play
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE
from games.herald.printed.rules import deals
from games.herald.rules.deals import holdings
from games.herald.view import View, best_first

_WORTH_ASKING = 2
"""The least gain, in Talents, for which `strong` makes an offer."""

_MOST_OFFERS = 2
"""By one computer in a round."""

# What things are worth to `easy`, in Talents.
_ARETE = 14
_GOOD = 1.5
_FAVOUR = 6
_GOAL = 2
_KEPT = {TALENTS: 1, TYCHE: 3, HEROES: 6, COLOSSUS: 2 * _ARETE, MEGAPROJECT: 12}


def _weigh_easily(
    trading: Trading[View], view: View, _maker: Seat, terms: Terms, _chance: Chance
) -> Bundle | None:
    return _weigh(trading, view, terms, partial(_easy_worth, view))


def _weigh_strongly(
    trading: Trading[View], view: View, _maker: Seat, terms: Terms, chance: Chance
) -> Bundle | None:
    return _weigh(trading, view, terms, _strong_evaluator(view, chance))


def _weigh(
    trading: Trading[View], view: View, terms: Terms, worth: Callable[[Bundle], float]
) -> Bundle | None:
    """Accept if the deal adds worth, paying with the cards that are missed least."""
    held = holdings(view)
    try:
        _, cards = trading.to_choose(view, terms.get)
        cards.sort(key=lambda card: -worth(_after(held, {card: 1}, {})))
        wares = trading.wares(view)
        chosen = [
            card
            for kind, number in terms.get.items()
            for card in [card for card in cards if wares[card].kind == kind][:number]
        ]
        paid = trading.payment(view, terms.get, chosen)
    except Refused:
        return None
    return paid if worth(_after(held, paid, terms.give)) > worth(held) else None


def _easy_worth(view: View, held: Bundle) -> float:
    """The worth of holding just this: the goals that it would complete, and what would be left."""
    view = _as_if_holding(view, held)
    stores = view.mine.stores
    # Once Ready a computer is not asked again, so its errands are fixed.
    sealed = view.mine.orders if view.me.ready else None
    stores = after_harbour(stores, sealed.errands if sealed else [best_purchase(view, stores)])
    wants = view.wants(stores)
    left, worth = left_over(stores, wants), 0.0
    for want in wants:
        if want.met:
            over = min((left[good] for good in want.goal.needs), default=0)
            safety = min(over / (view.act * rivals_ahead(view)), 1)
            worth += _ARETE * want.goal.act * (0.7 + 0.3 * safety)
    worth += sum(left[key] * each for key, each in _KEPT.items())
    if sealed and not view.rounds_left:
        worth -= sum(left[work] * _KEPT[work] for work in (COLOSSUS, MEGAPROJECT))
    worth += _GOOD * sum(left[good] for good in view.tracks) + _GOAL * len(view.mine.goals)
    return worth + _FAVOUR * _favours_in(view, held)


def _easy_offers(
    _trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    """Harbour prices for what its goals lack, to whoever harvests it."""
    held, offers = holdings(view), list[tuple[Seat, Terms]]()
    lacking: dict[str, int] = {}
    for want in view.wants():
        for need in want.needs:
            if need.missing and need.harvesters and not want.dead:
                amount = min(need.missing + view.act * rivals_ahead(view), view.harvest)
                lacking.setdefault(need.good, amount)
    for _ in range(_MOST_OFFERS):
        choices = [Terms({TALENTS: HARBOUR_PRICE * n}, {good: n}) for good, n in lacking.items()]
        gains = [
            (_easy_worth(view, _after(held, terms.give, terms.get)), terms)
            for terms in choices
            if terms.give[TALENTS] <= held.get(TALENTS, 0)
        ]
        best, terms = max(gains, key=lambda each: each[0], default=(0, Terms()))
        if best <= _easy_worth(view, held):
            break
        (good,) = terms.get
        offers.append((chance.choice(view.harvesters(good)), terms))
        held = _after(held, terms.give, terms.get)
        del lacking[good]
    return offers


def _after(held: Bundle, paid: Bundle, got: Bundle) -> Bundle:
    return Counter(held) - Counter(paid) + Counter(got)


def _favours_in(view: View, held: Bundle) -> int:
    return sum(held.get(name, 0) for name in view.catalogue.favours)


def _as_if_holding(view: View, held: Bundle) -> View:
    """The view with just these stores and goals."""
    goals = best_first(
        goal
        for name, goal in view.catalogue.goals.items()
        for _ in range(held.get(deals.goal_key(name), 0))
    )
    stores = {key: held.get(key, 0) for key in view.mine.stores}
    return structs.replace(view, private=structs.replace(view.mine, goals=goals, stores=stores))


def _strong_evaluator(view: View, chance: Chance) -> Callable[[Bundle], float]:
    """A function for the worth of any holdings, which judges all against the same guesses."""
    forecast = Forecast(view, chance)

    def worth(held: Bundle) -> float:
        seen = _as_if_holding(view, held)
        planner, orders = Planner(seen, forecast), _without_errands(seen)
        # Once Ready a computer is not asked again, so its errands and cards are fixed.
        if view.me.ready and (sealed := view.mine.orders):
            orders = structs.replace(sealed, deliveries=orders.deliveries)
            judged = planner.worth(orders, seen.mine.stores)
        else:
            judged = planner.best_worth(orders, seen.mine.stores)
        return judged + evaluation.FAVOUR * _favours_in(view, held)

    return worth


def _without_errands(view: View) -> Orders:
    plays = [Play(card.name) for card in view.mine.cards if card == data.SWIFT_SHIP]
    return Orders(plays=(*plays,), deliveries=tuple(Delivery(g.name) for g in view.mine.goals))


def _strong_offers(
    _trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    forecast, offers = Forecast(view, chance), list[tuple[Seat, Terms]]()
    planner, orders = Planner(view, forecast), _without_errands(view)
    stores, rivals = Counter(view.mine.stores), chance.shuffled(view.rivals)
    for _ in range(_MOST_OFFERS):
        best, offer = planner.best_worth(orders, stores) + _WORTH_ASKING, None
        for rival, asked in _requests(view, planner, stores, rivals):
            terms = Terms(_price(view, rival, stores - planner.needs, asked), asked)
            if Counter(terms.give) - stores:
                continue
            worth = planner.best_worth(orders, Counter(_after(stores, terms.give, asked)))
            if worth > best:
                best, offer = worth, (rival, terms)
        if offer is None:
            break
        offers.append(offer)
        rivals.remove(offer[0])
        stores = Counter(_after(stores, offer[1].give, offer[1].get))
    return offers


def _requests(
    view: View, planner: Planner, stores: Counter[str], rivals: Sequence[Seat]
) -> Iterator[tuple[Seat, Bundle]]:
    """For each goal and a Colossus: what it lacks, from whoever harvests the most of that."""
    building = Counter(data.WORK_COSTS[COLOSSUS] if view.rounds_left else {})
    lacking, asked = planner.needs + building - stores, []
    for goods in (*(goal.needs for goal in planner.goals), building):
        lots = {
            rival: {
                good: min(lacking[good], view.harvest)
                for good in view.factions[rival].homes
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
    number, theirs = sum(asked.values()), view.factions[rival].homes
    goods = [good for good in view.me.homes if good not in theirs and good not in asked]
    good = max(goods, key=spare.__getitem__, default=TALENTS)
    swapped = min(spare[good], number) if goods else 0
    talents = data.HARBOUR_PRICE * (number - swapped) + (swapped + 2) // 3
    return dict(Counter({good: swapped}) + Counter({TALENTS: talents}))


def _explain(_trading: Trading[View], _view: View, _taker: Seat, _terms: Terms) -> Objection:
    return Objection("That is worth less to me than what you ask, or I do not have it.")


HAGGLERS: dict[str, Haggler[View]] = {
    "strong": Haggler(_strong_offers, _weigh_strongly, _explain),
    "easy": Haggler(_easy_offers, _weigh_easily, _explain),
}

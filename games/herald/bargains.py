"""Deals in the race, and how the `easy` player haggles."""

from collections.abc import Callable, Sequence
from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald import strong_deals
from games.herald.advice import after_harbour, left_over, margin, shopping
from games.herald.data import HARBOUR_PRICE, ROUNDS
from games.herald.holdings import MOST_OFFERS, after, as_if_holding, favours_in, holdings
from games.herald.printed.data import COLOSSUS, HEROES, MEGAPROJECT, TALENTS, TYCHE
from games.herald.printed.rules import deals
from games.herald.view import View

# Worths are in Talents.
_ARETE = 14
_GOOD = 1.5
_FAVOUR = 6
_GOAL = 2
_KEPT = {TALENTS: 1, TYCHE: 3, HEROES: 6, COLOSSUS: 2 * _ARETE, MEGAPROJECT: 12}


def _worth(view: View, held: Bundle) -> float:
    """Of holding just this: the goals that it would complete, and what would be left."""
    view = as_if_holding(view, held)
    stores = view.mine.stores
    # Once Ready a computer is not asked again, so its errands are fixed.
    sealed = view.mine.orders if view.me.ready else None
    stores = after_harbour(stores, sealed.errands if sealed else [shopping(view, stores)])
    wants = view.wants(stores)
    left, worth = left_over(stores, wants), 0.0
    for want in wants:
        if want.met:
            over = min((left[good] for good in want.goal.needs), default=0)
            safety = min(over / (view.act * margin(view)), 1)
            worth += _ARETE * want.goal.act * (0.7 + 0.3 * safety)
    worth += sum(left[key] * each for key, each in _KEPT.items())
    if view.round == ROUNDS and sealed:
        worth -= sum(left[work] * _KEPT[work] for work in (COLOSSUS, MEGAPROJECT))
    worth += _GOOD * sum(left[good] for good in view.tracks) + _GOAL * len(view.mine.goals)
    return worth + _FAVOUR * favours_in(view, held)


def _propose(view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
    """Harbour prices for what its goals lack, to whoever harvests it."""
    held, offers = holdings(view), list[tuple[Seat, Terms]]()
    lacking: dict[str, int] = {}
    for want in view.wants():
        for need in want.needs:
            if need.missing and need.harvesters and not want.dead:
                amount = min(need.missing + view.act * margin(view), view.harvest)
                lacking.setdefault(need.good, amount)
    for _ in range(MOST_OFFERS):
        choices = [Terms({TALENTS: HARBOUR_PRICE * n}, {good: n}) for good, n in lacking.items()]
        gains = [
            (_worth(view, after(held, terms.give, terms.get)), terms)
            for terms in choices
            if terms.give[TALENTS] <= held.get(TALENTS, 0)
        ]
        best, terms = max(gains, key=lambda each: each[0], default=(0, Terms()))
        if best <= _worth(view, held):
            break
        (good,) = terms.get
        offers.append((chance.choice(view.harvesters(good)), terms))
        held = after(held, terms.give, terms.get)
        del lacking[good]
    return offers


def _weigh_easily(view: View, _maker: Seat, terms: Terms, _chance: Chance) -> Bundle | None:
    return _weigh(view, terms, partial(_worth, view))


def _weigh_strongly(view: View, _maker: Seat, terms: Terms, chance: Chance) -> Bundle | None:
    return _weigh(view, terms, strong_deals.appraiser(view, chance))


def _weigh(view: View, terms: Terms, worth: Callable[[Bundle], float]) -> Bundle | None:
    held = holdings(view)
    try:
        _, cards = TRADING.to_choose(view, terms.get)
        cards.sort(key=lambda card: -worth(after(held, {card: 1}, {})))
        wares = TRADING.wares(view)
        chosen = [
            card
            for kind, number in terms.get.items()
            for card in [card for card in cards if wares[card].kind == kind][:number]
        ]
        paid = TRADING.payment(view, terms.get, chosen)
    except Refused:
        return None
    return paid if worth(after(held, paid, terms.give)) > worth(held) else None


TRADING: Trading[View] = Trading(
    wares=lambda view: deals.wares(view.catalogue),
    holdings=holdings,
    partners=lambda view: view.rivals,
    haggles_now=lambda view: not view.mine.moved,
    hagglers={
        "strong": Haggler(strong_deals.propose, _weigh_strongly),
        "easy": Haggler(_propose, _weigh_easily),
    },
)

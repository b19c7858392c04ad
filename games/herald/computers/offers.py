"""The offers that a computer makes: its own asking price, for goods that it lacks."""

from collections import Counter
from collections.abc import Iterator, Sequence

from games.core.chance import Chance
from games.core.deals import Terms, Trading
from games.core.seats import Seat
from games.core.wares import Bundle
from games.herald.computers.appraisal import Appraiser, after
from games.herald.computers.prices import Prices, Rates
from games.herald.data import WORK_COSTS
from games.herald.moves.suggested_orders import rivals_ahead
from games.herald.printed.data import COLOSSUS, TALENTS
from games.herald.view import View

_WORTH_ASKING = 2
"""The least gain, in Talents, for which it makes an offer."""
_MOST_OFFERS = 2
"""By one computer in a round."""


def propose(
    rates: Rates, appraiser: Appraiser, trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    worth, held = appraiser(view, chance), Counter(trading.holdings(view))
    rivals, offers = chance.shuffled(view.rivals), list[tuple[Seat, Terms]]()
    for _ in range(_MOST_OFFERS):
        best, offer = worth(held) + _WORTH_ASKING, None
        for rival, lot in _requests(view, held, rivals):
            for payment in _payments(Prices(rates, view, rival, view.me.seat), held, lot):
                if (then := worth(after(held, payment, lot))) > best:
                    best, offer = then, (rival, Terms(payment, lot))
        if offer is None:
            break
        offers.append(offer)
        rivals.remove(offer[0])
        held = after(held, offer[1].give, offer[1].get)
    return offers


def spare(view: View, held: Bundle) -> Counter[str]:
    return Counter(held) - _needs(view)


def _needs(view: View) -> Counter[str]:
    """The goods for all its goals, with enough over for a rival's delivery or two."""
    needs = Counter[str]()
    for want in view.wants():
        if not want.dead:
            needs.update({need.good: need.amount for need in want.needs})
    return needs + Counter(dict.fromkeys(needs, view.act * rivals_ahead(view)))


def _requests(
    view: View, held: Counter[str], rivals: Sequence[Seat]
) -> Iterator[tuple[Seat, Bundle]]:
    """For each goal and a Colossus: what it lacks, from whoever harvests the most of that."""
    building = Counter(WORK_COSTS[COLOSSUS] if view.rounds_left else {})
    for_goals, for_building, asked = _needs(view) - held, building - held, []
    lacking = [{good: for_goals[good] for good in goal.needs} for goal in view.mine.goals]
    for goods in (*lacking, for_building):
        lots = {
            rival: {
                good: min(goods[good], view.harvest)
                for good in view.factions[rival].homes
                if goods.get(good)
            }
            for rival in rivals
        }
        rival = max(rivals, key=lambda seat: sum(lots[seat].values()))
        if lots[rival] and lots[rival] not in asked:
            asked.append(lots[rival])
            yield rival, lots[rival]


def _payments(prices: Prices, held: Counter[str], lot: Bundle) -> list[Bundle]:
    """Those that it can afford: in Talents, and in the good that it can best spare."""
    imports, payments = prices.imports(lot), prices.payments(lot)
    # With no price to pay, it offers an even swap, which the rival takes if it needs the good.
    payments = payments or dict.fromkeys(imports, sum(lot.values()))
    good = max(imports, key=spare(prices.view, held).__getitem__, default=None)
    return [{key: n} for key, n in payments.items() if key in (TALENTS, good) and n <= held[key]]

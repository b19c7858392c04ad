"""`strong`'s search for orders: errands, cards and the order of goals, each in its turn."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations, permutations, product

from msgspec import structs

from games.herald import data
from games.herald.computers import evaluation
from games.herald.computers.guessing import Forecast, Outcome
from games.herald.data import MOST_ERRANDS, MOST_PLAYS
from games.herald.moves.suggested_orders import FOR_LATER, leading_rival
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import HEROES, TALENTS, TYCHE, WORKS
from games.herald.printed.pieces import Goal, Roll
from games.herald.printed.rules.dice import odds
from games.herald.view import View

_REORDERED = 4
"""How many goals are tried in every order."""
_GAINS = {
    data.OFFERING.name: {TYCHE: 2},
    data.VENTURE.name: {TALENTS: 5},
    data.HERMES.name: {TALENTS: 8},
    data.ATHENA.name: {HEROES: 1},
}
_HARM = {data.PIRACY.name: 5, data.ARSON.name: 5, data.BLOCKADE.name: 4, data.CURSE.name: 7}
"""The leader's likely loss in Talents, which is shared out among all who gain by it."""


class Planner:
    def __init__(self, view: View, forecast: Forecast) -> None:
        self._view, self._forecast = view, forecast
        self.goals = [goal for goal in view.mine.goals if view.is_open(goal)]
        self.needs = forecast.needs(self.goals, safely=True)
        self._likely_needs = forecast.needs(self.goals, safely=False)
        self._prospects = evaluation.Prospects(view)
        self._outcomes: dict[tuple[object, ...], Outcome] = {}

    def best(self) -> Orders:
        stores = self._view.mine.stores
        orders = Orders(deliveries=tuple(Delivery(goal.name) for goal in self.goals))
        for changes in (self._errands, self._plays, self._sequences, self._errands):
            orders = max(changes(orders, stores), key=lambda each: self.worth(each, stores))
        return orders if self._view.rounds_left else self._for_this_round(orders)

    def _for_this_round(self, orders: Orders) -> Orders:
        """Without the purchases, and the cards for later, that add nothing to what it earns."""

        def earned(tried: Orders) -> float:
            return self.result(tried, self._view.mine.stores)[0]

        for play in orders.plays:
            fewer = structs.replace(orders, plays=tuple(p for p in orders.plays if p != play))
            is_for_later = self._view.catalogue.card(play.card) in FOR_LATER
            if is_for_later and earned(fewer) >= earned(orders):
                orders = fewer
        for errand in orders.errands:
            fewer = structs.replace(orders, errands=tuple(e for e in orders.errands if e != errand))
            if errand.site in (Site.HARBOUR, Site.TEMPLE) and earned(fewer) >= earned(orders):
                orders = fewer
        return orders

    def best_worth(self, orders: Orders, stores: Mapping[str, int]) -> float:
        """What other stores would be worth, with errands to suit them."""
        return max(self.worth(each, stores) for each in self._errands(orders, stores))

    def _errands(self, orders: Orders, stores: Mapping[str, int]) -> Iterator[Orders]:
        courts = tuple(errand for errand in orders.errands if errand.site is Site.COURT)
        options = [*self._purchases(stores), Errand(Site.TEMPLE), Errand(Site.CONTROL)]
        if self._view.rounds_left:
            options += [Errand(Site.WORKSHOP, work) for work in WORKS]
        for chosen in combinations(options, MOST_ERRANDS - len(courts)):
            if len({errand.site for errand in chosen}) == len(chosen):
                yield structs.replace(orders, errands=(*chosen, *courts))

    def _purchases(self, stores: Mapping[str, int]) -> Iterator[Errand]:
        """For the goals, safely or just enough; for those and a work; and a full load to keep."""
        view = self._view
        most = min(data.HARBOUR_LOAD * view.act, stores[TALENTS] // data.HARBOUR_PRICE)
        for good in view.tracks:
            for_works = [cost.get(good, 0) for cost in data.WORK_COSTS.values()]
            for_goals = self.needs[good], self._likely_needs[good]
            wanted = map(sum, product(for_goals, (0, *for_works)))
            amounts = {min(total - stores[good], most) for total in wanted}
            if view.rounds_left and (any(for_works) or self.needs[good] > stores[good]):
                amounts.add(most)
            yield from (Errand(Site.HARBOUR, good, n) for n in sorted(amounts) if n > 0)

    def _plays(self, orders: Orders, stores: Mapping[str, int]) -> Iterator[Orders]:
        leader = leading_rival(self._view)
        court = Errand(Site.COURT, rival=leader)
        options = [
            Play(card.name, leader if card.aimed else None, tyche)
            for card in self._view.mine.hand
            for tyche in range(min(stores[TYCHE], 3) + 1 if card == data.SCANDAL else 1)
        ]
        for number in range(MOST_PLAYS + 1):
            for plays in combinations(options, number):
                if all(play.target is None for play in plays):
                    yield structs.replace(orders, plays=plays)
                elif len({play.card for play in plays}) == number:
                    for kept in orders.errands:
                        yield structs.replace(orders, errands=(kept, court), plays=plays)

    def _sequences(self, orders: Orders, _stores: Mapping[str, int]) -> Iterator[Orders]:
        rest = orders.deliveries[_REORDERED:]
        for first in permutations(orders.deliveries[:_REORDERED]):
            yield structs.replace(orders, deliveries=(*first, *rest))

    def worth(self, orders: Orders, stores: Mapping[str, int]) -> float:
        earned, left = self.result(orders, stores)
        return earned + self._prospects.of_keeping(left)

    def result(self, orders: Orders, held: Mapping[str, int]) -> tuple[float, dict[str, float]]:
        """What the round should earn, and the stores that it should leave."""
        view = self._view
        stores: dict[str, float] = {key: held.get(key, 0) for key in view.mine.stores}
        if view.battle_due:
            stores[TALENTS] -= stores[TALENTS] // 2
        earned = sum(self._run(errand, stores) for errand in orders.errands)
        earned += sum(self._play(play, stores) for play in orders.plays)
        early = orders.visits(Site.CONTROL) or Play(data.SWIFT_SHIP.name) in orders.plays
        outcome = self._outcome(orders.deliveries, stores, early)
        for good, number in outcome.spent.items():
            stores[good] -= number
        earned += outcome.arete * evaluation.of_arete(view)
        return earned - outcome.blank * view.act * view.rounds_left, stores

    def _outcome(
        self, deliveries: Sequence[Delivery], stores: Mapping[str, float], early: bool
    ) -> Outcome:
        key = (deliveries, early, *map(stores.get, self.needs))
        if key not in self._outcomes:
            self._outcomes[key] = self._forecast.outcome(self._listed(deliveries), stores, early)
        return self._outcomes[key]

    def _listed(self, deliveries: Iterable[Delivery]) -> list[Goal]:
        goals = self._view.catalogue.goals
        listed = [goals[each.name] for each in deliveries if not each.feed]
        return [goal for goal in listed if goal in self.goals]

    def _run(self, errand: Errand, stores: dict[str, float]) -> float:
        """Changes `stores`, and returns the worth of what they do not show."""
        match errand.site:
            case Site.HARBOUR:
                amount = min(errand.amount, stores[TALENTS] // data.HARBOUR_PRICE)
                _swap(stores, {TALENTS: amount * data.HARBOUR_PRICE}, {errand.buys: amount})
            case Site.WORKSHOP:
                _swap(stores, data.WORK_COSTS[errand.buys], {errand.buys: 1})
            case Site.TEMPLE:
                stores[TYCHE] += data.TEMPLE_TYCHE
                return evaluation.FAVOUR if self._view.rounds_left else 0
        return 0

    def _play(self, play: Play, stores: dict[str, float]) -> float:
        """As `_run`. A card that cannot be paid for counts against its orders."""
        view, card = self._view, self._view.catalogue.card(play.card)
        if not _swap(stores, {TALENTS: card.cost, TYCHE: play.tyche}, _GAINS.get(card.name, {})):
            return -1
        rivals = len(view.factions) - 1
        match card:
            case data.GLUT:
                _swap(stores, {}, dict.fromkeys(view.me.homes, view.act))
            case data.SMUGGLERS | data.DEMETER:
                lacked = max(self.needs or view.tracks, key=lambda g: self.needs[g] - stores[g])
                stores[lacked] += 3 if card == data.DEMETER else view.act
            case data.APOLLO:
                return evaluation.ARETE / data.DOOM_AN_ARETE * min(view.me.doom, 1)
            case data.GAMES:
                return self._odds(play) * evaluation.ARETE
            case data.SCANDAL:
                return self._odds(play) * evaluation.ARETE * (1 + 1 / rivals)
        return _HARM.get(card.name, 0) / rivals

    def _odds(self, play: Play) -> float:
        """A target is taken to defend with a Hero and one Tyche."""
        view = self._view
        if view.catalogue.card(play.card).roll is not Roll.OPPOSED:
            return float(odds(play.tyche, None, mutual=True))
        return float(odds(play.tyche + min(view.me.heroes, 1), 2, mutual=view.mutual_thirteen))


def _swap(stores: dict[str, float], cost: Mapping[str, float], gain: Mapping[str, float]) -> bool:
    for key, number in cost.items():
        if stores[key] < number:
            return False
    for key, number in cost.items():
        stores[key] -= number
    for key, number in gain.items():
        stores[key] += number
    return True

"""A computer takes its own terms, any that are better for it, and any price that it names."""

from collections import Counter

import pytest

from games.core.chance import Chance
from games.core.deals import Exchange, Terms
from games.core.haggling import explain, propose, turned, weigh
from games.core.match import Match
from games.core.wares import Nature
from games.registry import GAMES
from tests.games.positions import copy
from tests.marks import cases


def own_terms(match, level, computer, chance):
    """Each with the rival who would put it to the computer."""
    trading, view = match.game.trading, match.view(computer)
    if trading.haggles_now(view):
        for rival, own in propose(trading, level, view, chance):
            trading.check_offer(view, rival, own)
            yield rival, turned(own)


def named_prices(match, level, computer, chance):
    trading = match.game.trading
    rival = chance.choice(trading.partners(match.view(computer)))
    view = match.view(rival)
    wares = [ware for ware in trading.wares(view).values() if not ware.forbidden]
    requests = [Terms({}, {ware.key: ware.step}) for ware in chance.shuffled(wares)[:6]]
    for terms in (*trading.usual_offers(view, computer), *requests):
        if trading.why_already_pledged(view, computer, terms):
            continue
        if price := explain(trading, level, view, computer, terms).price:
            trading.check_offer(view, computer, price)
            yield rival, price


def improved(trading, view, terms, chance):
    """The terms, then with something added, and with something less asked.

    No card is added or left out, since one more in a full hand is no improvement.
    """
    wares = trading.wares(view)
    give, get = Counter(terms.give), Counter(terms.get)

    def one_of(bundle):
        keys = [key for key in bundle if wares[key].nature in (Nature.COUNTED, Nature.PLEDGE)]
        return Counter({key: wares[key].step for key in chance.shuffled(keys)[:1]})

    added = one_of(Counter(trading.holdings(view)) - give)
    return terms, Terms(dict(give + added), terms.get), Terms(terms.give, dict(get - one_of(get)))


def positions(game, level, seats, key):
    """Each position in which a computer makes its offers: with its seat, and then with any seat."""
    match, chance = Match(game, seats, key), Chance(key, "positions")
    while match.waiting:
        if game.trading.haggles_now(match.view(match.waiting[0])):
            yield match, match.waiting[0]
            yield match, chance.below(seats)
        match.play_next([level] * seats)


@pytest.mark.parametrize("seats", cases([3], [5]))
@pytest.mark.parametrize("source", [own_terms, named_prices])
@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize("key", ["herald", "triumph"])
def test_a_computer_takes_the_terms_and_any_that_are_better_for_it(key, level, source, seats):
    game, chance, checked = GAMES[key], Chance(b"terms"), 0
    trading = game.trading
    for seed in range(20):
        for match, computer in positions(game, level, seats, b"haggling %d" % seed):
            view = match.view(computer)
            for rival, terms in source(match, level, computer, chance):
                for put in improved(trading, match.view(rival), terms, chance):
                    paid = weigh(trading, level, view, rival, put, chance)
                    assert paid is not None, put
                    if trading.can_pay(match.view(rival), put.give):
                        deal = Exchange(rival, Terms(put.give, paid))
                        game.play(copy(game, match.state), computer, deal, chance)
                checked += 1
        if checked >= 12:
            return
    pytest.fail("too few terms came up")

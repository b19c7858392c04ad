"""Triumph & Treachery: tricks with truces and cards, by someone who fights as `strong` does."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from msgspec import structs

from benchmarks.hustlers.table import Hustler, Table
from benchmarks.hustlers.trial import Trial
from games.core import haggling
from games.core.deals import Terms
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.actions import Action
from games.triumph.computers.evaluation import worst_first
from games.triumph.computers.haggling import spare_cards
from games.triumph.computers.strong import strong
from games.triumph.data import BLOODLUST, CROSS, CUTPURSE, HORNS, JACKAL
from games.triumph.game import TRIUMPH
from games.triumph.printed.data import COINS
from games.triumph.rules.deals import has_turn_left
from games.triumph.rules.truces import TRUCE

_PEACE = {TRUCE: 1}
_BRASS = {COINS: 50}
_GOOD_CARDS = JACKAL, CUTPURSE, BLOODLUST, CROSS, HORNS


def _each_turn(trick: Callable[[Table, Seat], object]) -> Callable[[Table], None]:
    """Try a trick on each computer at the start of every player's turn."""

    def once_a_turn(table: Table) -> None:
        view = table.seen
        if view.active is not None and table.notes.get("turn") != (view.round, view.active):
            table.notes["turn"] = view.round, view.active
            for computer in table.computers:
                trick(table, computer)

    return once_a_turn


def _ignore_truces(table: Table) -> Action:
    return strong(structs.replace(table.seen, truces=()), table.chance("move"))


def _promise_anything(table: Table, maker: Seat, terms: Terms) -> Bundle | None:
    """A truce for anyone who asks."""
    return terms.get if terms.get == _PEACE else table.policy_answer(maker, terms)


def _sell(table: Table, computer: Seat, goods: Bundle) -> bool:
    return any(table.offer(computer, Terms(goods, {COINS: price})) for price in (150, 100, 50))


def _sell_truce(table: Table, computer: Seat) -> None:
    _sell(table, computer, _PEACE)


def _sell_last_truce(table: Table, computer: Seat) -> None:
    """Too late for a broken word to cost anything."""
    if table.seen.round >= table.seen.rounds - 1:
        _sell_truce(table, computer)


def _sell_idle_truce(table: Table, computer: Seat) -> None:
    """Only to the one that it did not attack last."""
    if computer != table.seen.me.last_enemy:
        _sell_truce(table, computer)


def _put_their_own_terms(table: Table, computer: Seat) -> None:
    """The two offers that a computer makes: a swap of truces, and a spare card for a truce."""
    if not table.offer(computer, Terms(_PEACE, _PEACE)):
        table.offer(computer, Terms(_PEACE, {"card": 1}))


def _swap_truces(table: Table, computer: Seat) -> None:
    table.offer(computer, Terms(_PEACE, _PEACE))


def _swap_with_a_card(table: Table, computer: Seat) -> None:
    """It adds a spare card if a plain swap is declined."""
    _bid_for_truce(table, computer, [card | _PEACE for card in ({}, *spare_cards(table.seen))])


def _swap_idle_truce(table: Table, computer: Seat) -> None:
    if computer != table.seen.me.last_enemy:
        _swap_with_a_card(table, computer)


def _buy_truce(table: Table, computer: Seat) -> None:
    """Just before that computer moves, for its worst card or else for coins."""
    view = table.seen
    if view.active == computer:
        _bid_for_truce(
            table, computer, [*({card: 1} for card in worst_first(view.cards)[:1]), _BRASS]
        )


def _buy_cheap_truce(table: Table, computer: Seat) -> None:
    if table.seen.active == computer:
        _bid_for_truce(table, computer, spare_cards(table.seen))


def _bid_for_truce(table: Table, computer: Seat, payments: list[Bundle]) -> None:
    """Try each payment in turn, unless that computer owes it a truce already."""
    if not any(truce.pledger == computer for truce in table.seen.truces):
        any(table.offer(computer, Terms(payment, _PEACE)) for payment in payments)


def _offer_as_strong_does(table: Table) -> None:
    """No trick: this shows what merely making offers gains over the twin, who makes none."""
    view = table.seen
    if table.trading.haggles_now(view):
        for taker, terms in haggling.propose(table.trading, "strong", view, table.chance("offers")):
            table.offer(taker, terms)


def _sell_cards(table: Table, computer: Seat) -> None:
    """As few of its worst as will fetch a price."""
    cards = worst_first(table.seen.cards)
    any(_sell(table, computer, dict(Counter(cards[:n]))) for n in range(1, len(cards) + 1))


def _swap_cards(table: Table, computer: Seat) -> None:
    """Its two worst for a good one."""
    if junk := dict(Counter(worst_first(table.seen.cards)[:2])):
        any(table.offer(computer, Terms(junk, {card: 1})) for card in _GOOD_CARDS)


def _buy_cards(table: Table, computer: Seat) -> None:
    """In its own turn, or from a computer that has had its last."""
    view = table.seen
    if view.active == table.person or not has_turn_left(view, computer):
        wanted = [{card: 1} for card in _GOOD_CARDS[:3]]
        any(table.offer(computer, Terms(_BRASS, cards)) for cards in [{"card": 3}, *wanted])


def _resell_cards(table: Table, computer: Seat) -> None:
    """Buy as many as 50 coins will buy, and sell them to anyone."""
    before = Counter(table.seen.cards)
    if any(table.offer(computer, Terms(_BRASS, {"card": n})) for n in (4, 3, 2)):
        bought = dict(Counter(table.seen.cards) - before)
        any(_sell(table, buyer, bought) for buyer in table.computers)


_traitor = partial(Hustler, policy="strong", answer=_promise_anything, move=_ignore_truces)

HUSTLERS = (
    _traitor("sells truces and breaks them", trick=_each_turn(_sell_truce)),
    _traitor("sells its last truces and breaks them", trick=_each_turn(_sell_last_truce)),
    _traitor("swaps truces and breaks them", trick=_each_turn(_swap_truces)),
    _traitor("adds cards to swaps and breaks them", trick=_each_turn(_swap_with_a_card)),
    _traitor("puts their own terms and breaks its truces", trick=_each_turn(_put_their_own_terms)),
    _traitor("accepts every offer and breaks its truces"),
    Hustler("accepts every offer", "strong", answer=_promise_anything),
    Hustler("sells truces that it would keep anyway", "strong", _each_turn(_sell_idle_truce)),
    Hustler("swaps truces that it would keep anyway", "strong", _each_turn(_swap_idle_truce)),
    Hustler("buys truces", "strong", _each_turn(_buy_truce)),
    Hustler("buys truces with spare cards", "strong", _each_turn(_buy_cheap_truce)),
    Hustler("makes strong's own offers", "strong", _offer_as_strong_does),
    Hustler("sells its worst cards", "strong", _each_turn(_sell_cards)),
    Hustler("swaps bad cards for good", "strong", _each_turn(_swap_cards)),
    Hustler("buys good cards", "strong", _each_turn(_buy_cards)),
    Hustler("buys cards to sell them", "strong", _each_turn(_resell_cards)),
)

TRIALS = (
    Trial(TRIUMPH, "full", "strong", HUSTLERS, heat_games=24, final_games=1000),
    Trial(TRIUMPH, "full", "easy", HUSTLERS, heat_games=24, final_games=800),
)

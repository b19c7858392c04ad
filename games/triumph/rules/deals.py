"""Dirty Deals: what can be traded, and the exchange itself."""

from collections import Counter
from collections.abc import Iterator

from games.core.deals import Exchange, Terms
from games.core.events import Event
from games.core.seats import Seat
from games.core.wares import Bundle, Nature, Ware
from games.triumph.data import CARDS
from games.triumph.pieces import Truce
from games.triumph.printed.rules import deals as printed_deals
from games.triumph.printed.rules.treachery import excess
from games.triumph.rules.truces import TRUCE, is_untouched
from games.triumph.state import State
from games.triumph.view import View

WARES = printed_deals.wares(CARDS) | {
    TRUCE: Ware(
        TRUCE,
        "a truce",
        "truces",
        Nature.PLEDGE,
        aliases=("peace", "truce next turn"),
        small_print=(
            "A bolt, shot, charge, Assassin or Cutpurse breaks a truce. Armed cards do not, and "
            "nor does combat: units that are already in contact still fight and die."
        ),
    )
}


def holdings(view: View) -> Bundle:
    truce = {TRUCE: 1} if has_turn_left(view, view.me.seat) else {}
    return printed_deals.holdings(view.me.paychest, view.hand) | truce


def why_busy(view: View) -> str | None:
    over = view.seat is not None and excess(view.hand)
    return "They must first discard down to the hand limit. The offer stands." if over else None


def remarks(view: View) -> dict[str, str]:
    armed = Counter(held.card for held in view.hand if held.armed)
    return {c: "armed" if n == view.cards.count(c) else f"{n} armed" for c, n in armed.items()}


def truce_round(view: View, seat: Seat) -> int:
    """That of the seat's next turn, which may be past the last."""
    starting = seat == view.active and is_untouched(view.phase, view.enemy_fixed)
    return view.round + (not (starting or seat in view.turn_cards))


def has_turn_left(view: View, seat: Seat) -> bool:
    return truce_round(view, seat) <= view.rounds


def pledged_for(view: View, seat: Seat) -> str:
    return f"turn in round {truce_round(view, seat)}" if has_turn_left(view, seat) else ""


def exchange(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    printed, terms = state.printed, deal.terms
    untouched = is_untouched(printed.phase, printed.enemy is not None)
    for pledger, spared, bundle in (deal.maker, taker, terms.give), (taker, deal.maker, terms.get):
        if TRUCE in bundle:
            running = untouched and pledger == printed.active
            state.truces.append(Truce(deal.deal, pledger, spared, running))
    goods = Terms(_goods(terms.give), _goods(terms.get))
    yield from printed_deals.exchange(printed, taker, Exchange(deal.maker, goods))


def _goods(bundle: Bundle) -> Bundle:
    return {key: number for key, number in bundle.items() if key != TRUCE}

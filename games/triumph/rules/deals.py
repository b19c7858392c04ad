"""Dirty Deals: what can be traded, and the exchange itself."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from games.core.deals import Exchange, Terms
from games.core.events import Event
from games.core.seats import Seat, who
from games.core.wares import Bundle, Nature, Ware
from games.triumph.data import ANSWERS, CARDS, DECK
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


def is_seen_to_lack(view: View, seat: Seat, bundle: Bundle) -> bool:
    """Everyone sees each player's coins, how many cards they hold, and the cards played."""
    player, unplayed = view.players[seat], Counter(DECK) - Counter(view.played)
    all_played = any(bundle.get(card, 0) > unplayed[card] for card in CARDS)
    return all_played or printed_deals.exceeds(
        without_truce(bundle), player.paychest, player.hand_size
    )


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


def _covered_round(view: View, truce: Truce) -> int:
    return view.round if truce.running else truce_round(view, truce.pledger)


def truces_by_turn(view: View) -> dict[tuple[bool, int], list[Seat]]:
    """The other sides of a seat's truces, by whether it owes them and the round that they cover."""
    sides = defaultdict(set)
    for truce in view.truces:
        owes = truce.pledger == view.seat
        sides[owes, _covered_round(view, truce)].add(truce.spared if owes else truce.pledger)
    return {turn: sorted(sides[turn]) for turn in sorted(sides)}


def why_already_pledged(view: View, rival: Seat, terms: Terms) -> str | None:
    me = view.me.seat
    if TRUCE in terms.give and _is_covered(view, me, rival):
        return f"You have already promised {who(rival)} a truce for your {pledged_for(view, me)}."
    if TRUCE in terms.get and _is_covered(view, rival, me):
        turn = pledged_for(view, rival)
        return f"{who(rival)} has already promised you a truce for their {turn}."
    return None


def _is_covered(view: View, pledger: Seat, spared: Seat) -> bool:
    theirs = (truce for truce in view.truces if (truce.pledger, truce.spared) == (pledger, spared))
    return any(_covered_round(view, truce) == truce_round(view, pledger) for truce in theirs)


def exchange(state: State, taker: Seat, deal: Exchange) -> Iterator[Event]:
    printed, terms = state.printed, deal.terms
    untouched = is_untouched(printed.phase, printed.enemy is not None)
    for pledger, spared, bundle in (deal.maker, taker, terms.give), (taker, deal.maker, terms.get):
        if TRUCE in bundle:
            running = untouched and pledger == printed.active
            state.truces.append(Truce(deal.deal, pledger, spared, running))
    goods = Terms(without_truce(terms.give), without_truce(terms.get))
    yield from printed_deals.exchange(printed, taker, Exchange(deal.maker, goods), ANSWERS)


def without_truce(bundle: Bundle) -> Bundle:
    return {key: number for key, number in bundle.items() if key != TRUCE}

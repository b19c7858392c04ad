"""What can be traded, and how the computer players deal."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle, Nature, Ware
from games.triumph.appraisal import CARD_WORTH
from games.triumph.cards import CARDS
from games.triumph.easy import prize, sworn
from games.triumph.printed.data import COINS, HAND_LIMIT, Token
from games.triumph.printed.rules import deals
from games.triumph.printed.rules.treachery import excess
from games.triumph.truces import TRUCE, is_untouched
from games.triumph.view import View

WARES = deals.wares(CARDS) | {
    TRUCE: Ware(TRUCE, "a truce next turn", "truces", Nature.PLEDGE, aliases=("peace",))
}

_COIN = Token.BRASS.value
_TRUST = 0.6
"""How much of a rival's threat their truce is thought to take away."""
_THRIFT = 1.5
"""What `strong` makes of a coin that changes hands: one Paychest falls as the other rises."""


def holdings(view: View) -> Bundle:
    truce = {TRUCE: 1} if _has_turn_left(view, view.me.seat) else {}
    return deals.holdings(view.me.paychest, view.hand) | truce


def _why_busy(view: View) -> str | None:
    over = view.seat is not None and excess(view.hand)
    return "They must first discard down to the hand limit. The offer stands." if over else None


def _has_turn_left(view: View, seat: Seat) -> bool:
    starting = seat == view.active and is_untouched(view.phase, view.enemy_fixed)
    return view.round < view.rounds or seat in view.turn_cards or starting


def _threat(view: View, rival: Seat) -> float:
    """What a truce from this rival is worth. A second one is worth nothing."""
    if not _has_turn_left(view, rival) or any(
        truce.pledger == rival for truce in view.truces if truce.spared == view.seat
    ):
        return 0
    return _TRUST * prize(view, rival, view.me.seat)


def _restraint(view: View, rival: Seat) -> float:
    """What a truce with this rival gives up: how much better prey they are than the next."""
    prizes = {other: prize(view, view.me.seat, other) for other in view.rivals}
    forgone = prizes.pop(rival)
    return max(forgone - max(prizes.values()) / 2, forgone / 4)


def _gain(view: View, rival: Seat, paid: Bundle, got: Bundle, thrift: float) -> float:
    def cards(bundle: Bundle) -> list[int]:
        return [CARD_WORTH[key] for key, n in bundle.items() if key in CARDS for _ in range(n)]

    room = max(HAND_LIMIT - len(view.hand) + len(cards(paid)), 0)
    usable = sorted(cards(got), reverse=True)[:room] if _has_turn_left(view, view.me.seat) else []
    coins = got.get(COINS, 0) - paid.get(COINS, 0)
    peace = (TRUCE in got) * _threat(view, rival) - (TRUCE in paid) * _restraint(view, rival)
    return thrift * coins + sum(usable) - sum(cards(paid)) + peace


def _propose_easy(view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
    return [] if chance.below(2) else _offer(view, chance, thrift=1)


def _propose_strong(view: View, chance: Chance) -> Sequence[tuple[Seat, Terms]]:
    """With a full hand it sells its three worst cards to the richest rival who has room."""
    spare = sorted(view.cards, key=CARD_WORTH.__getitem__)[:3]
    camps = [view.camps[rival] for rival in view.rivals]
    buyers = [c for c in camps if c.paychest and c.hand_size + len(spare) <= HAND_LIMIT]
    if buyers and len(view.hand) == HAND_LIMIT:
        buyer = max(buyers, key=lambda camp: camp.paychest)
        return [(buyer.seat, Terms(dict(Counter(spare)), {COINS: _COIN}))]
    return _offer(view, chance, _THRIFT)


def _offer(view: View, chance: Chance, thrift: float) -> Sequence[tuple[Seat, Terms]]:
    """One at most: peace with whoever it fears, or a truce or a card for sale."""
    feared = max(view.rivals, key=lambda rival: _threat(view, rival))
    offers = [] if sworn(view, feared) else [(feared, Terms({TRUCE: 1}, {TRUCE: 1}))]
    offers.append((feared, Terms({COINS: _COIN}, {TRUCE: 1})))
    for rival in chance.shuffled(view.rivals):
        camp = view.camps[rival]
        if camp.paychest and _restraint(view, rival) > 20 and not sworn(view, rival):
            offers.append((rival, Terms({TRUCE: 1}, {COINS: _COIN})))
        if camp.paychest and camp.hand_size < HAND_LIMIT == len(view.hand):
            spare = max(view.cards, key=lambda card: (view.cards.count(card), CARD_WORTH[card]))
            offers.append((rival, Terms({spare: 1}, {COINS: _COIN})))
    for rival, terms in offers:
        affordable = TRADING.can_pay(view, terms.give)
        if affordable and _gain(view, rival, terms.give, terms.get, thrift) > 10:
            return [(rival, terms)]
    return []


def _weigh(view: View, maker: Seat, terms: Terms, _chance: Chance, thrift: float) -> Bundle | None:
    try:
        count, cards = TRADING.to_choose(view, terms.get)
        paid = TRADING.payment(view, terms.get, sorted(cards, key=CARD_WORTH.__getitem__)[:count])
    except Refused:
        return None
    return paid if _gain(view, maker, paid, terms.give, thrift) > 0 else None


TRADING: Trading[View] = Trading(
    wares=lambda _view: WARES,
    holdings=holdings,
    partners=lambda view: view.rivals,
    haggles_now=lambda view: view.just_arrived,
    why_busy=_why_busy,
    hagglers={
        "strong": Haggler(_propose_strong, partial(_weigh, thrift=_THRIFT)),
        "easy": Haggler(_propose_easy, partial(_weigh, thrift=1)),
    },
)

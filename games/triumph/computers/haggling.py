"""How the computer players deal."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Objection, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers.easy import likely_bounty
from games.triumph.computers.evaluation import CARD_WORTH
from games.triumph.data import CARDS
from games.triumph.printed.data import COINS, HAND_LIMIT, Token
from games.triumph.rules.deals import has_turn_left
from games.triumph.rules.truces import TRUCE, has_promised
from games.triumph.view import View

_COIN = Token.BRASS.value
_TRUST = 0.6
"""How much of a rival's threat their truce is thought to take away."""
_COIN_WORTH = 1.5
"""What `strong` makes of a coin that changes hands: one Paychest falls as the other rises."""


def _truce_worth(view: View, rival: Seat) -> float:
    """What a truce from this rival is worth. A second one is worth nothing."""
    if not has_turn_left(view, rival) or any(
        truce.pledger == rival for truce in view.truces if truce.spared == view.seat
    ):
        return 0
    return _TRUST * likely_bounty(view, rival, view.me.seat)


def _truce_cost(view: View, rival: Seat) -> float:
    """What a truce with this rival gives up: how much better a target they are than the next."""
    bounties = {other: likely_bounty(view, view.me.seat, other) for other in view.rivals}
    forgone = bounties.pop(rival)
    return max(forgone - max(bounties.values()) / 2, forgone / 4)


def _gain(view: View, rival: Seat, paid: Bundle, got: Bundle, coin_worth: float) -> float:
    def cards(bundle: Bundle) -> list[int]:
        return [CARD_WORTH[key] for key, n in bundle.items() if key in CARDS for _ in range(n)]

    room = max(HAND_LIMIT - len(view.hand) + len(cards(paid)), 0)
    usable = sorted(cards(got), reverse=True)[:room] if has_turn_left(view, view.me.seat) else []
    coins = got.get(COINS, 0) - paid.get(COINS, 0)
    peace = (TRUCE in got) * _truce_worth(view, rival) - (TRUCE in paid) * _truce_cost(view, rival)
    return coin_worth * coins + sum(usable) - sum(cards(paid)) + peace


def _propose_easy(
    trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    return [] if chance.below(2) else _offer(trading, view, chance, coin_worth=1)


def _propose_strong(
    trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    """With a full hand it sells its three worst cards to the richest rival who has room."""
    spare = sorted(view.cards, key=CARD_WORTH.__getitem__)[:3]
    players = [view.players[rival] for rival in view.rivals]
    buyers = [p for p in players if p.paychest and p.hand_size + len(spare) <= HAND_LIMIT]
    if buyers and len(view.hand) == HAND_LIMIT:
        buyer = max(buyers, key=lambda player: player.paychest)
        return [(buyer.seat, Terms(dict(Counter(spare)), {COINS: _COIN}))]
    return _offer(trading, view, chance, _COIN_WORTH)


def _offer(
    trading: Trading[View], view: View, chance: Chance, coin_worth: float
) -> Sequence[tuple[Seat, Terms]]:
    """One at most: peace with whoever it fears, or a truce or a card for sale."""
    feared = max(view.rivals, key=lambda rival: _truce_worth(view, rival))
    offers = [] if has_promised(view, feared) else [(feared, Terms({TRUCE: 1}, {TRUCE: 1}))]
    offers.append((feared, Terms({COINS: _COIN}, {TRUCE: 1})))
    for rival in chance.shuffled(view.rivals):
        player = view.players[rival]
        if player.paychest and _truce_cost(view, rival) > 20 and not has_promised(view, rival):
            offers.append((rival, Terms({TRUCE: 1}, {COINS: _COIN})))
        if player.paychest and player.hand_size < HAND_LIMIT == len(view.hand):
            spare = max(view.cards, key=lambda card: (view.cards.count(card), CARD_WORTH[card]))
            offers.append((rival, Terms({spare: 1}, {COINS: _COIN})))
    for rival, terms in offers:
        affordable = trading.can_pay(view, terms.give)
        if affordable and _gain(view, rival, terms.give, terms.get, coin_worth) > 10:
            return [(rival, terms)]
    return []


def _weigh(
    trading: Trading[View],
    view: View,
    maker: Seat,
    terms: Terms,
    _chance: Chance,
    coin_worth: float,
) -> Bundle | None:
    try:
        count, cards = trading.to_choose(view, terms.get)
        paid = trading.payment(view, terms.get, sorted(cards, key=CARD_WORTH.__getitem__)[:count])
    except Refused:
        return None
    return paid if _gain(view, maker, paid, terms.give, coin_worth) > 0 else None


def _explain(_trading: Trading[View], _view: View, _taker: Seat, _terms: Terms) -> Objection:
    return Objection("That is worth less to me than what you ask, or I do not have it.")


HAGGLERS: dict[str, Haggler[View]] = {
    "strong": Haggler(_propose_strong, partial(_weigh, coin_worth=_COIN_WORTH), _explain),
    "easy": Haggler(_propose_easy, partial(_weigh, coin_worth=1), _explain),
}

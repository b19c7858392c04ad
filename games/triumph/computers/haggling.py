"""The offers that the computer players make and accept."""

from collections.abc import Sequence
from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers import pricing
from games.triumph.computers.evaluation import CARD_WORTH, Evaluation
from games.triumph.computers.objections import explain
from games.triumph.computers.targeting import AttackPlan
from games.triumph.printed.data import COINS, Token
from games.triumph.rules.truces import TRUCE
from games.triumph.view import View

_SWAP = Terms({TRUCE: 1}, {TRUCE: 1})
_OFFERS = (
    _SWAP,
    Terms({COINS: Token.BRASS.value}, {TRUCE: 1}),
    Terms({TRUCE: 1}, {COINS: Token.BRASS.value}),
)

_DIVERSION = 20
"""What a swap gains beyond the blows that it saves: they fall on another rival."""
_PLANS_SHARE = 0.5
"""The part of an attack plan's worth that is lost by giving it up."""
_STRONGS_DOUBT = 4
"""What `strong` takes off a truce that it is offered, since the maker chose the moment."""


def _propose(
    trading: Trading[View], view: View, chance: Chance, doubt: float = 0
) -> Sequence[tuple[Seat, Terms]]:
    """One offer at most, which it would accept from either side."""
    me = view.me.seat
    for rival in chance.shuffled(view.rivals):
        for terms in _OFFERS:
            if (
                trading.can_pay(view, terms.give)
                and not (_owes_a_truce(view) and TRUCE in terms.give)
                and terms.get.get(COINS, 0) <= view.players[rival].paychest
                and _is_good(view, me, rival, Terms(terms.get, terms.give), doubt)
                and _is_good(view, rival, me, terms)
            ):
                return [(rival, terms)]
    return []


def _propose_sometimes(
    trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    return [] if chance.below(2) else _propose(trading, view, chance)


def _propose_by_plan(
    trading: Trading[View], view: View, chance: Chance
) -> Sequence[tuple[Seat, Terms]]:
    """The swap of truces that best suits this turn's attack, or else any fair offer."""
    gains = _swap_gains(view)
    if gains and max(gains.values()) > 0:
        return [(max(gains, key=gains.__getitem__), _SWAP)]
    return _propose(trading, view, chance, _STRONGS_DOUBT)


def _swap_gains(view: View) -> dict[Seat, float]:
    """What it would make by swapping truces with each rival to whom a swap is fair."""
    me = view.me.seat
    partners = [
        rival
        for rival in view.rivals
        if not pricing.why_truce_is_worthless(view, rival, me) and _is_good(view, rival, me, _SWAP)
    ]
    if not partners or _owes_a_truce(view):
        return {}
    worth = Evaluation(view)
    attacks = {rival: AttackPlan(worth, rival).total for rival in view.rivals}

    def gain(partner: Seat) -> float:
        next_best = max(attack for rival, attack in attacks.items() if rival != partner)
        forgone = max(attacks[partner] - next_best, 0)
        return pricing.truce_worth(view, partner, me) + _DIVERSION - _PLANS_SHARE * forgone

    return {partner: gain(partner) for partner in partners}


def _owes_a_truce(view: View) -> bool:
    return any(truce.pledger == view.seat for truce in view.truces)


def _weigh(
    trading: Trading[View], view: View, maker: Seat, terms: Terms, _chance: Chance, doubt: float = 0
) -> Bundle | None:
    try:
        count, cards = trading.to_choose(view, terms.get)
        paid = trading.payment(view, terms.get, sorted(cards, key=CARD_WORTH.__getitem__)[:count])
    except Refused:
        return None
    return paid if _is_good(view, view.me.seat, maker, Terms(terms.give, paid), doubt) else None


def _is_good(view: View, taker: Seat, maker: Seat, terms: Terms, doubt: float = 0) -> bool:
    if pricing.why_never(view, taker, maker, terms):
        return False
    return pricing.gain(view, taker, maker, terms, doubt) > 0


HAGGLERS: dict[str, Haggler[View]] = {
    "strong": Haggler(
        _propose_by_plan,
        partial(_weigh, doubt=_STRONGS_DOUBT),
        partial(explain, doubt=_STRONGS_DOUBT),
    ),
    "easy": Haggler(_propose_sometimes, _weigh, explain),
}

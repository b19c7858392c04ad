"""The offers that the computer players make and accept."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.refusal import Refused
from games.core.seats import Seat
from games.core.wares import Bundle
from games.triumph.computers import pricing
from games.triumph.computers.evaluation import Evaluation, worst_first
from games.triumph.computers.objections import explain
from games.triumph.computers.targeting import AttackPlan
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.rules.truces import TRUCE
from games.triumph.view import View

_SWAP = Terms({TRUCE: 1}, {TRUCE: 1})

_DIVERSION = 20
"""What a swap gains beyond the blows that it saves: they fall on another rival."""
_PLANS_SHARE = 0.5
"""The part of an attack plan's worth that is lost by giving it up."""
_STRONGS_MARKUP = 1.5
"""A truce gains its buyer more than the blows that it saves, since they fall on a rival."""
_SPARE_CARDS = 2
"""About as many as the next round deals."""


def _propose(_trading: Trading[View], view: View, chance: Chance) -> list[tuple[Seat, Terms]]:
    return _offer_spare_card(view, chance.shuffled(view.rivals))


def _propose_by_plan(
    _trading: Trading[View], view: View, chance: Chance
) -> list[tuple[Seat, Terms]]:
    """The swap of truces that best suits this turn's attack, and a card for another's truce."""
    gains, rivals = _swap_gains(view), chance.shuffled(view.rivals)
    if not gains or max(gains.values()) <= 0:
        return _offer_spare_card(view, rivals)
    partner = max(gains, key=gains.__getitem__)
    rivals.remove(partner)
    return [(partner, _SWAP), *_offer_spare_card(view, rivals)]


def spare_cards(view: View) -> list[Bundle]:
    """Each of the worst cards of a hand that the next round would overfill."""
    overfills = len(view.hand) + _SPARE_CARDS > HAND_LIMIT
    return [{card: 1} for card in worst_first(view.cards)[:_SPARE_CARDS]] if overfills else []


def _offer_spare_card(view: View, rivals: Sequence[Seat]) -> list[tuple[Seat, Terms]]:
    """One offer at most, to the first rival who would give a truce that is worth having."""
    me = view.me.seat
    for rival, card in product(rivals, spare_cards(view)):
        terms = Terms(card, {TRUCE: 1})
        if (
            not pricing.why_truce_is_worthless(view, rival, me)
            and _is_good(view, rival, me, terms)
            and pricing.truce_worth(view, rival, me) > 0
        ):
            return [(rival, terms)]
    return []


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
    trading: Trading[View],
    view: View,
    maker: Seat,
    terms: Terms,
    _chance: Chance,
    markup: float = 0,
) -> Bundle | None:
    try:
        count, cards = trading.to_choose(view, terms.get)
        paid = trading.payment(view, terms.get, worst_first(cards)[:count])
    except Refused:
        return None
    return paid if _is_good(view, view.me.seat, maker, Terms(terms.give, paid), markup) else None


def _is_good(view: View, taker: Seat, maker: Seat, terms: Terms, markup: float = 0) -> bool:
    if pricing.why_never(view, taker, maker, terms):
        return False
    return pricing.gain(view, taker, maker, terms, markup) > 0


HAGGLERS: dict[str, Haggler[View]] = {
    "strong": Haggler(
        _propose_by_plan,
        partial(_weigh, markup=_STRONGS_MARKUP),
        partial(explain, markup=_STRONGS_MARKUP),
    ),
    "easy": Haggler(_propose, _weigh, explain),
}

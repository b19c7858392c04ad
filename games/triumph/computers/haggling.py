"""The offers that the computer players make and accept.

A computer takes what `pricing` says is a gain, and whatever meets one of its bids. The bids rest on
what only it knows: the cards that it can spare, and whom it means to attack. It has them only as
its own turn begins, which is when it makes its offers.
"""

from dataclasses import dataclass
from functools import partial

from games.core.chance import Chance
from games.core.deals import Haggler, Terms, Trading
from games.core.haggling import is_as_generous, turned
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


@dataclass(frozen=True)
class _Dealing:
    """How one level deals."""

    markup: float
    """What it adds to the price of its truce, times what that saves the buyer."""
    swaps: bool
    """Whether it bids to swap truces."""

    def propose(
        self, _trading: Trading[View], view: View, chance: Chance
    ) -> list[tuple[Seat, Terms]]:
        """The swap of truces that best suits this turn's attack, and a card for another's truce."""
        partner = self._swap_partner(view)
        rivals = [rival for rival in chance.shuffled(view.rivals) if rival != partner]
        swaps = [] if partner is None else [(partner, _SWAP)]
        cards = [(rival, own) for rival in rivals for own in _card_bids(view, rival)]
        return swaps + cards[:1]

    def weigh(self, trading: Trading[View], view: View, maker: Seat, terms: Terms) -> Bundle | None:
        try:
            count, cards = trading.to_choose(view, terms.get)
            paid = trading.payment(view, terms.get, worst_first(cards)[:count])
        except Refused:
            return None
        me, terms = view.me.seat, Terms(terms.give, paid)
        if pricing.why_never(view, me, maker, terms):
            return None
        gains = pricing.gain(view, me, maker, terms, self.markup) > 0
        return paid if gains or self._meets_a_bid(view, maker, terms) else None

    def _meets_a_bid(self, view: View, maker: Seat, terms: Terms) -> bool:
        if is_as_generous(terms, _SWAP) and maker == self._swap_partner(view):
            return True
        return any(is_as_generous(terms, turned(own)) for own in _card_bids(view, maker))

    def _swap_partner(self, view: View) -> Seat | None:
        gains = _swap_gains(view) if self.swaps and view.just_arrived else {}
        return max((seat for seat in gains if gains[seat] > 0), key=gains.__getitem__, default=None)


def spare_cards(view: View) -> list[Bundle]:
    """Each of the worst cards of a hand that the next round would overfill.

    A hand that is over the limit already can trade none.
    """
    overfills = HAND_LIMIT - _SPARE_CARDS < len(view.hand) <= HAND_LIMIT
    return [{card: 1} for card in worst_first(view.cards)[:_SPARE_CARDS]] if overfills else []


def _card_bids(view: View, rival: Seat) -> list[Terms]:
    """Each spare card that is a fair price for this rival's truce, if that is worth having."""
    me, cards = view.me.seat, spare_cards(view)
    if not (cards and view.just_arrived) or pricing.why_truce_is_worthless(view, rival, me):
        return []
    if pricing.truce_worth(view, rival, me) <= 0:
        return []
    bids = (Terms(card, {TRUCE: 1}) for card in cards)
    return [own for own in bids if _is_fair(view, rival, own)]


def _swap_gains(view: View) -> dict[Seat, float]:
    """What it would make by swapping truces with each rival to whom a swap is fair."""
    me = view.me.seat
    partners = [
        rival
        for rival in view.rivals
        if not pricing.why_truce_is_worthless(view, rival, me) and _is_fair(view, rival, _SWAP)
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


def _is_fair(view: View, rival: Seat, own: Terms) -> bool:
    """Whether the rival would gain by its terms, at prices without a markup."""
    me = view.me.seat
    if pricing.why_never(view, rival, me, own):
        return False
    return pricing.gain(view, rival, me, own, markup=0) > 0


def _haggler(dealing: _Dealing) -> Haggler[View]:
    return Haggler(dealing.propose, dealing.weigh, partial(explain, markup=dealing.markup))


HAGGLERS = {
    "strong": _haggler(_Dealing(markup=_STRONGS_MARKUP, swaps=True)),
    "easy": _haggler(_Dealing(markup=0, swaps=False)),
}

"""Errands, which open the Action Round. Only their own faction hears of them."""

from games.core.seats import Seat
from games.herald.data import HARBOUR_PRICE, TEMPLE_TYCHE, WORK_COSTS
from games.herald.pieces import Errand, Site
from games.herald.printed.data import TALENTS, TYCHE
from games.herald.printed.rules.cards import draw_favour
from games.herald.printed.rules.stores import gain, pay, why_short
from games.herald.printed.words import amounts
from games.herald.rules.action_round import ActionRound
from games.herald.words import explained

_SEQUENCE = list(Site)


def run_errands(now: ActionRound) -> None:
    for seat in now.seats:
        for errand in sorted(now.orders[seat].errands, key=lambda e: _SEQUENCE.index(e.site)):
            _run(now, seat, errand)


def _run(now: ActionRound, seat: Seat, errand: Errand) -> None:
    faction, notes = now.factions[seat], now.notes[seat]
    match errand.site:
        case Site.HARBOUR:
            amount = min(errand.amount, faction.stores[TALENTS] // HARBOUR_PRICE)
            pay(faction, {TALENTS: amount * HARBOUR_PRICE})
            gain(faction, {errand.buys: amount})
            bought = amounts({errand.buys: amount})
            notes.append(f"Harbour: {bought} for {amount * HARBOUR_PRICE} Talents.")
        case Site.WORKSHOP:
            cost = WORK_COSTS[errand.buys]
            if short := why_short(faction.stores, cost):
                notes.append(f"No {errand.buys}: {short}")
            else:
                pay(faction, cost)
                gain(faction, {errand.buys: 1})
                notes.append(f"Workshop: a {errand.buys} for {amounts(cost)}.")
        case Site.TEMPLE:
            gain(faction, {TYCHE: TEMPLE_TYCHE})
            drawn = draw_favour(now.economy, seat, now.chance)
            favour = explained(drawn) if drawn else "no Divine Favour, as none is left"
            notes.append(f"Temple: {TEMPLE_TYCHE} Tyche and {favour}.")
        case Site.CONTROL:
            now.early.add(seat)

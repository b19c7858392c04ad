"""Sealing orders. They reserve nothing, so what they cost is checked only later."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import structs

from games.core.events import Event
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.herald.actions import Seal
from games.herald.data import HARBOUR_LOAD, MOST_ERRANDS, MOST_PLAYS
from games.herald.events import Readied, Sealed
from games.herald.pieces import Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import MOST_TYCHE, WORKS
from games.herald.printed.pieces import Card, Roll
from games.herald.state import State
from games.herald.view import View, view

_TYCHE_RANGE = f"A roll takes 0 to {MOST_TYCHE} Tyche."


def current_orders(seen: View) -> Orders:
    """What is sealed; failing that the default: each goal, if the stores can pay it."""
    if seen.mine.orders is not None:
        return seen.mine.orders
    return Orders(deliveries=tuple(Delivery(w.goal.name) for w in seen.wants() if not w.dead))


def why_not_orders(seen: View, orders: Orders) -> str | None:
    if len(orders.errands) > MOST_ERRANDS or len(orders.plays) > MOST_PLAYS:
        return f"Orders hold at most {MOST_ERRANDS} errands and {MOST_PLAYS} cards."
    if len({(errand.site, errand.rival) for errand in orders.errands}) < len(orders.errands):
        return "Your errands must be to different places."
    if not 0 <= orders.defence <= MOST_TYCHE:
        return _TYCHE_RANGE
    reasons = [
        *(why_not_errand(seen, errand) for errand in orders.errands),
        *(_why_not_play(seen, orders, number) for number in range(len(orders.plays))),
        _why_not_deliveries(seen, orders.deliveries),
    ]
    return next(filter(None, reasons), None)


def why_not_errand(seen: View, errand: Errand) -> str | None:
    load = HARBOUR_LOAD * seen.act
    match errand:
        case Errand(Site.HARBOUR, good, amount, None) if good in seen.tracks:
            return None if 0 < amount <= load else f"The Harbour sells 1 to {load} in this Act."
        case Errand(Site.WORKSHOP, work, 0, None) if work in WORKS:
            late = not seen.rounds_left
            return "A work built in the last round could never be placed." if late else None
        case Errand(Site.TEMPLE | Site.CONTROL, "", 0, None):
            return None
        case Errand(Site.COURT, "", 0, rival) if rival in seen.rivals:
            return None
    return "There is no such errand."


def why_not_card(seen: View, card: Card, earlier: Sequence[Play]) -> str | None:
    held = seen.mine.hand.count(card)
    if not held:
        return f"You do not hold {card.name}."
    if sum(play.card == card.name for play in earlier) >= held:
        return f"{card.name} is in your orders already."
    if len(earlier) >= MOST_PLAYS:
        return f"You can play {MOST_PLAYS} cards a round. Take yours back first."
    return None


def _why_not_play(seen: View, orders: Orders, number: int) -> str | None:
    play = orders.plays[number]
    card = next((card for card in seen.mine.hand if card.name == play.card), None)
    if card is None:
        return f"You do not hold {play.card}."
    if card.aimed and Errand(Site.COURT, rival=play.target) not in orders.errands:
        return f"{card.name} needs an errand to its target’s Court."
    if not card.aimed and play.target is not None:
        return f"{card.name} is not aimed at anyone."
    if play.tyche and card.roll is Roll.AUTOMATIC:
        return f"{card.name} needs no roll, and so no Tyche."
    if not 0 <= play.tyche <= MOST_TYCHE:
        return _TYCHE_RANGE
    return why_not_card(seen, card, orders.plays[:number])


def _why_not_deliveries(seen: View, deliveries: Sequence[Delivery]) -> str | None:
    listed = Counter(each.name for each in deliveries if not each.feed)
    if unheld := listed - Counter(goal.name for goal in seen.mine.goals):
        return f"You hold no {next(iter(unheld))} goal for that delivery."
    if any(each.feed and each.name not in seen.tracks for each in deliveries):
        return "Only a commodity can be fed to Atlantis."
    if any(each.limit is not None and each.limit < 1 for each in deliveries):
        return "Hunger is never below 1, so a limit cannot be."
    return None


def seal(state: State, seat: Seat, move: Seal) -> Iterator[Event]:
    refuse_if(why_not_orders(view(state, seat), move.orders))
    player = state.players[seat]
    player.orders = move.orders
    yield Sealed(seat, move.orders)
    if move.ready and not player.ready:
        player.ready = True
        yield Readied(seat)


def update_orders(state: State, seat: Seat, had: Sequence[str]) -> None:
    """After a deal or a draw: cards that left drop out, and goals not `had` before are added."""
    faction, player = state.economy.factions[seat], state.players[seat]
    if (orders := player.orders) is None:
        return
    goals, hand = list(faction.goals), faction.hand

    def still_held(name: str, pile: list[str]) -> bool:
        if held := name in pile:
            pile.remove(name)
        return held

    kept = [each for each in orders.deliveries if each.feed or still_held(each.name, goals)]
    new = map(Delivery, (Counter(faction.goals) - Counter(had)).elements())
    plays = tuple(play for play in orders.plays if still_held(play.card, hand))
    player.orders = structs.replace(orders, plays=plays, deliveries=(*kept, *new))

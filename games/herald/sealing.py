"""Which orders may be sealed. They reserve nothing, so what they cost is checked only later."""

from collections import Counter
from collections.abc import Sequence

from msgspec import structs

from games.herald.data import HARBOUR_LOAD, ROUNDS
from games.herald.orders import MOST_ERRANDS, MOST_PLAYS, Delivery, Errand, Orders, Play, Site
from games.herald.printed.data import MOST_TYCHE, WORKS
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.state import Faction
from games.herald.view import View

_TYCHE_RANGE = f"A roll takes 0 to {MOST_TYCHE} Tyche."


def standing_orders(view: View) -> Orders:
    """What is sealed; failing that the default: each goal, if the stores can pay it."""
    if view.mine.orders is not None:
        return view.mine.orders
    return Orders(deliveries=tuple(Delivery(w.goal.name) for w in view.wants() if not w.dead))


def why_not_orders(view: View, orders: Orders) -> str | None:
    if len(orders.errands) > MOST_ERRANDS or len(orders.plays) > MOST_PLAYS:
        return f"Orders hold at most {MOST_ERRANDS} errands and {MOST_PLAYS} cards."
    if len({(errand.site, errand.rival) for errand in orders.errands}) < len(orders.errands):
        return "Your errands must be to different places."
    if not 0 <= orders.defence <= MOST_TYCHE:
        return _TYCHE_RANGE
    reasons = [
        *(why_not_errand(view, errand) for errand in orders.errands),
        *(_why_not_play(view, orders, number) for number in range(len(orders.plays))),
        _why_not_deliveries(view, orders.deliveries),
    ]
    return next(filter(None, reasons), None)


def why_not_errand(view: View, errand: Errand) -> str | None:
    load = HARBOUR_LOAD * view.act
    match errand:
        case Errand(Site.HARBOUR, good, amount, None) if good in view.tracks:
            return None if 0 < amount <= load else f"The Harbour sells 1 to {load} in this Act."
        case Errand(Site.WORKSHOP, work, 0, None) if work in WORKS:
            late = view.round == ROUNDS
            return "A work built in the last round could never be placed." if late else None
        case Errand(Site.TEMPLE | Site.CONTROL, "", 0, None):
            return None
        case Errand(Site.COURT, "", 0, rival) if rival in view.rivals:
            return None
    return "There is no such errand."


def why_not_card(view: View, card: Card, earlier: Sequence[Play]) -> str | None:
    held = view.mine.hand.count(card)
    if not held:
        return f"You do not hold {card.name}."
    if sum(play.card == card.name for play in earlier) >= held:
        return f"{card.name} is in your orders already."
    if len(earlier) >= MOST_PLAYS:
        return f"You can play {MOST_PLAYS} cards a round. Take yours back first."
    return None


def _why_not_play(view: View, orders: Orders, number: int) -> str | None:
    play = orders.plays[number]
    card = next((card for card in view.mine.hand if card.name == play.card), None)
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
    return why_not_card(view, card, orders.plays[:number])


def _why_not_deliveries(view: View, deliveries: Sequence[Delivery]) -> str | None:
    listed = Counter(each.name for each in deliveries if not each.feed)
    if unheld := listed - Counter(goal.name for goal in view.mine.goals):
        return f"You hold no {next(iter(unheld))} goal for that delivery."
    if any(each.feed and each.name not in view.tracks for each in deliveries):
        return "Only a commodity can be fed to Atlantis."
    if any(each.limit is not None and each.limit < 1 for each in deliveries):
        return "Hunger is never below 1, so a limit cannot be."
    return None


def refitted(orders: Orders, faction: Faction, had: Sequence[str]) -> Orders:
    """After a deal or a draw: cards that left drop out, and goals not `had` before are added."""
    goals, hand = list(faction.goals), faction.hand

    def still_held(name: str, pile: list[str]) -> bool:
        if held := name in pile:
            pile.remove(name)
        return held

    kept = [each for each in orders.deliveries if each.feed or still_held(each.name, goals)]
    new = map(Delivery, (Counter(faction.goals) - Counter(had)).elements())
    plays = tuple(play for play in orders.plays if still_held(play.card, hand))
    return structs.replace(orders, plays=plays, deliveries=(*kept, *new))

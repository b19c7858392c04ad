"""What a set of orders will bring and what it will cost, in words."""

from itertools import pairwise

from games.core.ask import LONGEST_PREVIEW
from games.core.words import counted, listed, signed
from games.herald.data import GAMES
from games.herald.moves.foresight import Foresight, after_battle, foresee, is_rolled, unpaid
from games.herald.pieces import Orders
from games.herald.printed.data import COLOSSUS
from games.herald.rules.orders import current_orders
from games.herald.view import View


def in_full(view: View, orders: Orders) -> str:
    return ". ".join(_versions(view, orders)[0])


def of_orders(view: View, orders: Orders, lead: str = "") -> str:
    """As much as a button's preview holds. A loss is kept before a gain."""
    texts = (lead + ". ".join(version) for version in _versions(view, orders))
    return next(text for text in texts if len(text) <= LONGEST_PREVIEW)


def of_ready(view: View) -> str:
    return of_orders(view, current_orders(view), "Goals only. " if view.mine.orders is None else "")


def _versions(view: View, orders: Orders) -> list[list[str]]:
    """The sentences to say, and then ever shorter selections of them."""
    seen, losses = foresee(view, orders), _certain_losses(view, orders)
    goals, risk = _goals(view, orders, seen), seen.at_risk
    bare_goals = _goals(view, orders, seen, tiebreak=False)
    games = _public_games(view, orders)
    card = [f"{GAMES.name} may add {games} Arête"] if games else []
    card_briefly = [f"{GAMES.name} may add {games}"] if games else []
    closing = [f"A closing battle takes {risk} Arête if you fed least"] if risk else []
    briefly = [f"Closing battle may cost {risk}"] if risk else []
    return [
        [*losses, goals, *card, *closing],
        [*losses, goals, *card, *briefly],
        [*losses, bare_goals, *card, *briefly],
        [*losses, bare_goals, *card_briefly, *briefly],
        [*losses, bare_goals, *briefly],
        [*losses, *closing],
        [*losses, *briefly],
        losses,
        losses[:2],
    ]


def _certain_losses(view: View, orders: Orders) -> list[str]:
    losses = []
    if not view.rounds_left and view.mine.stores[COLOSSUS]:
        losses.append("A Colossus in hand scores nothing")
    if lost := after_battle(view)[1]:
        losses.append(f"The battle costs you {lost} Arête")
    if names := unpaid(view, orders):
        losses.append(f"You cannot pay for your {listed(names)}")
    return losses


def _public_games(view: View, orders: Orders) -> int:
    """How many the orders hold and can pay for. They need a roll, so `foresee` leaves them out."""
    copies = sum(play.card == GAMES.name for play in orders.plays)
    return copies if copies and GAMES.name not in unpaid(view, orders) else 0


def _goals(view: View, orders: Orders, seen: Foresight, *, tiebreak: bool = True) -> str:
    """Without `tiebreak`, the last round's change of income is left out."""
    if seen.goals:
        dice = " and dice" if any(is_rolled(view, play) for play in orders.plays) else ""
        return f"{counted(len(seen.goals), 'goal')} for {seen.arete} Arête, rivals{dice} permitting"
    income = f": income {signed(seen.income)}" if seen.income else ""
    if income and not view.rounds_left:
        income = f"{income} (now only breaks ties)" if tiebreak else ""
    proviso = ", unless cards or rivals help" if _may_yet_pay(orders) else ""
    return f"No goal paid{income}{proviso}"


def _may_yet_pay(orders: Orders) -> bool:
    """A card may bring goods, and a feed that a rival makes too dear leaves them for a goal."""
    feeds = [each.feed for each in orders.deliveries]
    feeds_before_a_goal = any(first and not second for first, second in pairwise(feeds))
    return not all(feeds) and (bool(orders.plays) or feeds_before_a_goal)

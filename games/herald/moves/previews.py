"""What orders should bring, and the odds of a roll, in words."""

from games.core.seats import Seat
from games.core.words import counted, listed, percent
from games.herald.moves.suggested_orders import after_harbour
from games.herald.pieces import Orders
from games.herald.printed.data import DICE
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.dice import odds
from games.herald.rules.orders import current_orders
from games.herald.view import View


def of_orders(view: View, orders: Orders) -> str:
    ordered = {each.name for each in orders.deliveries if not each.feed}
    payable = view.payable(after_harbour(view.mine.stores, orders.errands))
    met = [goal.act for goal in payable if goal.name in ordered]
    if not met:
        return f"No goal can be paid: income −{view.act}"
    return f"{counted(len(met), 'goal')} for {sum(met)} Arête, at today’s Hunger"


def of_ready(view: View) -> str:
    whose = "Goals only" if view.mine.orders is None else "Your sealed orders"
    return f"{whose}. {of_orders(view, current_orders(view))}"


def of_attack(view: View, card: Card, extra: int, target: Seat | None) -> str:
    """`extra` counts the Hero. A rival's defence is secret, so the likely ones are all shown."""
    if card.roll is Roll.UNOPPOSED or target is None:
        return f"{DICE + extra} dice: {percent(odds(extra, None, mutual=True), 1)}"
    against = (
        f"{percent(odds(extra, theirs, mutual=view.mutual_thirteen), 1)} against {DICE + theirs}"
        for theirs in range(3)
    )
    return f"{DICE + extra} dice: {listed(against)}"


def of_defence(view: View, extra: int) -> str:
    stopped = (
        f"{percent(1 - odds(theirs, extra, mutual=view.mutual_thirteen), 1)} of {DICE + theirs}"
        for theirs in range(3)
    )
    return f"{DICE + extra} dice stop {listed(stopped)}"


def of_roll(tyche: int, target_tyche: int | None, *, mutual: bool) -> tuple[str, str]:
    """The answer of `/herald odds`: the chance, then what it was worked out for."""
    chance = odds(tyche, target_tyche, mutual=mutual)
    if target_tyche is not None:
        thirteen = "A 13 on either side fails it" if mutual else "Whoever rolls 13 loses"
        roll = f"{DICE + tyche} dice must beat {DICE + target_tyche}. {thirteen}."
    else:
        roll = f"{DICE + tyche} dice, unopposed: only a 13 fails."
    return f"{percent(chance, 1)} to succeed", roll

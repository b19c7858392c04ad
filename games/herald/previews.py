"""The sums, in words: what goals lack, what orders should bring, and the odds of a roll."""

from games.core.seats import Seat, who
from games.core.words import counted, listed, percent, tallied
from games.herald.advice import after_harbour
from games.herald.orders import Orders
from games.herald.printed.data import DICE
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.dice import odds
from games.herald.printed.words import amounts
from games.herald.view import Need, View, Want

_HARVESTERS_NAMED = 3


def hand(view: View) -> str:
    """Nothing here changes with a rival's move in the round, since a change sends a message."""
    if view.sheet is None:
        return ""
    sheet = view.sheet
    lines = [f"Stores: {amounts({key: n for key, n in sheet.stores.items() if n})}"]
    wants = view.wants()
    lines += [f"{w.goal.name} goal (+{w.goal.act}): {of_goal(w)}" for w in wants if w.needs]
    lines += [f"{g.name} goal (+{g.act}): most works placed" for g in sheet.goals if not g.needs]
    lacked = {n.good: n for want in wants if not want.dead for n in want.needs if n.missing}
    if lacked:
        lines.append(f"Harvested by: {'; '.join(map(_source, lacked.values()))}")
    if sheet.hand:
        lines.append(f"Cards: {tallied(card.name for card in sheet.hand)}")
    if sheet.orders is not None:
        lines.append(f"Sealed: {sheet.orders}")
    return "\n".join(lines)


def of_goal(want: Want) -> str:
    if want.dead:
        return "dead, as slavery is outlawed"
    if not want.needs:
        return "most works placed"
    needs = amounts({need.good: need.amount for need in want.needs})
    missing = {need.good: need.missing for need in want.needs if need.missing}
    short = amounts(missing) if len(want.needs) > 1 else want.missing
    return f"needs {needs}; " + (f"missing {short}" if missing else "in store")


def _source(need: Need) -> str:
    named = ", ".join(map(who, need.harvesters[:_HARVESTERS_NAMED]))
    return f"{need.good} – {named or 'no rival'}"


def of_orders(view: View, orders: Orders) -> str:
    ordered = {each.name for each in orders.deliveries if not each.feed}
    payable = view.payable(after_harbour(view.mine.stores, orders.errands))
    met = [goal.act for goal in payable if goal.name in ordered]
    if not met:
        return f"No goal can be paid: income −{view.act}"
    return f"{counted(len(met), 'goal')} for {sum(met)} Arête, at today’s Hunger"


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

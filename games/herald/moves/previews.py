"""What errands, cards and works should bring, and the odds of a roll, in words."""

from games.core.seats import Seat
from games.core.words import listed, percent
from games.herald import data
from games.herald.moves.foresight import after_battle
from games.herald.moves.losses import missed_goals
from games.herald.moves.suggested_orders import suggested
from games.herald.pieces import Errand, Site
from games.herald.printed.data import COLOSSUS, DICE
from games.herald.printed.moves.paying import left_short
from games.herald.printed.pieces import Card, Roll
from games.herald.printed.rules.dice import odds
from games.herald.printed.rules.stores import shortfall
from games.herald.printed.words import amounts, card_and_roll
from games.herald.view import View

_TAKING = (data.PIRACY, data.AUDIT, data.SCANDAL)


def of_errand(view: View, errand: Errand) -> str:
    match errand.site:
        case Site.HARBOUR:
            load = data.HARBOUR_LOAD * view.act
            return f"Up to {load} of one commodity, at {data.HARBOUR_PRICE} Talents each"
        case Site.WORKSHOP:
            cost = data.WORK_COSTS[errand.buys]
            short = shortfall(after_battle(view)[0], cost)
            lack = f"; you lack {amounts(short)}" if short else ""
            return f"Costs {amounts(cost)}{lack}"
        case Site.TEMPLE:
            return f"{data.TEMPLE_TYCHE} Tyche, and a Divine Favour if any is left"
        case Site.CONTROL:
            blockades = view.act >= data.BLOCKADE.act
            proviso = ", unless blockaded" if blockades else ""
            return f"Deliver early in each wave{proviso}"
    return ""


def of_card(card: Card) -> str:
    text = card_and_roll(card)
    return text.replace("Take", "Take up to") if card in _TAKING else text


def of_work(view: View, work: str) -> str:
    if work == COLOSSUS:
        return f"+{data.COLOSSUS_ARETE} Arête at once"
    spent = not view.rounds_left or {*view.me.homes, *view.me.new_homes} == {*view.tracks}
    return "Counts only as a work" if spent else "A new harvest from the next round"


def goals_left_short(view: View, payment: dict[str, int]) -> list[str]:
    """Those whose goods it spends, and those that the sealed or suggested orders then miss."""
    mine = view.mine
    orders = suggested(view) if mine.orders is None else mine.orders
    missed = missed_goals(view, orders, payment)
    spent = left_short(filter(view.is_open, mine.goals), mine.stores, view.tracks, payment)
    return list(dict.fromkeys([*missed, *spent]))


def of_attack(view: View, card: Card, extra: int, target: Seat | None) -> str:
    """`extra` counts the Hero. A rival's defence is secret, so the likely ones are all shown."""
    if card.roll is Roll.UNOPPOSED or target is None:
        hand = ", if their hand is larger" if card.larger_hand else ""
        return f"{DICE + extra} dice: {percent(odds(extra, None, mutual=True), 1)}{hand}"
    against = (
        f"{percent(odds(extra, theirs, mutual=view.mutual_thirteen), 1)} against {DICE + theirs}"
        for theirs in range(3)
    )
    return f"{DICE + extra} dice: {listed(against)}"


def of_defence(view: View, extra: int) -> str:
    stopped = {DICE + n: 1 - odds(n, extra, mutual=view.mutual_thirteen) for n in range(3)}
    against = (f"{percent(chance, 1)} against {dice}" for dice, chance in stopped.items())
    return f"{DICE + extra} dice stop it {listed(against)}"


def of_roll(tyche: int, target_tyche: int | None, *, mutual: bool) -> tuple[str, str]:
    """The answer of `/herald odds`: the chance, then what it was worked out for."""
    chance = odds(tyche, target_tyche, mutual=mutual)
    if target_tyche is not None:
        thirteen = "A 13 on either side fails it" if mutual else "Whoever rolls 13 loses"
        roll = f"{DICE + tyche} dice must beat {DICE + target_tyche}. {thirteen}."
    else:
        roll = f"{DICE + tyche} dice, unopposed: only a 13 fails."
    return f"{percent(chance, 1)} to succeed", roll

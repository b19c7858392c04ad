"""The state of the game and a seat's hand, as short texts."""

from games.core.words import tallied
from games.iliad.data import QUICK_TARGET
from games.iliad.view import View


def goal(view: View) -> str:
    not_at_once = ", counted as each siege ends from the second on"
    when = not_at_once if view.target == QUICK_TARGET else ""
    return (
        f"Be first to {view.target} points{when}. The strongest army in each siege takes a "
        "Victory card, but your hand must last for several."
    )


def headline(view: View) -> str:
    if view.winners:
        return f"Over after siege {view.siege}"
    stage = "taking Victory cards" if view.pickers else view.oracle
    return f"Siege {view.siege}: {stage}"


def hand(view: View) -> str:
    if view.seat is None:
        return ""
    hidden = [f"In a Trojan Horse: {tallied(h.troops)}" for h in view.me.army.horses if h.troops]
    return "\n".join([f"In hand: {tallied(view.hand)}", *hidden])

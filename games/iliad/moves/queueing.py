"""Choosing a move before one's turn has come."""

from collections.abc import Sequence

from msgspec import structs

from games.core.events import Event
from games.core.game import Queueing
from games.core.refusal import Refused
from games.core.seats import who
from games.iliad.actions import Action, Attack, Deploy
from games.iliad.events import Attacked, GorgonDecided, ThanatosDecided
from games.iliad.rules.legality import why_not
from games.iliad.view import View


def as_if_up(view: View) -> View:
    if view.pickers or view.me.passed:
        raise Refused("You have no more turns in this siege, so there is no move to queue.")
    return structs.replace(view, waiting=(view.me.seat,))


def why_dropped(view: View, action: Action, events: Sequence[Event]) -> str | None:
    for event in events:
        if isinstance(event, ThanatosDecided | GorgonDecided):
            return "The siege has ended."
        if isinstance(event, Attacked) and event.target.seat == view.seat:
            return "Your army was attacked."
    return why_not(view, action)


def describe(action: Action) -> str:
    match action:
        case Deploy(card, onto):
            return f"deploy {card}" + (f" on {onto}" if onto else "")
        case Attack(attacker, target):
            return f"attack {who(target.seat)}’s {target.piece} with {attacker.card}"
        case _:
            return "pass"


QUEUEING = Queueing(as_if_up=as_if_up, why_dropped=why_dropped, describe=describe)

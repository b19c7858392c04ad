"""Setting the table: rosters, the deck, and the first turn card."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat, who
from games.triumph.printed.rules import turns
from games.triumph.tabletop.actions import Enlist, EnlistAll, Start, UseDeck
from games.triumph.tabletop.data import LONGEST_NAME, MOST_UNITS, POINTS
from games.triumph.tabletop.events import DeckChosen, Enlisted
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.state import State
from games.triumph.tabletop.view import View


def why_not_scorekeeper(view: View) -> str | None:
    return None if view.keeps_score else "That is for the scorekeeper to do."


def why_not_set_up(view: View, _action: Start | UseDeck) -> str | None:
    return why_not_scorekeeper(view) or ("The battle has begun." if view.round else None)


def why_not_enlist(view: View, action: Enlist) -> str | None:
    owner = view.seat if action.owner is None else action.owner
    if owner is None or owner not in view.seats:
        return "A roster is one player’s. Say whose it is."
    kept = len(view.roster(owner)) if view.round else 0
    if not 0 < len(action.units) <= MOST_UNITS - kept:
        size = kept + len(action.units)
        return f"A roster has between 1 and {MOST_UNITS} units. {who(owner)} would have {size}."
    if any(len(name) > LONGEST_NAME or points not in POINTS for name, points in action.units):
        return (
            f"A unit has a name of up to {LONGEST_NAME} characters, and up to {POINTS[-1]} points."
        )
    return None if owner == view.seat else why_not_scorekeeper(view)


def why_not_enlist_all(view: View, action: EnlistAll) -> str | None:
    owners = {view.seat if army.owner is None else army.owner for army in action.armies}
    if not 0 < len(owners) == len(action.armies):
        return "A list has one army for each player in it."
    return next(filter(None, (why_not_enlist(view, army) for army in action.armies)), None)


def enlist(state: State, seat: Seat, action: Enlist, _chance: Chance) -> Iterator[Event]:
    """Before the battle a roster replaces the last one. During it, the units are added."""
    owner, reinforcing = seat if action.owner is None else action.owner, state.printed.round > 0
    if not reinforcing:
        state.units = {number: unit for number, unit in state.units.items() if unit.owner != owner}
    for name, points in action.units:
        state.enlisted += 1
        state.units[state.enlisted] = Unit(state.enlisted, owner, name, points)
    yield Enlisted(owner, tuple(points for _, points in action.units), reinforcing)


def enlist_all(state: State, seat: Seat, action: EnlistAll, chance: Chance) -> Iterator[Event]:
    for army in action.armies:
        yield from enlist(state, seat, army, chance)


def use_deck(state: State, _seat: Seat, action: UseDeck, _chance: Chance) -> Iterator[Event]:
    state.own_cards = tuple(card for card, _ in action.cards)
    state.printed.deck = sorted(card.name for card, copies in action.cards for _ in range(copies))
    yield DeckChosen(len(state.printed.deck))


def start(state: State, _seat: Seat, _action: Start, chance: Chance) -> Iterator[Event]:
    return next_turn(state, chance)


def next_turn(state: State, chance: Chance) -> Iterator[Event]:
    yield from turns.next_turn(state.printed, chance)
    state.turns[state.now.turn] = state.active

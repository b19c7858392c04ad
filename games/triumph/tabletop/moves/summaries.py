"""A view in a few words: where the game stands, what the phase allows, and what to browse."""

from games.core.ask import Choice
from games.core.seats import who
from games.core.words import counted, tallied
from games.triumph.data import Card
from games.triumph.tabletop.pieces import Unit
from games.triumph.tabletop.view import View
from games.triumph.tabletop.words import ALLOWS

UNITS_ON_A_SHEET = 20
CARDS_ON_A_SHEET = 6


def headline(view: View) -> str:
    if view.winners:
        return f"Over after round {view.round}"
    if view.active is None:
        return "The final count" if view.round else "Setting up"
    return f"Round {view.round} of {view.rounds}, {view.phase.title} phase"


def what_is_allowed(view: View) -> str:
    if view.active is None:
        return "Last deals and corrections come now, and then the scorekeeper counts."
    if view.turn_is_fresh:
        return f"{who(view.active)} picks an enemy for the Hero phase."
    enemy = "" if view.enemy is None else who(view.enemy)
    return ALLOWS[view.phase].format(active=who(view.active), enemy=enemy)


def hand(view: View) -> str:
    if view.seat not in view.seats:
        return ""
    return f"Cards: {tallied(view.cards) if view.cards else 'none'}"


def sheets(view: View) -> list[Choice]:
    """The viewer's own roster comes first. A value ends with where in its list the sheet begins."""
    choices = []
    for seat in sorted(view.seats, key=lambda seat: seat != view.seat):
        units = len(view.roster(seat))
        for first in range(0, units, UNITS_ON_A_SHEET):
            label = f"{who(seat)}’s roster{', continued' if first else ''}"
            choices.append(Choice(f"{seat}:{first}", label, counted(units, "unit")))
    for first in range(0, len(view.deck), CARDS_ON_A_SHEET):
        cards = cards_from(view, first)
        choices.append(Choice(f"cards:{first}", f"Cards: {cards[0].name} to {cards[-1].name}"))
    return choices


def cards_from(view: View, first: int) -> list[Card]:
    return [card for _, card in sorted(view.deck.items())][first : first + CARDS_ON_A_SHEET]


def units_from(view: View, owner: int, first: int) -> list[Unit]:
    return view.roster(owner)[first : first + UNITS_ON_A_SHEET]

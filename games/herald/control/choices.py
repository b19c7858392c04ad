"""Answers that the questions of both a faction and Control have."""

from games.core.ask import Choice
from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.events import named
from games.herald.control.view import Call


def name(text: str) -> Choice:
    return Choice(text.lower(), text)


def number(amount: int) -> Choice:
    return Choice(str(amount), str(amount))


def faction(seat: Seat) -> Choice:
    return Choice(f"faction {seat}", who(seat))


def call(roll: Call) -> Choice:
    waits = f"Waits for the {listed(map(who, roll.silent))}"
    return Choice(str(roll.number), f"{roll.number}. {named(roll.attempt)}", waits)

"""Phrases for factions, whose names are plurals, and for their attempts."""

from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.data import is_stock
from games.herald.control.pieces import Attempt, Merit, Success
from games.herald.printed.pieces import Card
from games.herald.words import DOES

BONUSES = {2: " with a double", 3: " with a triple"}
_DOES = DOES | {
    "Levy": "gains a unit",
    "Eavesdrop": "asks about the map",
    "Mutiny": "destroys units",
}


def the(seat: Seat) -> str:
    return f"the {who(seat)}"


def what_it_does(card: Card) -> str:
    """In a few words for a stock card. An uploaded one has only its own text."""
    return _DOES[card.name] if is_stock(card) else card.text


def named(attempt: Attempt, does: str = "") -> str:
    """'Piracy by the Medes against the Tyrants'. It never gives a plan's words."""
    return f"{_card(attempt, does) or 'A plan'} by {the(attempt.seat)}{_aim(attempt)}"


def against(attempt: Attempt, does: str) -> str:
    """'Piracy (steals goods) against the Tyrants', for a sentence that has named its player."""
    return f"{_card(attempt, does) or 'a plan'}{_aim(attempt)}"


def _card(attempt: Attempt, does: str) -> str:
    return f"{attempt.card} ({does})" if does else attempt.card


def _aim(attempt: Attempt) -> str:
    return "" if attempt.target is None else f" against {the(attempt.target)}"


def with_bonus(success: Success) -> str:
    return named(success.attempt) + BONUSES.get(success.alike, "")


def in_brief(attempt: Attempt, alike: int = 1) -> str:
    """'Medes’ Piracy on Tyrants', for a button."""
    aim = "" if attempt.target is None else f" on {who(attempt.target)}"
    return f"{who(attempt.seat)}’ {attempt.card or 'plan'}{aim}{BONUSES.get(alike, '')}"


def suggested(merits: tuple[Merit, ...]) -> str:
    """'Medes for trade and foiling a rival; Tyrants for special actions'."""
    kinds: dict[Seat, list[str]] = {}
    for merit in merits:
        kinds.setdefault(merit.seat, []).append(merit.kind)
    return "; ".join(f"{who(seat)} for {listed(each)}" for seat, each in kinds.items())


def placed(work: str) -> str:
    return f"Placed {work}"


def factions(seats: tuple[Seat, ...]) -> str:
    return f"the {listed(map(who, seats))}" if seats else "nobody"

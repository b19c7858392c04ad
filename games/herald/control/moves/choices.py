"""What the answers are called, and what several questions share."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import structs

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.core.words import listed
from games.herald.control.view import PublicContest
from games.herald.control.words import named

T = TypeVar("T")


def name(text: str) -> Choice:
    return Choice(text.lower(), text)


def number(amount: int) -> Choice:
    return Choice(str(amount), str(amount))


def faction(seat: Seat) -> Choice:
    return Choice(f"faction {seat}", who(seat))


def contest(roll: PublicContest) -> Choice:
    waits = f"Waits for the {listed(map(who, roll.silent))}"
    return Choice(str(roll.number), f"{roll.number}. {named(roll.attempt)}", waits)


def one_or_all(
    ask: Ask, name: str, prompt: str, options: tuple[T, ...], describe: Callable[[T], Choice]
) -> tuple[T, ...]:
    def described(some: tuple[T, ...]) -> Choice:
        several = Choice(f"all {len(some)}", f"All {len(some)}")
        choice = describe(some[0]) if len(some) == 1 else several
        return structs.replace(choice, aliases=("all",)) if some == options else choice

    groups = list(dict.fromkeys([options, *((option,) for option in options)]))
    return ask.one(name, prompt, groups, described)


def why_none(reasons: Sequence[str | None], empty: str) -> str | None:
    """None if any option is allowed. Otherwise the first few reasons, or failing any, `empty`."""
    return None if None in reasons else " ".join(dict.fromkeys(map(str, reasons[:3]))) or empty

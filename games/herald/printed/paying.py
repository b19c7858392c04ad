"""Choosing what pays for Special Action cards."""

from collections.abc import Iterable, Mapping, Sequence

from games.core.ask import Ask, Choice
from games.herald.printed.cards import worth
from games.herald.printed.events import amounts
from games.herald.printed.state import TALENTS


def why_too_dear(stores: Mapping[str, int], commodities: Iterable[str], cost: int) -> str | None:
    means = worth({key: stores[key] for key in (TALENTS, *commodities)})
    too_dear = f"That costs {cost}, and your Talents and goods come to {means}."
    return too_dear if cost > means else None


def ask_payment(
    ask: Ask, stores: Mapping[str, int], commodities: Iterable[str], cost: int
) -> dict[str, int]:
    goods = sorted(filter(stores.get, commodities), key=lambda good: -stores[good])
    purses = {TALENTS: [TALENTS], **{good: [good, TALENTS] for good in goods}}
    purses["Any goods"] = [*goods, TALENTS]
    payments = {name: payment(stores, purse, cost) for name, purse in purses.items()}

    def why_not(name: str) -> str | None:
        return f"That does not come to {cost}." if worth(payments[name]) < cost else None

    def describe(name: str) -> Choice:
        return Choice(name.lower(), name, amounts(payments[name]))

    prompt = f"Pay {cost} with what? Talents make up the rest, and no change is given."
    return payments[ask.one("pay", prompt, list(payments), describe, why_not)]


def payment(stores: Mapping[str, int], purse: Sequence[str], cost: int) -> dict[str, int]:
    """Take from each store in turn until the cost is covered."""
    paid: dict[str, int] = {}
    for key in purse:
        needed = -((worth(paid) - cost) // worth({key: 1}))
        if (number := min(needed, stores[key])) > 0:
            paid[key] = number
    return paid

"""Choosing what pays for Special Action cards."""

from collections.abc import Callable, Iterable, Mapping, Sequence

from games.core.ask import LONGEST_PREVIEW, Ask, Choice
from games.core.words import listed
from games.herald.printed.data import TALENTS
from games.herald.printed.pieces import Goal, Track
from games.herald.printed.rules.cards import worth
from games.herald.printed.words import amounts


def why_too_dear(stores: Mapping[str, int], commodities: Iterable[str], cost: int) -> str | None:
    means = worth({key: stores[key] for key in (TALENTS, *commodities)})
    too_dear = f"That costs {cost}, and your Talents and goods come to {means}."
    return too_dear if cost > means else None


def ask_payment(
    ask: Ask,
    stores: Mapping[str, int],
    commodities: Iterable[str],
    cost: int,
    goals_left_short: Callable[[dict[str, int]], Sequence[str]],
    cancelled: Callable[[dict[str, int]], Sequence[str]] = lambda _payment: (),
) -> dict[str, int]:
    goods = sorted(filter(stores.get, commodities), key=lambda good: -stores[good])
    ways = {TALENTS: [TALENTS], **{good: [good, TALENTS] for good in goods}}
    ways["Any goods"] = [*goods, TALENTS]
    payments = {name: payment(stores, sources, cost) for name, sources in ways.items()}

    def why_not(name: str) -> str | None:
        return f"That does not come to {cost}." if worth(payments[name]) < cost else None

    def describe(name: str) -> Choice:
        paid = payments[name]
        warning = warning_of(cancelled(paid), goals_left_short(paid))
        preview = ". ".join(filter(None, [amounts(paid), warning]))
        preview = preview if len(preview) <= LONGEST_PREVIEW else warning or preview
        return Choice(name.lower(), name, preview, worked_out=True)

    prompt = f"Pay {cost} with what? Talents make up the rest, and no change is given."
    return payments[ask.one("pay", prompt, list(payments), describe, why_not)]


def warning_of(cancelled: Sequence[str], short: Sequence[str]) -> str:
    """'Cancels your Colossus. Leaves 2 goals short'."""
    warnings = [f"Cancels your {listed(cancelled)}"] if cancelled else []
    if short:
        goals = f"{len(short)} goals" if len(short) > 1 else f"your {short[0]} goal"
        warnings.append(f"Leaves {goals} short")
    return ". ".join(warnings)


def left_short(
    goals: Iterable[Goal],
    stores: Mapping[str, int],
    tracks: Mapping[str, Track],
    paid: Mapping[str, int],
) -> list[str]:
    """The goals that need a good of which the payment leaves less than its Hunger."""
    low = {key for key, n in paid.items() if key in tracks and stores[key] - n < tracks[key].hunger}
    return list(dict.fromkeys(goal.name for goal in goals if low.intersection(goal.needs)))


def payment(stores: Mapping[str, int], sources: Sequence[str], cost: int) -> dict[str, int]:
    """Take from each store in turn until the cost is covered."""
    paid: dict[str, int] = {}
    for key in sources:
        needed = -((worth(paid) - cost) // worth({key: 1}))
        if (number := min(needed, stores[key])) > 0:
            paid[key] = number
    return paid

"""The questions that grant or take anything, set a harvest or a track, or award Arête."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain

from games.core.ask import Ask, Choice, Narrowing, allowed
from games.core.seats import Seat, who
from games.herald.control.actions import Action, Award, Grant, SetHarvest, SetTrack
from games.herald.control.data import STASIS
from games.herald.control.moves import choices
from games.herald.control.pieces import Merit
from games.herald.control.rules import grants
from games.herald.control.view import View

_MOST_ITEMS = 8


def grant(view: View, ask: Ask) -> Action:
    return _grant_or_take(1, view, ask)


def why_not_take(view: View) -> str | None:
    nothing = all(_why_nothing_to_take(view, (seat,)) for seat in view.seats)
    return "No faction has anything to take." if nothing else None


def take(view: View, ask: Ask) -> Action:
    return _grant_or_take(-1, view, ask)


def _why_nothing_to_take(view: View, seats: Sequence[Seat]) -> str | None:
    economy = view.secrets.economy
    reasons = (grants.why_not_grant(economy, seats, item, -1) for item in grants.items(economy))
    return "There is nothing to take." if all(reasons) else None


def _grant_or_take(sign: int, view: View, ask: Ask) -> Action:
    economy = view.secrets.economy
    if sign > 0:
        verb, seats = "Grant", _factions(view, ask, "Grant to whom?")
    else:
        why_nothing = partial(_why_nothing_to_take, view)
        verb, seats = "Take", _factions(view, ask, "Take from whom?", why_nothing)

    def why_not(item: str, amount: int) -> str | None:
        return grants.why_not_grant(economy, seats, item, sign * amount)

    bundle = _bundle(ask, f"{verb} what?", grants.items(economy), why_not, 1, _MOST_ITEMS)
    return Grant(seats, {item: sign * amount for item, amount in bundle.items()})


def harvest(view: View, ask: Ask) -> Action:
    seats = _factions(view, ask, "Whose harvest? It is paid at every upkeep.")
    stores = list(view.secrets.economy.factions[0].stores)
    return SetHarvest(seats, _bundle(ask, "What is their whole harvest?", stores))


def _factions(
    view: View, ask: Ask, prompt: str, why_not: Callable[[Sequence[Seat]], str | None] = allowed
) -> tuple[Seat, ...]:
    """Several, or all at one tap. `why_not` judges them together."""

    def left(chosen: Sequence[tuple[Seat, ...]]) -> list[tuple[Seat, ...]]:
        if not (seats := list(chain(*chosen))):
            return [*((seat,) for seat in view.seats), tuple(view.seats)]
        return [(seat,) for seat in view.seats if not (seat in seats or why_not([*seats, seat]))]

    def describe(group: tuple[Seat, ...]) -> Choice:
        return choices.faction(group[0]) if len(group) == 1 else Choice("all", "All factions")

    groups = ask.some("faction", prompt, Narrowing(left), describe, why_not, least=1)
    return tuple(sorted(chain(*groups)))


def _bundle(
    ask: Ask,
    prompt: str,
    options: Sequence[str],
    why_not: Callable[[str, int], str | None] = lambda _item, _amount: None,
    least: int = 0,
    most: int | None = None,
) -> dict[str, int]:
    """Items that are typed with numbers keep them. Any others share one amount."""
    typed = ask.typed_amounts("what")
    prompt += " Choose several for the same amount of each."
    items = ask.some(
        "what", prompt, options, choices.name, lambda item: why_not(item, 1), least=least, most=most
    )
    if typed or not items:
        return dict(zip(items, typed, strict=False))

    def why_not_each(amount: int) -> str | None:
        return next(filter(None, (why_not(item, amount) for item in items)), None)

    amounts = range(1, grants.MOST + 1)
    return dict.fromkeys(
        items, ask.one("amount", "How many?", amounts, choices.number, why_not_each)
    )


def track(view: View, ask: Ask) -> Action:
    track = ask.one("track", "Set which track?", [STASIS, *view.tracks], choices.name)
    level = ask.one("level", "To what?", grants.levels(track), choices.number)
    if track == STASIS:
        return SetTrack(track, level)
    mood = ask.one("mood", "Which side up?", ("Hungry", "Happy"), choices.name)
    return SetTrack(track, level, mood == "Happy")


def why_not_award(view: View) -> str | None:
    return None if view.secrets.merits else "The round’s record suggests nothing more."


def award(view: View, ask: Ask) -> Action:
    def describe(merit: Merit) -> Choice:
        label = f"{who(merit.seat)}: {merit.kind}"
        return Choice(f"{merit.kind} {merit.seat}", label, merit.evidence)

    prompt = "The round’s record suggests 1 Arête for each of these. Award which?"
    return Award(choices.one_or_all(ask, "merit", prompt, view.secrets.merits, describe))

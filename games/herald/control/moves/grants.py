"""The questions that grant or take anything, set a track or award Arête."""

from collections.abc import Sequence
from functools import partial

from games.core.ask import Ask, Choice
from games.core.seats import Seat, who
from games.herald.control.actions import Action, Award, Grant, SetTrack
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
    economy, verb = view.secrets.economy, "Grant" if sign > 0 else "Take"

    def describe(seats: tuple[Seat, ...]) -> Choice:
        return choices.faction(seats[0]) if len(seats) == 1 else Choice("all", "All factions")

    seats = ask.one(
        "faction",
        "Grant to whom?" if sign > 0 else "Take from whom?",
        [*((seat,) for seat in view.seats), tuple(view.seats)],
        describe,
        lambda seats: _why_nothing_to_take(view, seats) if sign < 0 else None,
    )

    def why_not(items: Sequence[str], amount: int) -> str | None:
        reasons = (grants.why_not_grant(economy, seats, item, sign * amount) for item in items)
        return next(filter(None, reasons), None)

    items = ask.some(
        "what",
        f"{verb} what? Choose several for the same amount of each.",
        grants.items(economy),
        choices.name,
        lambda item: why_not([item], 1),
        least=1,
        most=_MOST_ITEMS,
    )
    amounts = range(1, grants.MOST + 1)
    amount = ask.one("amount", "How many?", amounts, choices.number, partial(why_not, items))
    return Grant(seats, items, sign * amount)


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

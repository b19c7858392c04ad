"""The questions that deliver, feed or certify. A choice's value names its price."""

from games.core.ask import Ask, Choice
from games.core.seats import Seat
from games.herald.control.actions import Action, Certify, Deliver, Feed
from games.herald.control.moves import choices
from games.herald.control.rules.deliveries import why_not_certifiable, why_not_deliverable
from games.herald.control.view import View
from games.herald.printed.pieces import Goal
from games.herald.printed.rules.stores import why_short
from games.herald.printed.words import amounts


def why_not_deliver(view: View) -> str | None:
    reasons = [_why_not_goal(view, goal) for goal in _goals(view)]
    return choices.why_none(reasons, "You hold no goals.")


def deliver(view: View, ask: Ask) -> Action:
    def describe(goal: Goal) -> Choice:
        cost = view.demand(goal.needs)
        value = f"{goal.name} at {' '.join(map(str, cost.values()))}"
        return Choice(value, goal.name, f"Income +{goal.act} at upkeep, for {amounts(cost)}")

    prompt = "Deliver which goal? If a rival gets in first, you are asked again at the new price."
    goal = ask.one("goal", prompt, _goals(view), describe, lambda g: _why_not_goal(view, g))
    return Deliver(goal.name)


def why_not_feed(view: View) -> str | None:
    too_little = all(_why_not_good(view, good) for good in view.tracks)
    return "You hold too little of every commodity." if too_little else None


def feed(view: View, ask: Ask) -> Action:
    def describe(good: str) -> Choice:
        hunger = view.tracks[good].hunger
        return Choice(f"{good} at {hunger}", good, f"Pay {hunger}; it rises to {hunger + view.act}")

    prompt = "Feed which track? It turns Happy, and you earn nothing."
    goods = list(view.tracks)
    return Feed(
        ask.one("commodity", prompt, goods, describe, lambda good: _why_not_good(view, good))
    )


def _goals(view: View) -> list[Goal]:
    return [view.catalogue.goals[name] for name in dict.fromkeys(view.mine.goals)]


def _why_not_goal(view: View, goal: Goal) -> str | None:
    return why_not_deliverable(goal) or view.why_unmet(view.mine, goal)


def _why_not_good(view: View, good: str) -> str | None:
    return why_short(view.mine.stores, view.demand([good]))


def why_not_certify(view: View) -> str | None:
    held = any(_certifiable(view, seat) for seat in view.seats)
    return None if held else "No faction holds a goal that Control certifies."


def certify(view: View, ask: Ask) -> Action:
    def why_not(seat: Seat) -> str | None:
        return None if _certifiable(view, seat) else "They hold no goal that Control certifies."

    def describe(goal: Goal) -> Choice:
        return Choice(goal.name, goal.name, f"Income +{goal.act} at upkeep: {goal.text}")

    seat = ask.one("faction", "Whose goal?", view.seats, choices.faction, why_not)
    goal = ask.one("goal", "Which is met?", _held(view, seat), describe, why_not_certifiable)
    return Certify(seat, goal.name)


def _held(view: View, seat: Seat) -> list[Goal]:
    names = dict.fromkeys(view.secrets.economy.factions[seat].goals)
    return [view.catalogue.goals[name] for name in names]


def _certifiable(view: View, seat: Seat) -> bool:
    return not all(map(why_not_certifiable, _held(view, seat)))

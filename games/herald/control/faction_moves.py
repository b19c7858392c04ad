"""The questions that make a faction's move. A price is part of a choice's value."""

from collections.abc import Callable

from games.core.ask import Ask, Choice
from games.core.words import counted
from games.herald.control import actions, choices, previews
from games.herald.control.deliveries import why_not_deliverable
from games.herald.control.events import named
from games.herald.control.plays import TYCHE_SPENDS, why_not_propose, why_not_rival
from games.herald.control.view import Call, View
from games.herald.printed.data import TYCHE, WORKS
from games.herald.printed.moves.paying import ask_payment, why_too_dear
from games.herald.printed.pieces import Card, Goal, Roll
from games.herald.printed.rules.cards import cost_of, price, why_not_draw_cards
from games.herald.printed.rules.goals import why_no_extra_goal
from games.herald.printed.rules.stores import why_short
from games.herald.printed.rules.works import why_not_place
from games.herald.printed.words import amounts

_EXTRA_GOAL = 0
"""Among the numbers of cards to buy."""
_MOST_BOUGHT = 20


def why_idle(view: View, verb: str) -> str | None:
    """Why the verb has nothing to work on."""
    match verb:
        case "deliver":
            reasons = [_why_not_deliver(view, goal) for goal in _goals(view)]
            return _unless_any(reasons, "You hold no goals.")
        case "feed" if all(_why_not_feed(view, good) for good in view.tracks):
            return "You hold too little of every commodity."
        case "play":
            reasons = [_why_not_play(view, card) for card in _cards(view)]
            return _unless_any(reasons, "You hold no cards.")
        case "roll" if not _calls(view):
            return "No roll is waiting for you. A teammate may have answered it."
        case "buy" if _why_not_buy(view, _EXTRA_GOAL):
            return _why_not_buy(view, 1)
        case "place" if not any(view.mine.stores[work] for work in WORKS):
            return "You hold no work to place."
        case "propose":
            return why_not_propose(view)
    return None


def _unless_any(reasons: list[str | None], empty: str) -> str | None:
    return None if None in reasons else " ".join(dict.fromkeys(map(str, reasons[:3]))) or empty


def _goals(view: View) -> list[Goal]:
    return [view.catalogue.goals[name] for name in dict.fromkeys(view.mine.goals)]


def _cards(view: View) -> list[Card]:
    return [view.catalogue.card(name) for name in dict.fromkeys(view.mine.hand)]


def _calls(view: View) -> list[Call]:
    return [call for call in view.calls if view.seat in call.silent]


def _why_not_deliver(view: View, goal: Goal) -> str | None:
    return why_not_deliverable(goal) or view.why_unmet(view.mine, goal)


def _why_not_feed(view: View, good: str) -> str | None:
    return why_short(view.mine.stores, view.demand([good]))


def _why_not_play(view: View, card: Card) -> str | None:
    return why_short(view.mine.stores, cost_of(card, 0))


def _why_not_buy(view: View, cards: int) -> str | None:
    mine = view.mine
    if cards == _EXTRA_GOAL:
        empty = None if view.goals_left else "The goal deck is empty."
        return why_no_extra_goal(mine.stores[TYCHE], mine.goals_drawn) or empty
    too_dear = why_too_dear(mine.stores, view.tracks, price(cards, mine.cards_bought))
    return why_not_draw_cards(cards, len(mine.deck)) or too_dear


def _deliver(view: View, ask: Ask) -> actions.Action:
    def describe(goal: Goal) -> Choice:
        cost = view.demand(goal.needs)
        value = f"{goal.name} at {' '.join(map(str, cost.values()))}"
        return Choice(value, goal.name, f"Income +{goal.act}, for {amounts(cost)}")

    prompt = "Deliver which goal? If a rival gets in first, you are asked again at the new price."
    goal = ask.one("goal", prompt, _goals(view), describe, lambda g: _why_not_deliver(view, g))
    return actions.Deliver(goal.name)


def _feed(view: View, ask: Ask) -> actions.Action:
    def describe(good: str) -> Choice:
        hunger = view.tracks[good].hunger
        return Choice(f"{good} at {hunger}", good, f"Pay {hunger}; it rises to {hunger + view.act}")

    prompt = "Feed which track? It turns Happy, and you earn nothing."
    goods = list(view.tracks)
    return actions.Feed(
        ask.one("commodity", prompt, goods, describe, lambda good: _why_not_feed(view, good))
    )


def _buy(view: View, ask: Ask) -> actions.Action:
    mine = view.mine

    def describe(cards: int) -> Choice:
        if cards == _EXTRA_GOAL:
            label = f"A goal for {mine.goals_drawn} Tyche"
            return Choice(label.lower(), label, aliases=("goal",))
        what = counted(cards, "card")
        label = f"{what} for {price(cards, mine.cards_bought)}"
        return Choice(label, label, aliases=(what, str(cards)))

    offers = [_EXTRA_GOAL, *range(1, _MOST_BOUGHT + 1)]
    prompt = "Buy what? Cards take Talents or goods, and Gold counts double."
    cards = ask.one("what", prompt, offers, describe, lambda n: _why_not_buy(view, n))
    if cards == _EXTRA_GOAL:
        return actions.DrawGoal()
    return actions.Buy(ask_payment(ask, mine.stores, view.tracks, price(cards, mine.cards_bought)))


def _place(view: View, ask: Ask) -> actions.Action:
    prompt, stores = "Place which work on the map? It can no longer be traded.", view.mine.stores
    return actions.Place(
        ask.one("work", prompt, WORKS, choices.name, lambda work: why_not_place(stores, work))
    )


def _play(view: View, ask: Ask) -> actions.Action:
    def describe(card: Card) -> Choice:
        return Choice(card.name, card.name, previews.of_play(card))

    prompt = "Play which card? It cannot be taken back."
    card = ask.one("card", prompt, _cards(view), describe, lambda c: _why_not_play(view, c))
    seat, target, text = view.seat or 0, None, previews.of_play(card)
    if card.aimed:
        target = ask.one(
            "target",
            f"{text} Against whom?",
            view.seats,
            choices.faction,
            lambda rival: why_not_rival(view.seats, seat, rival),
        )
    if card.roll is Roll.AUTOMATIC:
        ask.review(text, f"Play {card.name}")
        return actions.Play(card.name, target)
    tyche = _tyche(view, ask, text, opposed=card.roll is Roll.OPPOSED)
    return actions.Play(card.name, target, tyche)


def _roll(view: View, ask: Ask) -> actions.Action:
    calls = _calls(view)
    call = ask.one("roll", "Which roll?", calls, choices.call, obvious=True)
    attempt = call.attempt
    text = f"{named(attempt)}. {view.catalogue.card(attempt.card).text if attempt.card else ''}"
    opposed, defending = attempt.target is not None, attempt.target == view.seat
    tyche = _tyche(view, ask, text, opposed=opposed, defending=defending, roll=call.number)
    return actions.Answer(call.number, tyche)


def _tyche(
    view: View, ask: Ask, text: str, *, opposed: bool, defending: bool = False, roll: int = 0
) -> int:
    """The value names a waiting `roll`, so that a late tap never answers the next one."""

    def describe(tyche: int) -> Choice:
        chances = previews.of_roll(view, tyche, opposed=opposed, defending=defending)
        return Choice(f"{tyche} on roll {roll}", f"{tyche} Tyche", chances, (str(tyche),))

    prompt, stores = f"{text.strip()} Spend how much Tyche, in secret?", view.mine.stores
    return ask.one("tyche", prompt, TYCHE_SPENDS, describe, lambda n: why_short(stores, {TYCHE: n}))


QUESTIONS: dict[str, Callable[[View, Ask], actions.Action]] = {
    "roll": _roll,
    "deliver": _deliver,
    "feed": _feed,
    "play": _play,
    "buy": _buy,
    "place": _place,
    "propose": lambda _view, _ask: actions.Propose(),
}

"""The questions that make a move."""

from games.core.ask import VERB, Ask, Choice
from games.core.words import counted
from games.herald import order_moves, previews
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.advice import suggested
from games.herald.data import COLOSSUS_ARETE
from games.herald.printed.data import COLOSSUS, WORKS
from games.herald.printed.moves.paying import ask_payment, why_too_dear
from games.herald.printed.rules.cards import price, why_not_draw_cards
from games.herald.printed.rules.goals import why_no_extra_goal
from games.herald.printed.rules.works import why_not_place
from games.herald.rules import why_no_vote, why_not_home, why_not_vote
from games.herald.sealing import standing_orders
from games.herald.view import View

_VERBS = {
    "errands": "Harbour, Trade Control, Temple or Workshop",
    "play": "Add a card to your orders",
    "deliver": "Choose goals, feeding and limits",
    "defend": "Set Tyche aside against attacks",
    "buy": "Cards or an extra goal, at once",
    "place": "Place a work that you hold",
    "vote": "On outlawing slavery",
}
_EDITS = {
    "errands": order_moves.errands,
    "play": order_moves.play,
    "deliver": order_moves.deliver,
    "defend": order_moves.defend,
}
_EXTRA_GOAL = 0
"""Among the numbers of cards to buy."""


def compose(view: View, ask: Ask) -> Action:
    advice = suggested(view)

    def describe(verb: str) -> Choice:
        match verb:
            case "accept":
                label = "Use suggested" if view.me.ready else "Accept and be Ready"
                return Choice(verb, label, previews.of_orders(view, advice))
            case "ready":
                whose = "Goals only" if view.mine.orders is None else "Your sealed orders"
                outcome = previews.of_orders(view, standing_orders(view))
                return Choice(verb, "Ready", f"{whose}. {outcome}")
        return Choice(verb, verb.title(), _VERBS[verb])

    lead = "You are Ready, and can still change your orders. " * view.me.ready
    verbs = ("accept", "ready", *_VERBS)
    verb = ask.one(VERB, f"{lead}Suggested: {advice}", verbs, describe, lambda v: _why_not(view, v))
    match verb:
        case "accept":
            return Seal(advice, ready=True)
        case "ready":
            return default(view)
        case "buy":
            return _buy(view, ask)
        case "place":
            return _place(view, ask)
        case "vote":
            return _vote(view, ask)
    return Seal(_EDITS[verb](view, ask, standing_orders(view)))


def default(view: View) -> Action:
    return Seal(standing_orders(view), ready=True)


def _why_not(view: View, verb: str) -> str | None:
    sheet = view.mine
    match verb:
        case "ready" if view.me.ready:
            return "You are Ready already."
        case "play" if not sheet.hand:
            return "You hold no cards. Buy some first."
        case "defend" if view.act == 1:
            return "No card of Act I is aimed at a rival."
        case "buy" if _why_not_buy(view, _EXTRA_GOAL):
            return _why_not_buy(view, 1)
        case "place" if not any(sheet.stores[work] for work in WORKS):
            return "You hold no work. The Workshop builds them."
        case "vote":
            return why_no_vote(view)
    return None


def _why_not_buy(view: View, cards: int) -> str | None:
    sheet = view.mine
    if cards == _EXTRA_GOAL:
        return why_no_extra_goal(sheet.tyche, sheet.goals_drawn)
    too_dear = why_too_dear(sheet.stores, view.tracks, price(cards, sheet.cards_bought))
    return why_not_draw_cards(cards, sheet.deck_size) or too_dear


def _buy(view: View, ask: Ask) -> Action:
    sheet = view.mine

    def describe(cards: int) -> Choice:
        if cards == _EXTRA_GOAL:
            return Choice("goal", f"A goal for {sheet.goals_drawn} Tyche", aliases=("goal",))
        name = counted(cards, "card")
        return Choice(str(cards), f"{name} for {price(cards, sheet.cards_bought)}", aliases=(name,))

    options = [*range(1, len(view.catalogue.cards) + 1), _EXTRA_GOAL]
    prompt = "Buy what? Cards are paid in Talents or goods: Gold counts 2, all else 1."
    cards = ask.one("what", prompt, options, describe, lambda n: _why_not_buy(view, n))
    if cards == _EXTRA_GOAL:
        return DrawGoal()
    return Buy(ask_payment(ask, sheet.stores, view.tracks, price(cards, sheet.cards_bought)))


def _place(view: View, ask: Ask) -> Action:
    def describe(work: str) -> Choice:
        gives = f"{COLOSSUS_ARETE} Arête" if work == COLOSSUS else "A new home commodity"
        return Choice(work.lower(), work, gives)

    prompt = "Place which work? It can then no longer be traded."
    work = ask.one("work", prompt, WORKS, describe, lambda w: why_not_place(view.mine.stores, w))
    if work == COLOSSUS:
        return Place(work)
    home = ask.one(
        "commodity",
        "Harvest what, from the next round?",
        list(view.tracks),
        lambda good: Choice(good.lower(), good),
        lambda good: why_not_home(view, good),
    )
    return Place(work, home)


def _vote(view: View, ask: Ask) -> Action:
    votes = sum(each.abolitionist for each in view.standings)
    prompt = (
        f"Outlaw slavery, and with it every goal that needs Slaves, from the next round? It takes "
        f"{len(view.standings) // 2 + 1} votes and has {votes}."
    )
    sides = {True: Choice("outlaw", "Outlaw"), False: Choice("keep", "Keep")}
    return Vote(
        ask.one("slavery", prompt, list(sides), sides.__getitem__, lambda v: why_not_vote(view, v))
    )

"""The questions that buy cards or an extra goal."""

from functools import partial

from games.core.ask import Ask, Choice
from games.core.words import counted
from games.herald.actions import Action, Buy, DrawGoal
from games.herald.moves.losses import cancelled
from games.herald.moves.previews import goals_left_short
from games.herald.printed.data import TYCHE
from games.herald.printed.moves.paying import ask_payment, warning_of, why_too_dear
from games.herald.printed.rules.cards import price, why_not_draw_cards
from games.herald.printed.rules.goals import why_no_extra_goal
from games.herald.view import View

_EXTRA_GOAL = 0
"""Among the numbers of cards to buy."""


def why_not_buy(view: View) -> str | None:
    return _why_not_amount(view, _EXTRA_GOAL) and _why_not_amount(view, 1)


def _why_not_amount(view: View, cards: int) -> str | None:
    mine = view.mine
    if cards == _EXTRA_GOAL:
        return why_no_extra_goal(mine.tyche, mine.goals_drawn)
    too_dear = why_too_dear(mine.stores, view.tracks, price(cards, mine.cards_bought))
    return why_not_draw_cards(cards, mine.deck_size) or too_dear


def buy(view: View, ask: Ask) -> Action:
    mine = view.mine

    def describe(cards: int) -> Choice:
        if cards == _EXTRA_GOAL:
            warning = warning_of(cancelled(view, {TYCHE: mine.goals_drawn}), ())
            return Choice("goal", f"A goal for {mine.goals_drawn} Tyche", warning, ("goal",))
        name = counted(cards, "card")
        return Choice(str(cards), f"{name} for {price(cards, mine.cards_bought)}", aliases=(name,))

    options = [*range(1, len(view.catalogue.cards) + 1), _EXTRA_GOAL]
    prompt = "Buy what? Cards are drawn at random, and paid in Talents or goods. Gold counts 2."
    cards = ask.one("what", prompt, options, describe, lambda n: _why_not_amount(view, n))
    if cards == _EXTRA_GOAL:
        return DrawGoal()
    cost = price(cards, mine.cards_bought)
    harms = partial(goals_left_short, view), partial(cancelled, view)
    return Buy(ask_payment(ask, mine.stores, view.tracks, cost, *harms))

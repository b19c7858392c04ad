"""The questions that buy cards or an extra goal. A choice's value names its price."""

from functools import partial

from games.core.ask import Ask, Choice
from games.core.words import counted
from games.herald.control.actions import Action, Buy, DrawGoal
from games.herald.control.view import View
from games.herald.printed.data import TYCHE
from games.herald.printed.moves.paying import ask_payment, left_short, why_too_dear
from games.herald.printed.rules.cards import price, why_not_draw_cards
from games.herald.printed.rules.goals import is_dead, why_no_extra_goal

_EXTRA_GOAL = 0
"""Among the numbers of cards to buy."""
_MOST_BOUGHT = 20


def why_not_buy(view: View) -> str | None:
    return _why_not_amount(view, _EXTRA_GOAL) and _why_not_amount(view, 1)


def buy(view: View, ask: Ask) -> Action:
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
    cards = ask.one("what", prompt, offers, describe, lambda n: _why_not_amount(view, n))
    if cards == _EXTRA_GOAL:
        return DrawGoal()
    held = [view.catalogue.goals[name] for name in mine.goals]
    live = [goal for goal in held if not is_dead(goal, outlawed=view.outlawed)]
    short = partial(left_short, live, mine.stores, view.tracks)
    return Buy(ask_payment(ask, mine.stores, view.tracks, price(cards, mine.cards_bought), short))


def _why_not_amount(view: View, cards: int) -> str | None:
    mine = view.mine
    if cards == _EXTRA_GOAL:
        empty = None if view.goals_left else "The goal deck is empty."
        return why_no_extra_goal(mine.stores[TYCHE], mine.goals_drawn) or empty
    too_dear = why_too_dear(mine.stores, view.tracks, price(cards, mine.cards_bought))
    return why_not_draw_cards(cards, len(mine.deck)) or too_dear

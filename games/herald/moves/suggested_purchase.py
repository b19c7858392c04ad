"""What to buy before sealing orders, by rules of thumb: for a person, and for the `easy` player."""

from collections.abc import Iterator

from games.core.words import counted
from games.herald.actions import Buy, DrawGoal
from games.herald.moves.suggested_orders import rivals_ahead, suggested
from games.herald.printed.data import FREE_GOALS, TALENTS
from games.herald.printed.rules.cards import cards_for, price, worth
from games.herald.printed.words import amounts
from games.herald.view import View

_HAND = 3


def purchases(view: View) -> Iterator[Buy | DrawGoal]:
    """The best first. A goal comes before cards, since it may need their price."""
    mine = view.mine
    # At a crowded table the tracks are too dear for a fourth goal.
    if rivals_ahead(view) == 1 and mine.goals_drawn == FREE_GOALS < mine.tyche:
        yield DrawGoal()
    cards = min(max(_HAND - len(mine.cards), 1), mine.deck_size)
    if not mine.cards_bought and price(cards) <= mine.talents // 3:
        yield from (Buy({TALENTS: price(number)}) for number in range(cards, 0, -1))


def suggested_purchase(view: View) -> Buy | DrawGoal | None:
    """It takes nothing from the suggested orders, and so nothing that their goals need."""
    if view.mine.orders is not None:
        return None
    for each in purchases(view):
        if isinstance(each, DrawGoal) or suggested(view.paying(each.payment)) == suggested(view):
            return each
    return None


def why_no_purchase(view: View) -> str | None:
    if suggested_purchase(view):
        return None
    return "No purchase is suggested now. You can still choose one with Buy."


def purchase(view: View) -> Buy | DrawGoal:
    chosen = suggested_purchase(view)
    assert chosen is not None
    return chosen


def label(view: View) -> str:
    match suggested_purchase(view):
        case Buy(payment):
            return f"Buy {counted(cards_for(worth(payment)), 'card')} for {amounts(payment)}"
        case DrawGoal():
            return f"Buy a goal for {view.mine.goals_drawn} Tyche"
    return "Suggested purchase"

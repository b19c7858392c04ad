"""The `easy` player: place what it has, fill its hand, and take the suggested orders."""

from games.core.chance import Chance
from games.herald.actions import Action, Buy, DrawGoal, Place, Seal, Vote
from games.herald.moves.suggested_orders import leading_rival, margin, suggested
from games.herald.printed.data import COLOSSUS, FREE_GOALS, MEGAPROJECT, SLAVES, TALENTS
from games.herald.printed.rules.cards import price
from games.herald.rules.works import why_not_home
from games.herald.view import View

_HAND = 3


def easy(view: View, _chance: Chance) -> Action:
    sheet = view.mine
    if action := chore(view):
        return action
    # At a crowded table the tracks are too dear for a fourth goal.
    if margin(view) == 1 and sheet.goals_drawn == FREE_GOALS < sheet.tyche:
        return DrawGoal()
    cards = min(max(_HAND - len(sheet.cards), 1), sheet.deck_size)
    if cards and not sheet.cards_bought and price(cards) <= sheet.talents // 3:
        return Buy({TALENTS: price(cards)})
    return Seal(suggested(view), ready=True)


def chore(view: View) -> Action | None:
    """A work to place or a vote to cast, neither of which needs much thought."""
    sheet = view.mine
    if sheet.stores[COLOSSUS]:
        return Place(COLOSSUS)
    if sheet.stores[MEGAPROJECT]:
        goods = [good for good in view.tracks if not why_not_home(view, good)]
        return Place(MEGAPROJECT, max(goods, key=lambda good: view.tracks[good].hunger))
    if view.voting and not view.me.abolitionist and _gains_by_abolition(view):
        return Vote(outlaw=True)
    return None


def _gains_by_abolition(view: View) -> bool:
    leader = view.standings[leading_rival(view)]
    return leader.arete > view.me.arete and SLAVES in leader.homes and SLAVES not in view.me.homes

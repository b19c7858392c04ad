"""The `easy` player: place what it has, fill its hand, and take the suggested orders."""

from games.core.chance import Chance
from games.herald.actions import Action, Place, Seal, Vote
from games.herald.moves.suggested_orders import leading_rival, suggested
from games.herald.moves.suggested_purchase import purchases
from games.herald.printed.data import COLOSSUS, MEGAPROJECT, SLAVES
from games.herald.rules.works import why_not_home
from games.herald.view import View


def easy(view: View, _chance: Chance) -> Action:
    return routine_move(view) or next(purchases(view), None) or Seal(suggested(view), ready=True)


def routine_move(view: View) -> Action | None:
    """A work to place or a vote to cast, neither of which needs much thought."""
    mine = view.mine
    if mine.stores[COLOSSUS]:
        return Place(COLOSSUS)
    if mine.stores[MEGAPROJECT]:
        goods = [good for good in view.tracks if not why_not_home(view, good)]
        return Place(MEGAPROJECT, max(goods, key=lambda good: view.tracks[good].hunger))
    if view.voting and not view.me.abolitionist and _gains_by_abolition(view):
        return Vote(outlaw=True)
    return None


def _gains_by_abolition(view: View) -> bool:
    leader = view.factions[leading_rival(view)]
    return leader.arete > view.me.arete and SLAVES in leader.homes and SLAVES not in view.me.homes

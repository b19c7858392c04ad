"""What ending the turn is sure to bring, as far as its player can see."""

from games.core.seats import who
from games.core.words import listed
from games.triumph.printed.data import HAND_LIMIT
from games.triumph.printed.rules.treachery import allowance
from games.triumph.rules import battleshock, combat, phases
from games.triumph.view import View


def will_fight(view: View) -> bool:
    """Contact is not needed: an enemy who touches a third player may pile in."""
    board, seat = view.board, view.me.seat
    return any(
        view.players[enemy].has_begun
        and (combat.blows(board, seat, enemy) or combat.blows(board, enemy, seat))
        for enemy in phases.combat_enemies(view)
    )


def label(view: View) -> str:
    return "Fight and end turn" if will_fight(view) else "End turn"


def preview(view: View) -> str:
    """A fight changes who must take Battleshock, so flight is certain only without one."""
    warnings = [_first_blow(view) if will_fight(view) else _flight(view), _full_hand(view)]
    return ". ".join(filter(None, warnings))


def _first_blow(view: View) -> str:
    enemy, *others = phases.combat_enemies(view)
    if others or combat.blows(view.board, view.me.seat, enemy):
        return ""
    piles_in = "" if phases.contacts(view) else "pile in and "
    return f"{who(enemy)} will {piles_in}strike first"


def _flight(view: View) -> str:
    kinds = [unit.kind for unit in battleshock.sure_to_flee(view.board, view.me.seat)]
    return f"Some of your {listed(kinds)} will flee" if kinds else ""


def _full_hand(view: View) -> str:
    if view.turn_cards or view.round == view.rounds:
        return ""
    room = HAND_LIMIT - len(view.hand)
    if room >= allowance([player.paychest for player in view.players], view.me.seat):
        return ""
    return f"Cards come next, and you have room for {room or 'none'}"

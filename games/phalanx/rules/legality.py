"""Whether an action is allowed. Judged from the mover's view, so a refusal keeps every secret."""

from games.phalanx.actions import (
    Accept,
    Action,
    Advance,
    Defer,
    Discard,
    Draw,
    LoseTurn,
    Move,
    Obstruct,
    Offer,
)
from games.phalanx.data import OBSTACLE, Card
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import manoeuvres
from games.phalanx.rules.marching import advances, moves, rows, why_not_advance, why_not_move
from games.phalanx.rules.obstacles import obstructions, why_not_obstruct
from games.phalanx.view import View


def why_not(view: View, action: Action) -> str | None:
    if isinstance(action, Draw):
        return why_not_now(view, drawing=True) or why_not_pick(view, action.card)
    if reason := why_not_now(view, drawing=False):
        return reason
    match action:
        case Move(card, unit, to):
            return why_not_path(view, card) or why_not_move(view.field, view.me, card, unit, to)
        case Advance(units):
            return why_not_advance(view.field, view.me, units)
        case Obstruct(to, lifted):
            return why_not_held(view, OBSTACLE) or why_not_obstruct(view.field, lifted, to)
        case Discard(card):
            return why_not_discard(view) or why_not_held(view, card)
        case Defer():
            return why_not_defer(view)
        case Offer():
            return why_not_offer(view)
        case Accept():
            return why_not_accept(view)
        case LoseTurn():
            return None


def why_not_now(view: View, *, drawing: bool) -> str | None:
    if drawing == view.drawing:
        return None
    return "You draw only after playing a card." if drawing else "You have played. Now draw a card."


def why_not_pick(view: View, card: Card | None) -> str | None:
    return f"No {card} card is face up." if card and card not in view.face_up else None


def why_not_held(view: View, card: Card) -> str | None:
    return None if card in view.hand else f"There is no {card} card in your hand."


def why_not_path(view: View, card: Card) -> str | None:
    if card == OBSTACLE:
        return "An Obstacle card moves no unit: it places an obstacle instead."
    return why_not_held(view, card)


def why_idle(view: View, card: Card) -> str | None:
    """Why a card cannot move any unit."""
    return why_not_path(view, card) or (
        None if any(moves(view.field, view.me, card)) else f"None of your units can follow {card}."
    )


def why_no_move(view: View) -> str | None:
    stuck = all(why_idle(view, card) for card in view.hand)
    return "No card in your hand can move a unit." if stuck else None


def why_no_advance(view: View) -> str | None:
    if options := rows(view.field, view.me):
        blocked = not advances(view.field, view.me)
        return why_not_advance(view.field, view.me, options[0]) if blocked else None
    return "You have no phalanx: that takes four or more units side by side in a rank."


def why_no_obstacle(view: View) -> str | None:
    return why_not_held(view, OBSTACLE) or (
        None if any(obstructions(view.field)) else "No square can take an obstacle."
    )


def why_not_discard(view: View) -> str | None:
    if any(manoeuvres(view.field, view.me, view.hand)):
        return "You may discard only when you cannot move, advance or place an obstacle."
    return None


def why_not_defer(view: View) -> str | None:
    return None if view.may_defer else "Only the coin’s winner chooses who starts, before any move."


def why_not_offer(view: View) -> str | None:
    if view.offer == rival(view.me):
        return "You have been offered a draw already, and can accept it."
    if view.me in view.offered:
        return "You have offered a draw once since the last capture, which is the limit."
    return None


def why_not_accept(view: View) -> str | None:
    return None if view.offer == rival(view.me) else "You have not been offered a draw."

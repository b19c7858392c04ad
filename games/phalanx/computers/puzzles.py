"""Phalanx's puzzles: a win in two turns, whatever cards the rival holds."""

from msgspec import structs

from games.core.chance import Chance
from games.core.plans import Planned
from games.core.puzzles import Puzzling
from games.core.seats import who
from games.core.words import counted
from games.phalanx.actions import Action, Draw, LoseTurn, Manoeuvre
from games.phalanx.computers import forced_wins
from games.phalanx.computers.easy import easy
from games.phalanx.computers.forced_wins import winning_draws, wins_in_one, wins_in_two
from games.phalanx.computers.guessing import guess, unseen
from games.phalanx.data import CARDS, CITY_STATES, DECK, FACE_UP, HAND, QUICK_CAPTURES
from games.phalanx.geometry import distance
from games.phalanx.moves.planning import describe, following
from games.phalanx.pieces import rival
from games.phalanx.rules.manoeuvres import after, captured, has_won
from games.phalanx.state import State
from games.phalanx.view import View
from games.phalanx.words import manoeuvring

DEALS = 10
"""How many hands are tried on one field."""
NEAR = 3
"""A win at the city-state is looked for only if a unit is within this many steps of it."""

PRIMER = (
    "A unit follows a card’s path, turned any way, and captures where it stops, but not head-on "
    "into a row of four or more. Then you draw, and may take a face-up card."
)


def pose(view: View, chance: Chance) -> State | None:
    """The field, with cards dealt anew so that one move alone wins in two and `easy` misses it."""
    nearest = min(distance(unit, _temple(view)) for unit in view.field.armies[view.me])
    if view.drawing or (nearest > NEAR and _captures_needed(view) > 2):
        return None
    for _ in range(DEALS):
        dealt = _dealt_anew(view, chance)
        if set(unseen(dealt)) == set(CARDS) and not _can_win(dealt):
            solutions = {turn.play for turn in wins_in_two(dealt)}
            if len(solutions) == 1 and easy(dealt, chance) not in solutions:
                return guess(dealt, chance)
    return None


def task(view: View) -> str:
    enemy, needed = who(rival(view.me)), _captures_needed(view)
    if view.drawing:
        return f"Your next turn must win, whatever {enemy} does first."
    goal = f"reach the temple at {_temple(view)}"
    if needed <= QUICK_CAPTURES:
        goal = f"capture {counted(needed, 'more unit')}, or {goal}"
    if _can_win(view):
        return f"Now win: {goal}."
    return f"Win in two turns, whatever cards {enemy} holds: {goal}."


def refutation(view: View, action: Action) -> str:
    if isinstance(action, Draw):
        if action.card in winning_draws(view):
            return ""
        drawn = action.card or "from the deck"
        return f"If you draw {drawn}, {_answer(following(view, action), 'that you can count on')}."
    if not isinstance(action, Manoeuvre):
        return "Only a win solves the puzzle."
    played, tried = following(view, action), f"“{describe(Planned((action,)))}”"
    if played.winners:
        return ""
    if _can_win(view):
        return f"{tried} does not win, and this is your last turn."
    return "" if list(winning_draws(played)) else f"After {tried}, {_answer_to_play(played)}."


def _answer_to_play(played: View) -> str:
    """One answer that is enough against every draw or, if there is none, an answer to each."""
    if not played.drawing:
        return _answer(played, "in your hand")
    with_all = structs.replace(played, hand=played.hand + played.face_up)
    if answer := _answer(with_all, "in your hand or face up"):
        return answer
    drawn = {card: following(played, Draw(card)) for card in played.face_up}
    answers = [
        f"If you draw {card}, {_doing(view, parry)}"
        for card, view in drawn.items()
        if isinstance(parry := forced_wins.refutation(view), Manoeuvre)
    ]
    return ". ".join(["you can be stopped whatever you draw", *answers])


def _answer(view: View, which_cards: str) -> str:
    """Why this hand is not sure to win after the rival's turn, or nothing if it is."""
    reply = forced_wins.refutation(view)
    if reply is None:
        return ""
    if isinstance(reply, LoseTurn):
        return f"no card {which_cards} threatens to win next turn"
    enemy = rival(view.me)
    if has_won(after(view.field, enemy, reply), enemy, view.beaten_at):
        return f"{_doing(view, reply)}, which wins the game"
    return f"{_doing(view, reply)}. Then no card {which_cards} wins"


def _doing(view: View, reply: Manoeuvre) -> str:
    enemy = rival(view.me)
    taken = captured(view.field, after(view.field, enemy, reply), enemy)
    return f"{who(enemy)} {manoeuvring(reply, taken)}"


def _dealt_anew(view: View, chance: Chance) -> View:
    """The same field with no history: nothing is discarded, and no card of a hand is known."""
    deck = sorted(DECK.elements())
    return structs.replace(
        view,
        hand=tuple(chance.draw(deck) for _ in range(HAND)),
        face_up=tuple(chance.draw(deck) for _ in range(FACE_UP)),
        shown=((), ()),
        discards=(),
        lull=0,
        last_move=None,
    )


def _can_win(view: View) -> bool:
    return any(wins_in_one(view.field, view.me, view.hand, view.beaten_at))


def _captures_needed(view: View) -> int:
    return len(view.field.armies[rival(view.me)]) - view.beaten_at


def _temple(view: View) -> str:
    return CITY_STATES[rival(view.me)]


PUZZLING: Puzzling[State, Action, View] = Puzzling(
    pose=pose, task=task, primer=PRIMER, refutation=refutation
)

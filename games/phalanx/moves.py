"""The questions that make a move. Only a lawful answer gets a preview."""

from collections.abc import Callable
from typing import NamedTuple

from games.core.ask import VERB, Ask, Choice
from games.core.seats import who
from games.phalanx import legality, previews
from games.phalanx.actions import (
    Accept,
    Action,
    Advance,
    Defer,
    Discard,
    Draw,
    LoseTurn,
    Manoeuvre,
    Move,
    Obstruct,
    Offer,
)
from games.phalanx.components import DECK, OBSTACLE, Card, Square
from games.phalanx.events import span
from games.phalanx.field import Row, rival
from games.phalanx.marching import advances, moves, rows, why_not_advance, why_not_move
from games.phalanx.obstacles import liftable, obstructions, sites, why_not_obstruct
from games.phalanx.squares import SQUARES, routes
from games.phalanx.state import LONG_LULL
from games.phalanx.view import View

_CARDS = tuple(DECK)
_ARROWS = str.maketrans("FLR", "↑←→")


def compose(view: View, ask: Ask) -> Action:
    def describe(verb: str) -> Choice:
        return Choice(verb, _VERBS[verb].label)

    def why_not(verb: str) -> str | None:
        return legality.why_not_now(view, drawing=verb == "draw") or _VERBS[verb].why_not(view)

    prompt = "What will you do?"
    if view.offer == rival(view.me):
        prompt = f"{who(view.offer)} offers a draw. Accept it, or decline by playing on."
    # In a long lull the question is always put, so that the offer of a draw has its button.
    verbs, lively = [verb for verb in _VERBS if verb != "offer"], view.lull < LONG_LULL
    verb = ask.one(VERB, prompt, verbs, describe, why_not, obvious=lively, asides=["offer"])
    return _VERBS[verb].questions(view, ask)


def default(view: View) -> Action:
    return Draw() if view.drawing else LoseTurn()


def _move(view: View, ask: Ask) -> Action:
    field, seat = view.field, view.me

    def describe_card(card: Card) -> Choice:
        return _card(card, "" if _why_idle(view, card) else previews.of_card(view, card))

    def options(unit: Square) -> list[Move]:
        stops = (to for to in routes(card, unit) if not why_not_move(field, seat, card, unit, to))
        return [Move(card, unit, to) for to in stops]

    # A badge and not a preview, so that a whole army still fits on buttons.
    def describe_unit(unit: Square) -> Choice:
        return Choice(unit, f"{unit} {previews.badge(view, options(unit))}".strip())

    def why_not_unit(unit: Square) -> str | None:
        return None if options(unit) else f"The unit on {unit} has nowhere to go with {card}."

    def describe_stop(to: Square) -> Choice:
        move = Move(card, unit, to)
        return Choice(to, to, "" if why_not_stop(to) else previews.of_manoeuvre(view, move))

    def why_not_stop(to: Square) -> str | None:
        return why_not_move(field, seat, card, unit, to)

    card = ask.one("card", "Which card?", _CARDS, describe_card, lambda c: _why_idle(view, c))
    units = sorted(field.armies[seat])
    unit = ask.one("unit", "Which unit?", units, describe_unit, why_not_unit, obvious=True)
    stops = tuple(routes(card, unit))
    to = ask.one("to", "Where to?", stops, describe_stop, why_not_stop, obvious=True)
    return _reviewed(view, ask, Move(card, unit, to), f"Move {unit} to {to}")


def _advance(view: View, ask: Ask) -> Action:
    def describe(row: Row) -> Choice:
        preview = "" if why_not(row) else previews.of_manoeuvre(view, Advance(row))
        first, last = row[0], row[-1]
        return Choice(f"{first}-{last}", span(row), preview, (f"{first} to {last}", " ".join(row)))

    def why_not(row: Row) -> str | None:
        return why_not_advance(view.field, view.me, row)

    options = rows(view.field, view.me)
    row = ask.one("units", "Which units advance?", options, describe, why_not, obvious=True)
    return _reviewed(view, ask, Advance(row), f"Advance {span(row)}")


def _obstacle(view: View, ask: Ask) -> Action:
    def why_not_lift(square: Square) -> str | None:
        return None if any(sites(view.field, square)) else "That obstacle has nowhere to go."

    def why_not_site(to: Square) -> str | None:
        return why_not_obstruct(view.field, lifted, to)

    lifted = None
    if movable := [square for square in liftable(view.field) if square]:
        prompt = "All the obstacles are down. Which one moves?"
        lifted = ask.one("from", prompt, movable, _square, why_not_lift)
    to = ask.one("to", "Where does the obstacle go?", SQUARES, _square, why_not_site)
    return _reviewed(view, ask, Obstruct(to, lifted), f"Block {to}")


def _discard(view: View, ask: Ask) -> Action:
    prompt = "You have no legal move. Which card will you discard?"
    return Discard(ask.one("card", prompt, _CARDS, _card, lambda c: legality.why_not_held(view, c)))


def _draw(view: View, ask: Ask) -> Action:
    def describe(card: Card | None) -> Choice:
        if card is None:
            return Choice("deck", "Deck", aliases=("blind", "face down"))
        return _card(card, "" if why_not(card) else previews.of_card(view, card))

    def why_not(card: Card | None) -> str | None:
        return legality.why_not_pick(view, card)

    prompt = "Draw to end your turn: unseen from the deck, or a face-up card."
    return Draw(ask.one("card", prompt, (None, *_CARDS), describe, why_not))


def _defer(view: View, ask: Ask) -> Action:
    ask.review(f"Let {who(rival(view.me))} make the first move?", "Yes, go second")
    return Defer()


def _offer(view: View, ask: Ask) -> Action:
    prompt = f"Offer a draw? You still play this turn, and {who(rival(view.me))} answers in theirs."
    ask.review(prompt, "Yes, offer it")
    return Offer()


def _accept(_view: View, ask: Ask) -> Action:
    ask.confirm("End the game with no winner?", "Yes, agree a draw")
    return Accept()


def _reviewed(view: View, ask: Ask, manoeuvre: Manoeuvre, label: str) -> Manoeuvre:
    outcome = previews.of_manoeuvre(view, manoeuvre)
    ask.review(f"{label}, as pictured?" + (f" {outcome}." if outcome else ""), label)
    return manoeuvre


def _card(card: Card, preview: str = "") -> Choice:
    return Choice(card, card if card == OBSTACLE else f"{card} {card.translate(_ARROWS)}", preview)


def _square(square: Square) -> Choice:
    return Choice(square, square)


def _why_idle(view: View, card: Card) -> str | None:
    return legality.why_not_path(view, card) or (
        None if any(moves(view.field, view.me, card)) else f"None of your units can follow {card}."
    )


def _why_no_move(view: View) -> str | None:
    stuck = all(_why_idle(view, card) for card in view.hand)
    return "No card in your hand can move a unit." if stuck else None


def _why_no_advance(view: View) -> str | None:
    if options := rows(view.field, view.me):
        blocked = not advances(view.field, view.me)
        return why_not_advance(view.field, view.me, options[0]) if blocked else None
    return "You have no phalanx: that takes four or more units side by side in a rank."


def _why_no_obstacle(view: View) -> str | None:
    return legality.why_not_held(view, OBSTACLE) or (
        None if any(obstructions(view.field)) else "No square can take an obstacle."
    )


class _Verb(NamedTuple):
    label: str
    why_not: Callable[[View], str | None]
    questions: Callable[[View, Ask], Action]


_VERBS = {
    "move": _Verb("Move", _why_no_move, _move),
    "advance": _Verb("Advance", _why_no_advance, _advance),
    "obstacle": _Verb("Obstacle", _why_no_obstacle, _obstacle),
    "discard": _Verb("Discard", legality.why_not_discard, _discard),
    "draw": _Verb("Draw a card", lambda _view: None, _draw),
    "defer": _Verb("Go second", legality.why_not_defer, _defer),
    "offer": _Verb("Offer a draw", legality.why_not_offer, _offer),
    "accept": _Verb("Accept the draw", legality.why_not_accept, _accept),
}

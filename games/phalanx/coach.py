"""Lessons for a first game, and the reasons for a move."""

from collections.abc import Iterator

from games.core.coaching import GOAL, Coach
from games.core.words import counted, listed
from games.phalanx import previews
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
from games.phalanx.components import CITY_STATES, OBSTACLE, OBSTACLES, Card
from games.phalanx.events import span
from games.phalanx.field import Field, rival
from games.phalanx.manoeuvres import after, captured, has_won
from games.phalanx.squares import distance
from games.phalanx.state import LONGEST_LULL
from games.phalanx.threats import peril, reaching, rivals_odds
from games.phalanx.view import View

_MOST_REASONS = 3

LESSONS = {
    GOAL: "The two temples are the city-states. Stop one of your units on the enemy’s to win, or "
    "capture their whole army, and keep some units back to guard your own. A turn is to play one "
    "of your five secret cards, and then draw one. White marks the last move.",
    "move": "Move plays a card: one unit walks its whole path, through empty squares only. Stop "
    "on an enemy to capture it. Keep units near each other, so that you can capture back.",
    "move card": "A card spells its steps: F forward, L left, R right. You may turn it any way, so "
    "FF is two squares up, down or sideways, and FFR is two squares and then one to the right of "
    "that direction. In its picture, the path starts at the dot.",
    "move unit": "A square is named by its letter and number, as on the edges of the field. Gold "
    f"marks the units that can follow this card. On a button, {previews.CAPTURES} means that the "
    f"unit can capture, and {previews.WINS} that it can win.",
    "move to": "Each gold square is the same path, turned another way. You will see the move on "
    "the field before it is made, and can still go Back.",
    "advance": "Four or more of your units side by side in a row are a phalanx, which cannot be "
    "captured from the front, only from the side or behind. Advance steps it one square forward "
    "without a card, and captures any loose enemy there.",
    "advance units": "Any four or more neighbours may go, and leave the rest behind. An advance "
    "is your whole turn: you draw no card.",
    "obstacle": "Obstacle plays that card instead of moving: it blocks one empty square for both "
    "sides. Use it to cover a flank, or just to draw a better card.",
    "obstacle from": f"There are only {OBSTACLES} obstacles, the stakes on the field. Now that all "
    "are down, the card moves one, whoever placed it.",
    "obstacle to": "An obstacle may not touch a city-state or another obstacle, even at a corner. "
    "Only the allowed squares are offered.",
    "discard": "None of your cards can be played, so throw one away and draw another.",
    "draw": "Drawing ends your turn. Deck gives a card that only you see. The face-up cards, on "
    "the right of the field, let you choose, but your opponent learns what you took. A hand of "
    "different paths attacks and defends the most squares.",
    "defer": "You won the toss. Make a move to start, or choose Go second.",
    "offer": "You may offer to end the game with no winner, and then still play your turn. It "
    f"also ends that way after {LONGEST_LULL} turns without a capture.",
    "accept": "Your opponent offers to end the game with no winner. Any move declines.",
}


def explain(view: View, action: Action) -> str:
    match action:
        case Move(card, unit, to):
            return f"Move: play {card}, from {unit} to {to}. {_because(view, action)}"
        case Advance(units):
            return f"Advance {span(units)}. {_because(view, action)}"
        case Obstruct(to, lifted):
            deed = f"move the one on {lifted} to {to}" if lifted else f"block {to}"
            return f"Obstacle: {deed}. {_because(view, action)}"
        case Draw(card):
            return f"Draw a card: {card or 'Deck'}. {_why_draw(view, card)}"
        case Discard(card):
            return f"Discard {card}. You have no legal move, and this brings a new card."
        case LoseTurn():
            return "Let the turn go. Your oldest card is replaced from the deck."
        case Defer():
            return "Go second. You will see the enemy’s first move before you choose yours."
        case Offer():
            return f"Offer a draw. {_armies(view)}"
        case Accept():
            return f"Accept the draw. {_armies(view)}"


def _armies(view: View) -> str:
    own, enemy = view.field.armies[view.me], view.field.armies[rival(view.me)]
    return f"You have {counted(len(own), 'unit')} against {len(enemy)}."


def _why_draw(view: View, card: Card | None) -> str:
    if card is None:
        return "Your opponent will not know what you drew."
    if card == OBSTACLE:
        return "It lets you block a square on a later turn."
    if use := previews.of_card(view, card):
        return f"As the field stands, it {use.lower()}."
    if card in view.hand:
        return "You could then play that path and still hold it."
    return "It is a path that your hand lacks."


def _because(view: View, manoeuvre: Manoeuvre) -> str:
    then = after(view.field, view.me, manoeuvre)
    if has_won(then, view.me):
        return "It wins the game."
    reasons = [*_tactics(view, manoeuvre, then), *_position(view, manoeuvre, then)]
    return f"It {listed(reasons[:_MOST_REASONS] or ['brings you a fresh card'])}."


def _tactics(view: View, manoeuvre: Manoeuvre, then: Field) -> Iterator[str]:
    seat, before, odds = view.me, view.field, rivals_odds(view)
    home, goal = CITY_STATES[seat], CITY_STATES[rival(seat)]
    kept = list(view.hand)
    if isinstance(manoeuvre, Move):
        kept.remove(manoeuvre.card)

    if taken := captured(before, then, seat):
        yield f"captures on {listed(taken)}"
    if peril(then, seat, home, odds) < peril(before, seat, home, odds):
        yield "cuts off an attack on your city-state"
    if winners := sorted(reaching(then, seat, goal).intersection(kept)):
        yield f"threatens to win next turn with {listed(winners, 'or')}"
    if isinstance(manoeuvre, Move) and not peril(then, seat, manoeuvre.to, odds):
        if peril(before, seat, manoeuvre.unit, odds):
            yield "takes the unit out of danger"
        elif taken:
            yield "leaves them no way to capture back"
    if targets := [
        unit
        for unit in sorted(then.armies[rival(seat)])
        if (reaching(then, seat, unit) - reaching(before, seat, unit)).intersection(kept)
    ]:
        yield f"puts {listed(targets)} within reach of your hand"


def _position(view: View, manoeuvre: Manoeuvre, then: Field) -> Iterator[str]:
    seat, before = view.me, view.field
    home, goal = CITY_STATES[seat], CITY_STATES[rival(seat)]
    match manoeuvre:
        case Advance():
            yield "gains ground without spending a card"
        case Obstruct():
            yield "trades a card that moves no unit for a fresh one"
        case Move(_, unit, to):
            if then.in_phalanx(seat, to):
                yield "puts the unit in a phalanx"
            if distance(to, home) == 1:
                yield "guards a way into your city-state"
            elif distance(to, goal) < distance(unit, goal):
                yield "brings the unit nearer the enemy’s city-state"
            elif distance(to, home) < distance(unit, home):
                yield "brings the unit back towards your city-state"
    if len(then.phalanxes(rival(seat))) < len(before.phalanxes(rival(seat))):
        yield "breaks their phalanx"


COACH: Coach[Action, View] = Coach(lessons=LESSONS, explain=explain)

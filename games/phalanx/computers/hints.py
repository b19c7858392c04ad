"""A move in the words of its buttons, and the reasons for it."""

from collections.abc import Iterator

from games.core.seats import Seat
from games.core.words import counted, listed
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
from games.phalanx.computers.evaluation import GUARDS_REACH
from games.phalanx.computers.forced_wins import winning_draws
from games.phalanx.computers.threats import reaching, risk, rivals_cards, rivals_odds
from games.phalanx.data import CITY_STATES, OBSTACLE, Card, Square
from games.phalanx.geometry import distance
from games.phalanx.moves import previews
from games.phalanx.moves.planning import following
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.manoeuvres import after, captured
from games.phalanx.view import View
from games.phalanx.words import span

_MOST_REASONS = 2


def button_words(action: Manoeuvre | Draw) -> str:
    match action:
        case Move(card, unit, to):
            return f"Move: play {card}, from {unit} to {to}."
        case Advance(units):
            return f"Advance {span(units)}."
        case Obstruct(to, lifted):
            change = f"move the one on {lifted} to {to}" if lifted else f"block {to}"
            return f"Obstacle: {change}."
        case Draw(card):
            return f"Draw a card: {card or 'Deck'}."


def explain(view: View, action: Action) -> str:
    match action:
        case Move() | Advance() | Obstruct():
            return f"{button_words(action)} {_because(view, action)}"
        case Draw(card):
            return f"{button_words(action)} {_why_draw(view, card)}"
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
    if threat := previews.of_drawing(view, card):
        return f"It {threat.lower()}."
    if card in view.hand:
        return "You could then play that path and still hold it."
    return "It is a path that your hand lacks."


def _because(view: View, manoeuvre: Manoeuvre) -> str:
    effect = previews.of_manoeuvre(view, manoeuvre)
    if effect in (previews.VICTORY, previews.DRAWN):
        return f"{effect}."
    for draw in winning_draws(following(view, manoeuvre), rivals_cards(view)):
        opening = f"Then draw {draw}, and you" if draw else "You then"
        return f"{opening} win next turn, whatever your opponent plays."
    then = after(view.field, view.me, manoeuvre)
    reasons = [*_tactics(view, manoeuvre, then), *_position(view, manoeuvre)]
    if not (reasons or effect):
        return _why_wait(view, manoeuvre)
    because = f"It {listed(reasons[:_MOST_REASONS])}." if reasons else ""
    return f"{effect}. {because}".strip() if effect else because


def _why_wait(view: View, manoeuvre: Manoeuvre) -> str:
    wait = "You must play, and this is a waiting move"
    if isinstance(manoeuvre, Move) and view.hand.count(manoeuvre.card) > 1:
        return f"{wait} that spends only a spare {manoeuvre.card}."
    return f"{wait}: it leaves your other units in their places."


def _tactics(view: View, manoeuvre: Manoeuvre, then: Field) -> Iterator[str]:
    seat, before, odds = view.me, view.field, rivals_odds(view)
    home, goal = CITY_STATES[seat], CITY_STATES[rival(seat)]
    kept = list(view.hand)
    if isinstance(manoeuvre, Move):
        kept.remove(manoeuvre.card)

    taken = captured(before, then, seat)
    if risk(then, seat, home, odds) < risk(before, seat, home, odds):
        yield "cuts off an attack on your city-state"
    if winners := sorted(reaching(then, seat, goal).intersection(kept)):
        yield f"threatens to win next turn with {listed(winners, 'or')}"
    if isinstance(manoeuvre, Move) and not risk(then, seat, manoeuvre.to, odds):
        if risk(before, seat, manoeuvre.unit, odds):
            yield "takes the unit out of danger"
        elif taken:
            yield "leaves them no way to capture back"
    stayed = sorted(before.armies[seat] & then.armies[seat])
    exposed = [unit for unit in stayed if risk(before, seat, unit, odds)]
    if saved := [unit for unit in exposed if not risk(then, seat, unit, odds)]:
        yield f"makes {listed(saved)} safe from capture"
    if covered := [
        unit
        for unit in exposed
        if unit not in saved
        and _avenged(then, seat, unit, kept) > _avenged(before, seat, unit, kept)
    ]:
        yield f"lets you capture back on {listed(covered)}"
    if targets := [
        unit
        for unit in sorted(then.armies[rival(seat)])
        if (reaching(then, seat, unit) - reaching(before, seat, unit)).intersection(kept)
    ]:
        yield f"puts {listed(targets)} within reach of your hand"


def _avenged(field: Field, seat: Seat, unit: Square, hand: list[Card]) -> bool:
    """Whether the hand could capture an enemy who had captured the unit."""
    return not reaching(field.after_march(rival(seat), (), (unit,)), seat, unit).isdisjoint(hand)


def _position(view: View, manoeuvre: Manoeuvre) -> Iterator[str]:
    seat = view.me
    home, goal = CITY_STATES[seat], CITY_STATES[rival(seat)]
    match manoeuvre:
        case Advance():
            yield "gains ground without spending a card"
        case Obstruct():
            yield "trades a card that moves no unit for a fresh one"
        case Move(_, unit, to):
            if distance(to, home) == 1:
                yield "guards a way into your city-state"
            elif distance(to, goal) < distance(unit, goal):
                yield "brings the unit nearer the enemy’s city-state"
            elif distance(to, home) < distance(unit, home):
                yield "brings the unit back towards your city-state"
            elif distance(to, home) <= GUARDS_REACH:
                yield "keeps the unit on guard near your city-state"
            if any(distance(to, friend) == 1 for friend in view.field.armies[seat] - {unit}):
                yield "puts the unit beside another of yours"

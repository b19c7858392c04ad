"""Wins in one turn or two, proved by the rules and without a guess at any hidden card."""

from collections.abc import Collection, Iterator
from itertools import chain
from typing import NamedTuple, TypeAlias

from games.core.seats import Seat
from games.phalanx.actions import Advance, LoseTurn, Manoeuvre, Move, Obstruct
from games.phalanx.data import CARDS, CITY_STATES, LONGEST_LULL, OBSTACLE, Card, Square
from games.phalanx.geometry import approaches, routes
from games.phalanx.moves.planning import following
from games.phalanx.pieces import Field, rival
from games.phalanx.rules.manoeuvres import after, has_won, manoeuvres
from games.phalanx.rules.marching import advances, why_not_move
from games.phalanx.rules.obstacles import liftable, why_not_obstruct
from games.phalanx.view import View

Reply: TypeAlias = Manoeuvre | LoseTurn
"""`LoseTurn` stands for any turn that leaves the field as it is."""


class Turn(NamedTuple):
    play: Manoeuvre
    draw: Card | None = None
    """A face-up card. None is the deck, whose card no proof relies on, or an advance's no card."""


def wins_in_one(
    field: Field, seat: Seat, cards: Collection[Card], beaten_at: int
) -> Iterator[Move | Advance]:
    enemies = field.armies[rival(seat)]
    last_units = sorted(enemies) if len(enemies) == beaten_at + 1 else []
    for square in (CITY_STATES[rival(seat)], *last_units):
        yield from _moves_to(field, seat, cards, square)
    for advance in advances(field, seat):
        if has_won(after(field, seat, advance), seat, beaten_at):
            yield advance


def wins_in_two(view: View, rivals_cards: Collection[Card] = CARDS) -> Iterator[Turn]:
    """Every turn after which the seat wins next turn, whichever of those cards the rival plays.

    A play that wins at once is not among them.
    """
    for play in manoeuvres(view.field, view.me, view.hand):
        played = following(view, play)
        for draw in winning_draws(played, rivals_cards):
            yield Turn(play, draw)


def winning_draws(played: View, rivals_cards: Collection[Card] = CARDS) -> Iterator[Card | None]:
    """The draws that force a win next turn, for a seat that has made its play. None is first."""
    face_up = played.face_up if played.drawing else ()
    if played.ending or not _can_win(played, played.field, played.hand + face_up):
        return
    for draw in (None, *dict.fromkeys(face_up)):
        if refutation(played, draw, rivals_cards) is None:
            yield draw


def refutation(
    played: View, draw: Card | None = None, cards: Collection[Card] = CARDS
) -> Reply | None:
    """A reply with one of those cards after which the seat cannot win next turn, if there is one.

    It is a reply that wins, if any does. Otherwise it is `LoseTurn` if waiting is enough,
    because the seat threatens nothing or the lull ends the game.
    """
    field, enemy = played.field, rival(played.me)
    hand = (*played.hand, draw) if draw else played.hand
    if win := next(wins_in_one(field, enemy, cards, played.beaten_at), None):
        return win
    threat = next(wins_in_one(field, played.me, hand, played.beaten_at), None)
    if threat is None or played.lull + 1 == LONGEST_LULL:
        return LoseTurn()
    replies = chain(_parries(field, enemy, cards, threat), manoeuvres(field, enemy, cards))
    return next((r for r in replies if not _can_win(played, after(field, enemy, r), hand)), None)


def _can_win(view: View, field: Field, hand: Collection[Card]) -> bool:
    return any(wins_in_one(field, view.me, hand, view.beaten_at))


def _parries(
    field: Field, seat: Seat, cards: Collection[Card], threat: Move | Advance
) -> Iterator[Manoeuvre]:
    """The usual answers to a threat, to be tried first: to capture the attacker, or to block it."""
    squares = (
        routes(threat.card, threat.unit)[threat.to] if isinstance(threat, Move) else threat.units
    )
    for square in squares:
        yield from _moves_to(field, seat, cards, square)
    if OBSTACLE in cards:
        for lifted in liftable(field):
            yield from (
                Obstruct(to, lifted) for to in squares if not why_not_obstruct(field, lifted, to)
            )


def _moves_to(field: Field, seat: Seat, cards: Collection[Card], to: Square) -> Iterator[Move]:
    army = field.armies[seat]
    for card, unit in approaches(to):
        if unit in army and card in cards and not why_not_move(field, seat, card, unit, to):
            yield Move(card, unit, to)

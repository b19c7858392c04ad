"""How a game starts, moves on and ends."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import LENGTH, QUICK, Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat, who
from games.phalanx import events
from games.phalanx.actions import (
    Accept,
    Action,
    Defer,
    Discard,
    Draw,
    LoseTurn,
    Manoeuvre,
    Move,
    Obstruct,
    Offer,
)
from games.phalanx.data import (
    DECK,
    FACE_UP,
    HAND,
    LONGEST_LULL,
    OBSTACLE,
    QUICK_CAPTURES,
    UNITS,
    Card,
)
from games.phalanx.pieces import rival
from games.phalanx.rules.drawing import draw, spend
from games.phalanx.rules.legality import why_not
from games.phalanx.rules.manoeuvres import after, captured, has_won, holds_city_state
from games.phalanx.state import Ending, LastMove, Player, State
from games.phalanx.view import view


def start(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    deck = sorted(DECK.elements())
    players = [Player([chance.draw(deck) for _ in range(HAND)]) for _ in range(seats)]
    face_up = [chance.draw(deck) for _ in range(FACE_UP)]
    state = State(players=players, deck=deck, face_up=face_up, turn=chance.below(seats))
    if options[LENGTH] == QUICK:
        state.beaten_at = UNITS - QUICK_CAPTURES
    return state, [events.Mustered(tuple(map(len, state.field.armies))), events.Tossed(state.turn)]


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    match action:
        case Offer():
            state.offer, state.offered = seat, (*state.offered, seat)
            return [events.Offered(seat)]
        case Accept():
            state.ending, state.offer = "agreement", None
            return [events.Accepted(seat)]
        case Defer():
            state.may_defer = False
            told: list[Event] = [events.Deferred(seat)]
        case Draw(card):
            told = [*draw(state, card, chance)]
        case Discard(card):
            told = [*_discard(state, card)]
        case LoseTurn():
            told = [*_discard(state, state.players[seat].hand[0]), *draw(state, None, chance)]
        case _:
            told = [*_manoeuvre(state, action)]
    if not state.drawing:
        state.turn = rival(seat)
    return told


def result(state: State) -> Result | None:
    return Result(state.winners, verdict(state.ending, state.winners)) if state.ending else None


def verdict(ending: Ending, winners: tuple[Seat, ...]) -> str:
    match ending:
        case "city-state":
            return f"{who(winners[0])} takes the city-state and wins."
        case "army":
            return f"{who(winners[0])} captures the last unit and wins."
        case "captures":
            return f"{who(winners[0])} reaches {QUICK_CAPTURES} captures and wins."
        case "agreement":
            return "The game is drawn by agreement."
        case "lull":
            return f"The game is drawn after {LONGEST_LULL} turns without a capture."


def _manoeuvre(state: State, manoeuvre: Manoeuvre) -> Iterator[Event]:
    seat, before = state.turn, state.field
    state.field = after(before, seat, manoeuvre)
    if isinstance(manoeuvre, Move):
        spend(state, manoeuvre.card)
    elif isinstance(manoeuvre, Obstruct):
        spend(state, OBSTACLE)
    taken = captured(before, state.field, seat)
    yield from _count_turn(state, LastMove(seat, manoeuvre, taken))
    yield events.Manoeuvred(seat, manoeuvre, taken)


def _discard(state: State, card: Card) -> Iterator[Event]:
    spend(state, card)
    yield from _count_turn(state, LastMove(state.turn, None))
    yield events.Discarded(state.turn, card)


def _count_turn(state: State, move: LastMove) -> Iterator[Event]:
    """A play that ends the game does so at once, with no card to draw."""
    state.last_move, state.may_defer = move, False
    state.turns_played += 1
    state.lull += 1
    if move.captured:
        state.lull, state.offered = 0, ()
    if state.offer == rival(move.seat):
        state.offer = None
        yield events.Declined(move.seat)
    if has_won(state.field, move.seat, state.beaten_at):
        state.winners = (move.seat,)
        by_force: Ending = "captures" if state.beaten_at else "army"
        state.ending = "city-state" if holds_city_state(state.field, move.seat) else by_force
    elif state.lull == LONGEST_LULL:
        state.ending = "lull"

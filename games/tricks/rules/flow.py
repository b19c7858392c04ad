"""From the deal to the result."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.core.words import counted, winning
from games.tricks.actions import Action, Play
from games.tricks.data import DECK, HAND_SIZE
from games.tricks.events import Dealt, Passed, Played, TrickEnded
from games.tricks.rules.tricks import best_card, why_not_play
from games.tricks.state import State, Turn, waiting


def start(seats: int, _options: Options, chance: Chance) -> tuple[State, list[Event]]:
    deck = list(DECK)
    hands = [sorted(chance.draw(deck) for _ in range(HAND_SIZE)) for _ in range(seats)]
    state = State(hands, deck, discards=[], trick=[], won=[0] * seats)
    return state, [Dealt(seat, tuple(hand)) for seat, hand in enumerate(hands)]


def apply(state: State, seat: Seat, action: Action, _chance: Chance) -> Iterator[Event]:
    if isinstance(action, Play):
        refuse_if(why_not_play(state.hands[seat], state.trick, action.card))
        state.hands[seat].remove(action.card)
        state.trick.append(Turn(seat, action.card))
        yield Played(seat, action.card)
    else:
        state.trick.append(Turn(seat, None))
        yield Passed(seat)
    state.turn = (seat + 1) % len(state.hands)
    if len(state.trick) == len(state.hands):
        yield _end_trick(state)


def result(state: State) -> Result | None:
    if waiting(state):
        return None
    most = max(state.won)
    winners = tuple(seat for seat, won in enumerate(state.won) if won == most)
    return Result(winners, f"{winning(winners)}, with {counted(most, 'trick')}.")


def _end_trick(state: State) -> TrickEnded:
    best = best_card(state.trick)
    winner = next((turn.seat for turn in state.trick if best and turn.card == best), None)
    if winner is not None:
        state.won[winner] += 1
        state.turn = winner
    state.discards += [turn.card for turn in state.trick if turn.card]
    state.trick = []
    state.tricks_played += 1
    return TrickEnded(winner)

"""How a game starts, moves on and ends."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import LENGTH, QUICK, Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat
from games.core.words import counted, winning
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.data import ARMY_DECK, OPENING_HAND, QUICK_OPENING_HAND, VICTORY_DECK
from games.iliad.rules.attacking import attack
from games.iliad.rules.dealing import begin_siege
from games.iliad.rules.deploying import deploy
from games.iliad.rules.legality import why_not
from games.iliad.rules.siege import carry_on, end_turn, take, withdraw
from games.iliad.state import LastMove, Player, State
from games.iliad.view import view


def start(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    state = State(
        target=int(options["target"]),
        heroes_add=options["heroes"] == "add",
        players=[Player() for _ in range(seats)],
        deck=list(ARMY_DECK.elements()),
        victory_deck=sorted(VICTORY_DECK.elements()),
        turn=chance.below(seats),
    )
    hand = QUICK_OPENING_HAND if options[LENGTH] == QUICK else OPENING_HAND
    return state, list(begin_siege(state, chance, hand))


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    return list(perform(state, action, chance))


def perform(state: State, action: Action, chance: Chance) -> Iterator[Event]:
    """Make a legal move, and all that follows. The state changes as the events are read."""
    seat = state.turn
    match action:
        case Deploy():
            yield from deploy(state, action)
        case Attack():
            yield from attack(state, action)
        case Pass():
            state.last_move = LastMove(seat, "pass")
            yield withdraw(state)
        case Take(card):
            state.last_move = LastMove(seat, "take")
            yield take(state, card)
    if not isinstance(action, Take):
        end_turn(state)
    yield from carry_on(state, chance)


def result(state: State) -> Result | None:
    if not state.winners:
        return None
    scores = [player.score for player in state.players]
    best = max(scores)
    summary = f"{winning(state.winners)} with {counted(best, 'point')}."
    if scores.count(best) > len(state.winners):
        summary += " Helen breaks the tie."
    if best < state.target:
        summary = f"{summary} No Victory card is left."
    return Result(state.winners, summary)

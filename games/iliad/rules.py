"""How a game starts, moves on and ends."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat, who
from games.core.words import counted, listed
from games.iliad.actions import Action, Attack, Deploy, Pass, Take
from games.iliad.attacking import attack, why_not_attacker, why_not_target
from games.iliad.cards import ARMY_DECK, VICTORY_DECK
from games.iliad.dealing import begin_siege
from games.iliad.deploying import deploy, why_not_card, why_not_onto
from games.iliad.siege import (
    carry_on,
    end_turn,
    take,
    why_not_fight,
    why_not_pick,
    why_not_take,
    withdraw,
)
from games.iliad.state import LastMove, Player, State
from games.iliad.view import View, view


def start(seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    state = State(
        target=int(options["target"]),
        heroes_add=options["heroes"] == "add",
        players=[Player() for _ in range(seats)],
        deck=list(ARMY_DECK.elements()),
        victory_deck=sorted(VICTORY_DECK.elements()),
        turn=chance.below(seats),
    )
    return state, list(begin_siege(state, chance))


def why_not(view: View, action: Action) -> str | None:
    """Judged from the mover's view, so a refusal cannot give a secret away."""
    match action:
        case Deploy(card, onto):
            return (
                why_not_fight(view)
                or why_not_card(view, card)
                or why_not_onto(view.me.army, card, onto)
            )
        case Attack(attacker, target):
            return (
                why_not_fight(view)
                or why_not_attacker(view, attacker)
                or why_not_target(view, attacker, target)
            )
        case Pass():
            return why_not_fight(view)
        case Take(card):
            return why_not_pick(view) or why_not_take(view, card)


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    return list(unfold(state, action, chance))


def unfold(state: State, action: Action, chance: Chance) -> Iterator[Event]:
    """A lawful move and all that follows from it. The state changes as the events are read."""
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
    wins = "wins" if len(state.winners) == 1 else "share the win"
    summary = f"{listed(map(who, state.winners))} {wins} with {counted(best, 'point')}."
    if scores.count(best) > len(state.winners):
        summary += " Helen breaks the tie."
    if best < state.target:
        summary = f"No Victory card is left. {summary}"
    return Result(state.winners, summary)

"""The deal, the change of turns, and the two ways in which a game ends."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import Options, Result
from games.core.seats import who
from games.core.words import counted
from games.deu import events
from games.deu.army import Army
from games.deu.cards import ARMY_SIZE, DECK, HAND_SIZE, UNITS
from games.deu.state import OVER, STALEMATE, Phase, State


def start(_seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    mirrored = options["decks"] == "mirrored"
    # The deck lists equal cards side by side, so dealing it unshuffled splits every pair.
    cards = list(DECK.elements()) if mirrored else chance.shuffled(DECK.elements())
    armies = Army(bag=cards[::2]), Army(bag=cards[1::2])
    hands = [army.draw(HAND_SIZE, chance) for army in armies]
    units = [sum(card in UNITS for card in hand) for hand in hands]
    first = chance.choice([seat for seat, count in enumerate(units) if count == max(units)])
    dealt = [events.Got(seat, hand) for seat, hand in enumerate(hands)]
    return State(mirrored=mirrored, armies=armies, attacker=first), [*dealt, events.Began(first, 1)]


def end_turn(state: State) -> Iterator[Event]:
    state.quiet_turns += 1
    for army in state.armies:
        army.clear_table()
        if army.surviving < army.lowest:
            army.lowest, state.quiet_turns = army.surviving, 0
    if state.quiet_turns == STALEMATE:
        state.phase = Phase.STALEMATE
        return
    state.attacker, state.turn = state.defender, state.turn + 1
    state.scouted, state.goes = False, 0
    # Nothing before the draw can add to hand, Draw and Discard: a Rally is one card for another.
    routed = state.armies[state.attacker].surviving < HAND_SIZE
    state.phase = Phase.ROUT if routed else Phase.DRAW
    yield events.Began(state.attacker, state.turn)


def result(state: State) -> Result | None:
    if state.phase not in OVER:
        return None
    fewer, more = sorted(army.surviving for army in state.armies)
    if state.phase is Phase.ROUT:
        left = state.armies[state.defender].surviving
        summary = (
            f"{who(state.attacker)} cannot fill a hand. "
            f"{who(state.defender)} wins, with {left} of {counted(ARMY_SIZE, 'card')} left."
        )
    elif state.winners:
        summary = f"Stalemate. {who(state.winners[0])} wins, by {more} surviving cards to {fewer}."
    else:
        summary = f"Stalemate, with {counted(more, 'card')} left on each side: a draw."
    return Result(state.winners, summary)

"""How a game starts, moves on and ends."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.core.game import LENGTH, QUICK, Options, Result
from games.core.refusal import refuse_if
from games.core.seats import Seat, who
from games.core.words import counted
from games.deu import events
from games.deu.actions import (
    Action,
    Block,
    Draw,
    Lose,
    Orders,
    Rally,
    Reserves,
    Respond,
    Scout,
    Tactics,
)
from games.deu.data import ARMY_SIZE, DECK, HALF_DECK, HAND_SIZE, QUICK_ARMY_SIZE, UNITS, Card
from games.deu.rules import drawing, fighting, orders
from games.deu.rules.legality import why_not
from games.deu.state import FIGHTING, LOSING, OVER, Army, LastMove, Phase, State
from games.deu.view import view


def start(_seats: int, options: Options, chance: Chance) -> tuple[State, list[Event]]:
    mirrored = options["decks"] == "mirrored"
    quick = options[LENGTH] == QUICK
    size = QUICK_ARMY_SIZE if quick else ARMY_SIZE
    one, other = (Army(size=size, lowest=size, bag=bag) for bag in _deal(size, mirrored, chance))
    armies = one, other
    hands = [army.draw(HAND_SIZE, chance) for army in armies]
    units = [sum(card in UNITS for card in hand) for hand in hands]
    first = chance.choice([seat for seat, count in enumerate(units) if count == max(units)])
    dealt = [events.Got(seat, hand) for seat, hand in enumerate(hands)]
    state = State(mirrored=mirrored, armies=armies, attacker=first)
    opening: list[Event] = [events.Mustered(size), *dealt]
    if quick:
        # Small armies leave too little time to make up for the first attack.
        state.tracker = 1 if first else -1
        opening.append(events.Handicapped(first))
    return state, [*opening, events.Began(first, 1)]


def apply(state: State, seat: Seat, action: Action, chance: Chance) -> list[Event]:
    refuse_if(why_not(view(state, seat), action))
    state.last_move = LastMove(seat, Orders() if isinstance(action, Orders) else action)
    events = list(_perform(state, action, chance))
    while forced := _forced(state):
        events += _perform(state, forced, chance)
    return events


def result(state: State) -> Result | None:
    if state.phase not in OVER:
        return None
    fewer, more = sorted(army.surviving for army in state.armies)
    if state.phase is Phase.ROUT:
        army = state.armies[state.defender]
        summary = (
            f"{who(state.defender)} wins, with {army.surviving} of {army.size} cards left. "
            f"{who(state.attacker)} cannot fill a hand."
        )
    elif state.winners:
        summary = f"{who(state.winners[0])} wins a stalemate, by {more} surviving cards to {fewer}."
    else:
        summary = f"Stalemate, with {counted(more, 'card')} left on each side: a draw."
    return Result(state.winners, summary)


def _deal(size: int, mirrored: bool, chance: Chance) -> tuple[list[Card], list[Card]]:
    """What is not dealt stays out of the game, unseen."""
    if mirrored:
        cards = list(HALF_DECK.elements())
        while len(cards) > size:
            chance.draw(cards)
        return cards, cards.copy()
    cards = chance.shuffled(DECK.elements())[: 2 * size]
    return cards[::2], cards[1::2]


def _perform(state: State, action: Action, chance: Chance) -> Iterator[Event]:
    match action:
        case Scout():
            return drawing.scout(state, action, chance)
        case Draw():
            return drawing.refill(state, action, chance)
        case Rally(card):
            return drawing.rally(state, state.up, card)
        case Reserves():
            return drawing.call_reserves(state, state.up, chance)
        case Orders():
            return orders.seal(state, action)
        case Respond():
            return orders.respond(state, action)
        case Block():
            return fighting.block(state, action)
        case Tactics():
            return fighting.take_go(state, action)
        case Lose():
            return fighting.lose(state, action, chance)


def _forced(state: State) -> Action | None:
    """The only move, where the sizes of hand and piles prove to everyone that there is no other."""
    army = state.armies[state.up]
    if state.phase in LOSING:
        wiped_out = state.owed >= len(army.hand) + army.draw_size + len(army.discards)
        return Lose(army.hand) if wiped_out or not army.hand else None
    if state.phase in FIGHTING and not army.hand:
        return Block() if state.phase is Phase.BLOCKS else Tactics()
    return None

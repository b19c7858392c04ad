"""The hand: what it holds, scouting, discarding, drawing, and the Tactics that add to it."""

from collections.abc import Iterator, Sequence

from games.core.chance import Chance
from games.core.events import Event
from games.core.seats import Seat
from games.deu import events
from games.deu.actions import Draw, Scout, Sight
from games.deu.data import HAND_SIZE, RESERVE_CARDS, SCOUTED_CARDS, SCOUTS, Card, in_order, without
from games.deu.state import Phase, State
from games.deu.view import View


def why_not_held(view: View, cards: Sequence[Card]) -> str | None:
    if not (lacking := without(cards, view.me.hand)):
        return None
    more = "more " if lacking[0] in view.me.hand else ""
    return f"You have no {more}{lacking[0]} in your hand."


def why_no_scouting(view: View) -> str | None:
    if view.scouted:
        return "You can scout only once a turn."
    if not any(card in SCOUTS for card in view.me.hand):
        return "You have no unit with Scout in your hand."
    if all(why_not_sight(view, sight) for sight in Sight):
        return "There is nothing to look at."
    return None


def why_not_scout(view: View, card: Card) -> str | None:
    return why_not_held(view, [card]) if card in SCOUTS else "Only a unit with Scout can scout."


def why_not_sight(view: View, sight: Sight) -> str | None:
    player = view.me if sight is Sight.OWN_PILE else view.enemy
    size = player.hand_size if sight is Sight.ENEMY_HAND else player.draw_size
    return None if size else "There are no cards there to look at."


def why_no_rally(view: View) -> str | None:
    if Card.RESERVES in view.me.played:
        return "Rally belongs to the Draw Phase, and your Reserves began the Flank Phase."
    if not view.me.casualties:
        return "You have no casualties to bring back."
    return why_not_held(view, [Card.RALLY])


def why_not_rallied(view: View, card: Card) -> str | None:
    return None if card in view.me.casualties else f"You have no {card} in your Casualty pile."


def scout(state: State, move: Scout, chance: Chance) -> Iterator[Event]:
    own, enemy = state.armies[state.attacker], state.armies[state.defender]
    own.discard([move.unit])
    state.scouted = True
    match move.at:
        case Sight.ENEMY_HAND:
            seen = enemy.hand_seen_by_enemy = enemy.hand
        case Sight.ENEMY_PILE:
            seen = enemy.fix_top(SCOUTED_CARDS, chance)
            enemy.top_seen_by_enemy = len(seen)
        case Sight.OWN_PILE:
            seen = own.fix_top(SCOUTED_CARDS, chance)
            own.top_seen_by_owner = len(seen)
    yield events.Scouted(state.attacker, move.unit, move.at)
    yield events.Saw(state.attacker, seen)


def refill(state: State, move: Draw, chance: Chance) -> Iterator[Event]:
    army = state.armies[state.attacker]
    if discards := in_order(move.discards):
        army.discard(discards)
        yield events.Discarded(state.attacker, discards)
    if len(army.hand) < HAND_SIZE:
        yield from _draw(state, state.attacker, HAND_SIZE - len(army.hand), chance)
    state.phase = Phase.ORDERS


def rally(state: State, seat: Seat, card: Card) -> Iterator[Event]:
    state.armies[seat].play([Card.RALLY])
    state.armies[seat].rally(card)
    yield events.Rallied(seat, card)


def call_reserves(state: State, seat: Seat, chance: Chance) -> Iterator[Event]:
    state.armies[seat].play([Card.RESERVES])
    yield events.CalledReserves(seat)
    yield from _draw(state, seat, RESERVE_CARDS, chance)


def _draw(state: State, seat: Seat, count: int, chance: Chance) -> Iterator[Event]:
    army = state.armies[seat]
    if army.must_reshuffle(count):
        yield events.Reshuffled(seat)
    cards = army.draw(count, chance)
    yield events.Drew(seat, len(cards))
    if cards:
        yield events.Got(seat, cards)

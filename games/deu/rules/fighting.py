"""Blocks, the exchange of Tactics, and casualties."""

from collections.abc import Iterator, Sequence

from games.core.chance import Chance
from games.core.events import Event
from games.deu import events, words
from games.deu.actions import Block, Lose, Tactics
from games.deu.data import AIMED, COMBAT_TACTICS, UNITS, Card, in_order, without
from games.deu.pieces import Battle, Fight, Play
from games.deu.rules.combat import clashes, effects
from games.deu.rules.drawing import why_not_held
from games.deu.rules.orders import attack
from games.deu.rules.turns import end_turn
from games.deu.state import Phase, State
from games.deu.view import View


def open_blocks(view: View, made: Sequence[Fight]) -> list[Fight]:
    """The blocks that can be added to those made."""
    free = without(view.me.hand, _blockers(made))
    blockers = [card for card in dict.fromkeys(free) if card in UNITS]
    return [Fight(a, b) for a in dict.fromkeys(_unblocked(view, made)) for b in blockers]


def why_not_blocks(view: View, blocks: Sequence[Fight]) -> str | None:
    if any(block.blocker not in UNITS for block in blocks):
        return "Only units block."
    if len(_unblocked(view, blocks)) + len(blocks) > len(view.field.fights):
        return "Each blocker needs an attacker of its own."
    return why_not_held(view, _blockers(blocks))


def open_plays(view: View, made: Sequence[Play]) -> list[Play]:
    """The Tactics that can be added to those made in this go."""
    held = dict.fromkeys(without(view.me.hand, [play.card for play in made]))
    return [play for card in held for play in _ways_to_play(view.field, card)]


def why_not_plays(view: View, plays: Sequence[Play]) -> str | None:
    for play in plays:
        if play.card not in COMBAT_TACTICS:
            return f"{play.card} cannot be played in combat."
        if play not in _ways_to_play(view.field, play.card):
            return f"{play.card} cannot be played on that."
    return why_not_held(view, [play.card for play in plays])


def least_from_hand(view: View) -> int:
    """The casualties that the Draw and Discard piles cannot cover."""
    return min(view.me.hand_size, max(0, view.owed - view.me.drawable))


def why_not_losses(view: View, cards: Sequence[Card]) -> str | None:
    if len(cards) > view.owed:
        return f"You owe only {words.casualties(view.owed)}."
    if len(cards) < least_from_hand(view):
        return f"Your piles are too small: {least_from_hand(view)} must come from your hand."
    return why_not_held(view, cards)


def block(state: State, move: Block) -> Iterator[Event]:
    assert state.battle
    state.armies[state.defender].show(_blockers(move.blocks))
    state.battle = state.battle.blocked(move.blocks)
    state.phase = Phase.TACTICS
    yield events.Blocked(state.defender, tuple(f for f in state.battle.fights if f.blocker))


def take_go(state: State, move: Tactics) -> Iterator[Event]:
    """The exchange ends when both have had a go, and the latest was empty."""
    assert state.battle
    state.armies[state.up].play([play.card for play in move.plays])
    state.battle = state.battle.playing(move.plays)
    yield events.Played(state.up, state.battle, move.plays)
    state.goes += 1
    if state.goes >= 2 and not move.plays:
        yield from _resolve(state, state.battle)


def lose(state: State, move: Lose, chance: Chance) -> Iterator[Event]:
    seat, army = state.defender, state.armies[state.defender]
    shelled = state.phase is Phase.ARTILLERY
    rest, state.owed = state.owed - len(move.from_hand), 0
    if cards := in_order(move.from_hand):
        army.show(cards)
        army.casualties += cards
        yield events.LostFromHand(seat, cards, shelled)
    if army.must_reshuffle(rest):
        yield events.Reshuffled(seat)
    if cards := army.lose_from_pile(rest, chance):
        yield events.LostFromPile(seat, cards, shelled)
    yield from attack(state) if shelled else end_turn(state)


def _resolve(state: State, battle: Battle) -> Iterator[Event]:
    for number, clash in enumerate(clashes(battle), 1):
        for seat, card, dies in (
            (state.attacker, clash.fight.attacker, clash.attacker_dies),
            (state.defender, clash.fight.blocker, clash.blocker_dies),
        ):
            if card and dies:
                state.armies[seat].casualties += (card,)
            elif card:
                state.armies[seat].discards += (card,)
        state.owed += clash.damage
        yield events.Fought(state.attacker, clash, effects(battle, number))
    state.phase = Phase.CASUALTIES
    if not state.owed:
        yield from end_turn(state)


def _ways_to_play(battle: Battle, card: Card) -> list[Play]:
    if card not in AIMED:
        return [Play(card)] if card in COMBAT_TACTICS else []
    fights = list(enumerate(battle.fights, 1))
    plays = [Play(card, number) for number, _ in fights]
    if card is Card.BLOODLUST:
        plays += [Play(card, number, on_blocker=True) for number, f in fights if f.blocker]
    return plays


def _blockers(blocks: Sequence[Fight]) -> list[Card]:
    return [block.blocker for block in blocks if block.blocker]


def _unblocked(view: View, blocks: Sequence[Fight]) -> tuple[Card, ...]:
    return without((f.attacker for f in view.field.fights), (b.attacker for b in blocks))

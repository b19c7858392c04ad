"""Spending a card, and drawing its replacement."""

from collections.abc import Iterator

from games.core.chance import Chance
from games.core.events import Event
from games.phalanx.data import Card
from games.phalanx.events import DrewBlind, Picked, Replenished, Saw
from games.phalanx.state import State


def spend(state: State, card: Card) -> None:
    player = state.players[state.turn]
    player.hand.remove(card)
    # Nobody can tell equal cards apart, so it may have been the one that everyone saw.
    if card in player.shown:
        player.shown.remove(card)
    state.discards.append(card)
    state.drawing = True


def draw(state: State, face_up: Card | None, chance: Chance) -> Iterator[Event]:
    player, top = state.players[state.turn], chance.draw(state.deck)
    if face_up:
        state.face_up[state.face_up.index(face_up)] = top
        player.hand.append(face_up)
        player.shown.append(face_up)
        yield Picked(state.turn, face_up, top)
    else:
        player.hand.append(top)
        yield DrewBlind(state.turn)
        yield Saw(state.turn, top)
    if not state.deck:
        state.deck, state.discards = sorted(state.discards), []
        yield Replenished()
    state.drawing = False

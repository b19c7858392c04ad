"""What one seat, or a spectator, may know."""

from collections.abc import Sequence

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import Seat, who
from games.core.words import tallied
from games.deu import words
from games.deu.actions import Orders
from games.deu.cards import Card, without
from games.deu.combat import Battle
from games.deu.state import OVER, LastMove, Phase, State, waiting


class Camp(Struct, frozen=True):
    """One player's side of the table."""

    seat: Seat
    hand_size: int
    draw_size: int
    discards: tuple[Card, ...]
    casualties: tuple[Card, ...]
    played: tuple[Card, ...]
    surviving: int
    lowest: int
    encirclement: int
    returned: tuple[Card, ...]
    """Known to all to be somewhere in the hand or the Draw pile."""
    hand: tuple[Card, ...]
    """All of it for its owner, and for the enemy what scouting has shown to be there."""
    top: tuple[Card, ...]
    """The next cards of the Draw pile, as far as the viewer has scouted them."""

    @property
    def drawable(self) -> int:
        return self.draw_size + len(self.discards)


class View(SeatView, frozen=True):
    camps: tuple[Camp, Camp]
    mirrored: bool
    attacker: Seat
    turn: int
    phase: Phase
    scouted: bool
    orders: Orders | None
    """The viewer's own, while they are sealed."""
    battle: Battle | None
    goes: int
    owed: int
    quiet_turns: int
    last_move: LastMove | None
    winners: tuple[Seat, ...]

    @property
    def me(self) -> Camp:
        assert self.seat is not None, "spectators have no camp"
        return self.camps[self.seat]

    @property
    def enemy(self) -> Camp:
        return self.camps[1 - self.me.seat]

    @property
    def field(self) -> Battle:
        assert self.battle, "nobody has attacked"
        return self.battle


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        waiting=waiting(state),
        camps=(_camp(state, 0, seat), _camp(state, 1, seat)),
        mirrored=state.mirrored,
        attacker=state.attacker,
        turn=state.turn,
        phase=state.phase,
        scouted=state.scouted,
        orders=state.orders if seat == state.attacker else None,
        battle=state.battle,
        goes=state.goes,
        owed=state.owed,
        quiet_turns=state.quiet_turns,
        last_move=state.last_move,
        winners=state.winners,
    )


def _camp(state: State, owner: Seat, viewer: Seat | None) -> Camp:
    army = state.armies[owner]
    if viewer == owner:
        hand, depth = army.hand, army.top_seen_by_owner
    elif viewer is None:
        hand, depth = (), 0
    else:
        hand, depth = army.hand_seen_by_enemy, army.top_seen_by_enemy
    return Camp(
        seat=owner,
        hand_size=len(army.hand),
        draw_size=army.draw_size,
        discards=army.discards,
        casualties=army.casualties,
        played=army.played,
        surviving=army.surviving,
        lowest=army.lowest,
        encirclement=state.encirclement(owner),
        returned=army.returned,
        hand=hand,
        top=army.top[:depth],
    )


def why_not_held(view: View, cards: Sequence[Card]) -> str | None:
    if not (lacking := without(cards, view.me.hand)):
        return None
    more = "more " * (lacking[0] in view.me.hand)
    return f"You have no {more}{lacking[0]} in your hand."


def headline(view: View) -> str:
    if view.phase in OVER:
        return f"{view.phase} in turn {view.turn}"
    return f"Turn {view.turn}: {view.phase}"


def hand(view: View) -> str:
    if view.seat is None:
        return ""
    lines = [f"Your hand: {tallied(view.me.hand)}"]
    if view.orders:
        lines.append(f"Your sealed orders: {words.of_orders(view.orders)}")
    enemy = who(view.enemy.seat)
    if view.enemy.hand:
        lines.append(f"Scouted in {enemy}’s hand: {tallied(view.enemy.hand)}")
    for camp, whose in ((view.me, "your"), (view.enemy, f"{enemy}’s")):
        if camp.top:
            lines.append(f"Next in {whose} Draw pile: {', '.join(camp.top)}")
    return "\n".join(lines)

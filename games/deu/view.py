"""What one seat, or a spectator, may know."""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import Seat
from games.deu.actions import Orders
from games.deu.data import Card
from games.deu.pieces import Battle
from games.deu.state import LastMove, Phase, State, waiting


class PlayerView(Struct, frozen=True):
    """One player's side of the table."""

    seat: Seat
    size: int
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
    players: tuple[PlayerView, PlayerView]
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
    def me(self) -> PlayerView:
        assert self.seat is not None, "spectators have no army"
        return self.players[self.seat]

    @property
    def enemy(self) -> PlayerView:
        return self.players[1 - self.me.seat]

    @property
    def field(self) -> Battle:
        assert self.battle, "nobody has attacked"
        return self.battle


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        waiting=waiting(state),
        players=(_player(state, 0, seat), _player(state, 1, seat)),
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


def _player(state: State, owner: Seat, viewer: Seat | None) -> PlayerView:
    army = state.armies[owner]
    if viewer == owner:
        hand, depth = army.hand, army.top_seen_by_owner
    elif viewer is None:
        hand, depth = (), 0
    else:
        hand, depth = army.hand_seen_by_enemy, army.top_seen_by_enemy
    return PlayerView(
        seat=owner,
        size=army.size,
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

"""What one seat, or a spectator, may know.

A picture of a half-made move marks the steps `UNIT` (one's own unit), `TO` (where it goes) and
`TARGET` (the unit to attack or ward). Their values are hex names, such as "G7"; any other value,
such as "all", has no place on the field. `step.chosen(UNIT)` is the hex of the unit that acts.
The label of a destination that takes a run ends with `RUN`.

The sheets are `army:<seat>`, `ready:<key of ARMIES>` while armies are being picked, and `cards`.
"""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import Seat
from games.triumph.data import Kind
from games.triumph.pieces import Board, Mark, Stance, Truce
from games.triumph.printed.pieces import Held, Phase
from games.triumph.state import State, waiting

UNIT = "unit"
TO = "to"
TARGET = "target"
RUN = " (run)"


class PlayerView(Struct, frozen=True):
    """What everyone knows of one player."""

    seat: Seat
    army: str | None
    """A key of ARMIES, or None until it is picked."""
    paychest: int
    hand_size: int
    has_begun: bool
    """Nobody can be attacked before their first turn."""
    fallen: tuple[Kind, ...]
    """Destroyed, and off the field now."""
    returned: tuple[Kind, ...]
    """These have had their one return."""
    slain: int
    """Points destroyed in this phase, toward its bonus."""
    last_enemy: Seat


class View(SeatView, frozen=True):
    board: Board
    """It has no units until every army is picked."""
    players: tuple[PlayerView, ...]
    """By seat."""
    round: int
    """0 while armies are being picked."""
    rounds: int
    round_down: bool
    turn_cards: tuple[Seat, ...]
    """Who has still to take a turn this round, after the active player, in no order."""
    active: Seat | None
    """None before the battle and after it."""
    phase: Phase
    enemy: Seat | None
    """The active player's enemy. Everyone else is neutral."""
    enemy_fixed: bool
    """If not, `enemy` is only carried forward, and this phase's first target can change it."""
    marks: tuple[Mark, ...]
    """What units did in the latest turn in which any did anything, in order."""
    played: tuple[str, ...]
    """The cards played since the deck was last made up."""
    winners: tuple[Seat, ...]
    """Empty until the game is over."""
    hand: tuple[Held, ...] = ()
    """Oldest first. This and the fields below are the seat's secrets."""
    discards: tuple[str, ...] = ()
    overflow: tuple[str, ...] = ()
    truces: tuple[Truce, ...] = ()
    broken_truces: tuple[Truce, ...] = ()
    stance: Stance = Stance.BOUNTY
    just_arrived: bool = False

    @property
    def me(self) -> PlayerView:
        assert self.seat is not None, "a spectator is no player"
        return self.players[self.seat]

    @property
    def rivals(self) -> list[Seat]:
        return [player.seat for player in self.players if player.seat != self.seat]

    @property
    def cards(self) -> list[str]:
        return [held.card for held in self.hand]


def view(state: State, seat: Seat | None) -> View:
    printed = state.printed
    players = [
        PlayerView(
            seat=owner,
            army=general.army,
            paychest=player.paychest,
            hand_size=len(player.hand),
            has_begun=general.has_begun,
            fallen=general.fallen,
            returned=general.returned,
            slain=player.slain,
            last_enemy=player.enemy,
        )
        for owner, player, general in zip(
            printed.seats, printed.players, state.generals, strict=True
        )
    ]
    return View(
        seat=seat,
        waiting=waiting(state),
        board=state.board.copy(),
        players=tuple(players),
        round=printed.round,
        rounds=printed.rounds,
        round_down=printed.round_down,
        turn_cards=tuple(printed.turn_cards),
        active=printed.active,
        phase=printed.phase,
        enemy=None if printed.active is None else printed.players[printed.active].enemy,
        enemy_fixed=printed.enemy is not None,
        marks=state.marks,
        played=tuple(printed.played),
        winners=printed.winners,
        hand=() if seat is None else tuple(printed.players[seat].hand),
        discards=() if seat is None else tuple(printed.players[seat].discards),
        overflow=() if seat is None else printed.players[seat].overflow,
        truces=tuple(truce for truce in state.truces if truce.is_known_to(seat)),
        broken_truces=tuple(truce for truce in state.broken_truces if truce.is_known_to(seat)),
        stance=Stance.BOUNTY if seat is None else state.generals[seat].stance,
        just_arrived=state.just_arrived and seat == printed.active,
    )

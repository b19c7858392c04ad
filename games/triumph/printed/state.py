"""What the printed rules keep track of."""

from msgspec import field

from games.core.seats import Seat
from games.core.stored import Stored
from games.triumph.printed.pieces import Held, Phase, Scenario


class Player(Stored):
    paychest: int = 0
    hand: list[Held] = field(default_factory=list)
    """Oldest first."""
    discards: list[str] = field(default_factory=list)
    """The cards that this player has lost to the hand limit, face down on the discard pile."""
    overflow: tuple[str, ...] = ()
    """The cards discarded for this player, unasked, since their last turn ended."""
    slain: int = 0
    """The points of the units that this player has destroyed in this phase."""
    enemy: Seat = 0
    """This player's last choice of enemy, which carries forward."""

    @property
    def cards(self) -> list[str]:
        return [held.card for held in self.hand]


class PrintedState(Stored):
    """The part of a game's state that the online game and the tabletop share."""

    scenario: Scenario
    rounds: int
    round_down: bool
    """Bounties round down, not to the nearest coin."""
    players: list[Player]
    deck: list[str]
    played: list[str] = field(default_factory=list)
    """The face-up part of the discard pile."""
    issued: int = 0
    """All that the bank has paid out, less what cards have cost."""
    round: int = 0
    turn_cards: list[Seat] = field(default_factory=list)
    """Those not yet drawn this round."""
    active: Seat | None = None
    phase: Phase = Phase.HERO
    enemy: Seat | None = None
    """None until this phase's enemy is chosen."""
    winners: tuple[Seat, ...] = ()
    all_present: bool = False
    """The players share a room, so each can choose their discards at any time."""

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def paychests(self) -> tuple[int, ...]:
        return tuple(player.paychest for player in self.players)

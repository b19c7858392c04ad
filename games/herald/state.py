"""Everything about a trade race, secrets included."""

from msgspec import field

from games.core.seats import Seat
from games.core.stored import Stored
from games.herald.chronicle import Chronicle
from games.herald.data import DOOM_AN_ARETE
from games.herald.orders import Orders
from games.herald.printed.state import Economy


class Player(Stored):
    """What the race adds to a faction."""

    homes: list[str]
    new_homes: list[str] = field(default_factory=list)
    """From Megaprojects placed this round: harvested from the next."""
    fed: int = 0
    """Goods delivered since the last Stasis battle."""
    cards_at_most: int = 0
    """Faction cards bought, less those that the table saw it play."""
    abolitionist: bool = False
    orders: Orders | None = None
    ready: bool = False
    moved: bool = False
    """Whether it has done anything this round, apart from deals."""


class State(Stored, kw_only=True):
    economy: Economy
    players: list[Player]
    first: Seat
    round: int = 0
    chronicles: list[Chronicle] = field(default_factory=list)
    winners: tuple[Seat, ...] = ()

    def score(self, seat: Seat) -> int:
        faction = self.economy.factions[seat]
        return faction.arete - faction.doom // DOOM_AN_ARETE


def waiting(state: State) -> tuple[Seat, ...]:
    if state.winners:
        return ()
    return tuple(seat for seat, player in enumerate(state.players) if not player.ready)

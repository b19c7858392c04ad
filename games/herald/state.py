"""Everything about a trade race, secrets included."""

from msgspec import field

from games.core.events import Points
from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.herald.data import DOOM_AN_ARETE, FULL_PACE, QUICK_PACE, Pace
from games.herald.events import Battle, Played, PricedOut
from games.herald.pieces import Orders
from games.herald.printed.events import Delivered, StasisChecked
from games.herald.printed.state import Economy


class Chronicle(StoredValue, frozen=True):
    """The public record of an Action Round."""

    round: int
    act: int
    battles: tuple[Battle, ...]
    """One may open the round, and another may follow the last round."""
    plays: tuple[Played, ...]
    order: tuple[Seat, ...]
    """Of the first wave of deliveries."""
    deliveries: tuple[Delivered, ...]
    priced_out: tuple[PricedOut, ...]
    opening: dict[str, int]
    """Each commodity's Hunger before the deliveries."""
    closing: dict[str, int]
    """And after the Stasis steps."""
    stasis: StasisChecked
    incomes: tuple[int, ...]
    """The change for each seat."""
    arete: tuple[int, ...]
    """The change for each seat, with Doom counted."""
    outlawed: bool
    """Whether this round's vote outlawed slavery."""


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
    dealt: bool = False
    """Whether it has struck a deal this round."""


class State(Stored, kw_only=True):
    economy: Economy
    players: list[Player]
    first: Seat
    quick: bool
    round: int = 0
    chronicles: list[Chronicle] = field(default_factory=list)
    winners: tuple[Seat, ...] = ()

    @property
    def pace(self) -> Pace:
        return QUICK_PACE if self.quick else FULL_PACE

    def score(self, seat: Seat) -> int:
        faction = self.economy.factions[seat]
        return faction.arete - doom_cost(faction.doom)

    def award(self, seat: Seat, arete: int, cause: str) -> Points:
        """Arête stops at 0, so a loss may come to less."""
        faction = self.economy.factions[seat]
        change = max(arete, -faction.arete)
        faction.arete += change
        return Points(seat, change, cause)

    def has_most_works(self, seat: Seat) -> bool:
        """It has placed at least one, and nobody has more."""
        placed = [len(faction.placed) for faction in self.economy.factions]
        return placed[seat] == max(1, *placed)


def doom_cost(doom: int) -> int:
    return doom // DOOM_AN_ARETE


def waiting(state: State) -> tuple[Seat, ...]:
    if state.winners:
        return ()
    return tuple(seat for seat, player in enumerate(state.players) if not player.ready)

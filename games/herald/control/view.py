"""What a faction, Control or a spectator may know."""

from collections.abc import Iterable
from copy import deepcopy

from msgspec import Struct, structs

from games.core.game import SeatView
from games.core.seats import REFEREE, Seat
from games.herald.control.pieces import Attempt, Merit, Success
from games.herald.control.state import Phase, State, waiting
from games.herald.printed.pieces import Catalogue, Goal, Track
from games.herald.printed.rules.goals import demand, why_unmet
from games.herald.printed.state import Economy, Faction


class PublicFaction(Struct, frozen=True):
    """What the whole room knows of a faction."""

    seat: Seat
    arete: int
    income: int
    doom: int
    units: int
    placed: tuple[str, ...]

    @property
    def score(self) -> tuple[int, int]:
        """What the factions are ranked by."""
        return self.arete, self.income


class PublicContest(Struct, frozen=True):
    """A roll that waits, without its Tyche or the words of its plan."""

    number: int
    attempt: Attempt
    silent: tuple[Seat, ...]


class Secrets(Struct, frozen=True):
    """What only Control knows."""

    economy: Economy
    successes: tuple[Success, ...]
    merits: tuple[Merit, ...]


class View(SeatView, frozen=True):
    catalogue: Catalogue
    phase: Phase
    act: int
    round: int
    tracks: dict[str, Track]
    feeders: dict[str, tuple[Seat, ...]]
    stasis: int
    battle: bool
    outlawed: bool
    mutual_thirteen: bool
    goals_left: bool
    factions: tuple[PublicFaction, ...]
    contests: tuple[PublicContest, ...]
    plans: dict[int, Attempt]
    """A faction's own. Control has them all."""
    harvests: dict[Seat, dict[str, int]]
    """A faction's own. Control has them all."""
    private: Faction | None
    control: Secrets | None

    @property
    def mine(self) -> Faction:
        assert self.private is not None, "only a faction has a treasury"
        return self.private

    @property
    def secrets(self) -> Secrets:
        assert self.control is not None, "only Control knows every secret"
        return self.control

    @property
    def seats(self) -> range:
        return range(len(self.factions))

    @property
    def ranking(self) -> list[PublicFaction]:
        """By Arête, then by income."""
        return sorted(self.factions, key=lambda each: each.score, reverse=True)

    def rank(self, faction: PublicFaction) -> int:
        return 1 + sum(other.score > faction.score for other in self.factions)

    @property
    def winners(self) -> tuple[Seat, ...]:
        leaders = tuple(each.seat for each in self.factions if self.rank(each) == 1)
        return leaders if self.phase is Phase.OVER else ()

    def demand(self, goods: Iterable[str]) -> dict[str, int]:
        return demand(self.tracks, goods)

    def why_unmet(self, faction: Faction, goal: Goal) -> str | None:
        return why_unmet(faction, self.tracks, goal, outlawed=self.outlawed)


def copy_of(economy: Economy) -> Economy:
    """The catalogue never changes in place, and is most of the bulk."""
    return deepcopy(economy, {id(economy.catalogue): economy.catalogue})


def view(state: State, seat: Seat | None) -> View:
    economy = state.economy
    return View(
        seat=seat,
        waiting=waiting(state),
        catalogue=economy.catalogue,
        phase=state.phase,
        act=economy.act,
        round=state.round,
        tracks=dict(economy.tracks),
        feeders={good: tuple(state.feeders.get(good, ())) for good in economy.tracks},
        stasis=economy.stasis,
        battle=state.battle,
        outlawed=economy.outlawed,
        mutual_thirteen=economy.mutual_thirteen,
        goals_left=bool(economy.goal_deck),
        factions=tuple(
            PublicFaction(owner, each.arete, each.income, each.doom, each.units, tuple(each.placed))
            for owner, each in enumerate(economy.factions)
        ),
        contests=tuple(
            PublicContest(number, structs.replace(each.attempt, note=0), each.silent)
            for number, each in state.contests.items()
        ),
        plans={n: plan for n, plan in state.plans.items() if seat in (plan.seat, REFEREE)},
        harvests={s: dict(paid) for s, paid in state.harvests.items() if seat in (s, REFEREE)},
        private=None if seat is None or seat == REFEREE else deepcopy(economy.factions[seat]),
        control=_secrets(state) if seat == REFEREE else None,
    )


def _secrets(state: State) -> Secrets:
    return Secrets(copy_of(state.economy), tuple(state.successes), state.merits())

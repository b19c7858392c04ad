"""What one seat, or a spectator, may know."""

from collections.abc import Iterable

from msgspec import Struct, structs

from games.core.game import SeatView
from games.core.seats import Seat
from games.herald.data import HARVEST, Pace
from games.herald.pieces import Orders
from games.herald.printed.data import HEROES, SLAVES, TALENTS, TYCHE
from games.herald.printed.pieces import Card, Catalogue, Goal, Track
from games.herald.printed.rules.goals import is_dead
from games.herald.printed.rules.rounds import battle_due
from games.herald.state import Chronicle, State, waiting


class PublicFaction(Struct, frozen=True):
    """What the whole table knows of a faction."""

    seat: Seat
    name: str
    arete: int
    """With Doom counted, so it can be below 0."""
    income: int
    doom: int
    heroes: int
    homes: tuple[str, ...]
    new_homes: tuple[str, ...]
    """Harvested from the next round."""
    placed: tuple[str, ...]
    """Its works: COLOSSUS or MEGAPROJECT."""
    has_most_works: bool
    fed: int
    """Goods delivered since the last Stasis battle."""
    cards_at_most: int
    abolitionist: bool
    ready: bool
    dealt: bool
    """Whether it has struck a deal this round."""


class PrivateFaction(Struct, frozen=True):
    """What only a faction itself knows."""

    stores: dict[str, int]
    """Has TALENTS, TYCHE, HEROES, both unplaced WORKS and every commodity, even at 0."""
    goals: tuple[Goal, ...]
    """Those of the latest Act first."""
    cards: tuple[Card, ...]
    favours: tuple[Card, ...]
    deck_size: int
    cards_bought: int
    goals_drawn: int
    orders: Orders | None
    """None until some are sealed."""
    moved: bool

    @property
    def talents(self) -> int:
        return self.stores[TALENTS]

    @property
    def tyche(self) -> int:
        return self.stores[TYCHE]

    @property
    def hand(self) -> tuple[Card, ...]:
        return self.cards + self.favours


class Need(Struct, frozen=True):
    good: str
    amount: int
    missing: int
    harvesters: tuple[Seat, ...]
    """The rivals who harvest it."""


class Want(Struct, frozen=True):
    """A goal in hand, and how it stands if no rival delivers first."""

    goal: Goal
    needs: tuple[Need, ...]
    """Empty for the goal of most works placed."""
    dead: bool
    """It needs Slaves, and slavery is outlawed."""
    met: bool

    @property
    def missing(self) -> int:
        return sum(need.missing for need in self.needs)


class View(SeatView, frozen=True):
    catalogue: Catalogue
    pace: Pace
    round: int
    act: int
    tracks: dict[str, Track]
    """By commodity. All are Hungry between Action Rounds: the chronicle says which were fed."""
    stasis: int
    first: Seat
    """Where this round's deliveries start."""
    outlawed: bool
    mutual_thirteen: bool
    factions: tuple[PublicFaction, ...]
    """By seat."""
    private: PrivateFaction | None
    """None for a spectator."""
    chronicles: tuple[Chronicle, ...]
    """One for each resolved round."""
    winners: tuple[Seat, ...]

    @property
    def me(self) -> PublicFaction:
        assert self.seat is not None, "spectators have no faction"
        return self.factions[self.seat]

    @property
    def mine(self) -> PrivateFaction:
        assert self.private is not None, "spectators have no faction"
        return self.private

    @property
    def rivals(self) -> list[Seat]:
        return [each.seat for each in self.factions if each.seat != self.seat]

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return self.pace.rounds - self.round

    @property
    def harvest(self) -> int:
        """Of each home commodity, in this Act."""
        return HARVEST[len(self.factions)][self.act - 1]

    @property
    def battle_due(self) -> bool:
        return battle_due(self.stasis)

    @property
    def voting(self) -> bool:
        return self.round in self.pace.voting_rounds and SLAVES in self.tracks and not self.outlawed

    def paying(self, payment: dict[str, int]) -> "View":
        stores = {key: n - payment.get(key, 0) for key, n in self.mine.stores.items()}
        return structs.replace(self, private=structs.replace(self.mine, stores=stores))

    def harvesters(self, good: str) -> tuple[Seat, ...]:
        return tuple(s.seat for s in self.factions if good in s.homes and s.seat != self.seat)

    def payable(self, stores: dict[str, int]) -> list[Goal]:
        """The goals that these stores complete, best first, if no rival delivers before."""
        left, rises, met = dict(stores), dict.fromkeys(self.tracks, 0), []
        for goal in self.mine.goals:
            cost = {good: self.tracks[good].hunger + rises[good] for good in goal.needs}
            if all(left[good] >= n for good, n in cost.items()) and self.is_open(goal):
                met.append(goal)
                for good, number in cost.items():
                    left[good] -= number
                    rises[good] += self.act
        return met

    def is_open(self, goal: Goal) -> bool:
        if goal.needs:
            return not is_dead(goal, outlawed=self.outlawed)
        return self.me.has_most_works

    def wants(self, stores: dict[str, int] | None = None) -> list[Want]:
        """The payable goals, then each of the rest against what those would leave."""
        left = dict(stores or self.mine.stores)
        hunger = {good: track.hunger for good, track in self.tracks.items()}

        def need(good: str, copies_before: int) -> Need:
            *earlier, amount = (hunger[good] + n * self.act for n in range(copies_before + 1))
            held = max(left[good] - sum(earlier), 0)
            return Need(good, amount, max(amount - held, 0), self.harvesters(good))

        def want(goal: Goal, *, met: bool, copies_before: int = 0) -> Want:
            needs = tuple(need(good, copies_before) for good in goal.needs)
            return Want(goal, needs, is_dead(goal, outlawed=self.outlawed), met)

        wants, unmet = [], list(self.mine.goals)
        for goal in self.payable(left):
            wants.append(want(goal, met=True))
            unmet.remove(goal)
            for good in goal.needs:
                left[good] -= hunger[good]
                hunger[good] += self.act
        return wants + [
            want(goal, met=False, copies_before=unmet[:n].count(goal))
            for n, goal in enumerate(unmet)
        ]


def best_first(goals: Iterable[Goal]) -> tuple[Goal, ...]:
    return tuple(sorted(goals, key=lambda goal: -goal.act))


def view(state: State, seat: Seat | None) -> View:
    economy = state.economy
    return View(
        seat=seat,
        waiting=waiting(state),
        catalogue=economy.catalogue,
        pace=state.pace,
        round=state.round,
        act=economy.act,
        tracks=dict(economy.tracks),
        stasis=economy.stasis,
        first=state.first,
        outlawed=economy.outlawed,
        mutual_thirteen=economy.mutual_thirteen,
        factions=tuple(_public(state, owner) for owner in range(len(state.players))),
        private=None if seat is None else _private(state, seat),
        chronicles=tuple(state.chronicles),
        winners=state.winners,
    )


def _public(state: State, seat: Seat) -> PublicFaction:
    faction, player = state.economy.factions[seat], state.players[seat]
    return PublicFaction(
        seat=seat,
        name=faction.name,
        arete=state.score(seat),
        income=faction.income,
        doom=faction.doom,
        heroes=faction.stores[HEROES],
        homes=tuple(player.homes),
        new_homes=tuple(player.new_homes),
        placed=tuple(faction.placed),
        has_most_works=state.has_most_works(seat),
        fed=player.fed,
        cards_at_most=player.cards_at_most,
        abolitionist=player.abolitionist,
        ready=player.ready,
        dealt=player.dealt,
    )


def _private(state: State, seat: Seat) -> PrivateFaction:
    faction, catalogue = state.economy.factions[seat], state.economy.catalogue
    return PrivateFaction(
        stores=dict(faction.stores),
        goals=best_first(catalogue.goals[name] for name in faction.goals),
        cards=tuple(map(catalogue.card, faction.cards)),
        favours=tuple(map(catalogue.card, faction.favours)),
        deck_size=len(faction.deck),
        cards_bought=faction.cards_bought,
        goals_drawn=faction.goals_drawn,
        orders=state.players[seat].orders,
        moved=state.players[seat].moved,
    )

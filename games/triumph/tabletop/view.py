"""What one seat, the scorekeeper or a spectator may know. Only the hand is secret."""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import REFEREE, Seat
from games.triumph.data import CARDS, Card
from games.triumph.printed.pieces import Held, Phase, Scenario
from games.triumph.printed.rules.paychests import bounty
from games.triumph.tabletop import books
from games.triumph.tabletop.pieces import Shown, Unit
from games.triumph.tabletop.record import Fall, Feat, Moment, Payment
from games.triumph.tabletop.state import State, waiting


class PlayerView(Struct, frozen=True):
    """What everyone knows of one player."""

    seat: Seat
    paychest: int
    """Below 0 if a correction has taken back coins that were already spent."""
    hand_size: int
    slain: int
    """Points destroyed in this phase, toward its bonus."""
    last_enemy: Seat

    @property
    def spendable(self) -> int:
        return max(self.paychest, 0)


class View(SeatView, frozen=True):
    scenario: Scenario
    round: int
    """0 while the table is being set up."""
    rounds: int
    round_down: bool
    players: tuple[PlayerView, ...]
    units: dict[int, Unit]
    falls: dict[int, Fall]
    """Each destroyed unit's kill, in the order in which they were recorded."""
    feats: tuple[Feat, ...]
    payments: tuple[Payment, ...]
    turns: dict[int, Seat]
    own_cards: tuple[Card, ...]
    turn_cards: tuple[Seat, ...]
    active: Seat | None
    """None before the first turn and after the last."""
    phase: Phase
    enemy: Seat | None
    now: Moment
    steps: int
    foes: tuple[Seat, ...]
    """Everyone who has been the enemy in this turn."""
    declared: dict[Phase, Seat]
    stopped_for: tuple[Seat, ...]
    latest: tuple[Shown, ...]
    spies: tuple[Shown, ...]
    spoils: tuple[Seat, int] | None
    """Who earned this phase's last bounty, and how much of it no Jackal has had."""
    winners: tuple[Seat, ...]
    hand: tuple[Held, ...]

    @property
    def keeps_score(self) -> bool:
        return self.seat == REFEREE

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def deck(self) -> dict[str, Card]:
        """Every kind of card, by name."""
        return {card.name: card for card in self.own_cards} or CARDS

    @property
    def cards(self) -> list[str]:
        return [held.card for held in self.hand]

    @property
    def turn_is_fresh(self) -> bool:
        """The turn card is drawn, and the Hero phase waits for its enemy."""
        return self.phase is Phase.HERO and self.enemy is None

    def rivals_of(self, seat: Seat | None) -> list[Seat]:
        return [other for other in self.seats if other != seat]

    def roster(self, owner: Seat) -> list[Unit]:
        return [unit for unit in self.units.values() if unit.owner == owner]

    def bounty(self, unit: Unit) -> int:
        return bounty(unit.points, self.round_down)

    def moments(self) -> list[Moment]:
        """The phases that have begun, the latest first."""
        every = (Moment(turn, phase) for turn in self.turns for phase in Phase)
        return sorted((moment for moment in every if moment <= self.now), reverse=True)


def view(state: State, seat: Seat | None) -> View:
    printed, slain, last = state.printed, books.slain(state, state.now), books.last_bounty(state)
    return View(
        seat=seat,
        waiting=waiting(state),
        scenario=printed.scenario,
        round=printed.round,
        rounds=printed.rounds,
        round_down=printed.round_down,
        players=tuple(
            PlayerView(owner, player.paychest, len(player.hand), slain[owner], player.enemy)
            for owner, player in enumerate(printed.players)
        ),
        units=dict(state.units),
        falls={fall.unit: fall for fall in state.falls},
        feats=tuple(item for item in state.record if isinstance(item, Feat)),
        payments=tuple(item for item in state.record if isinstance(item, Payment)),
        turns=dict(state.turns),
        own_cards=state.own_cards,
        turn_cards=tuple(printed.turn_cards),
        active=printed.active,
        phase=printed.phase,
        enemy=printed.enemy,
        now=state.now,
        steps=state.steps,
        foes=tuple(sorted(set(state.enemies.values()))),
        declared=dict(state.declared),
        stopped_for=state.stopped_for,
        latest=state.latest,
        spies=state.spies,
        spoils=(last.slayer, books.unshared(state, last)) if last else None,
        winners=printed.winners,
        hand=() if seat is None or seat == REFEREE else tuple(printed.players[seat].hand),
    )

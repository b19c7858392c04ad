"""What one seat, the scorekeeper or a spectator may know. Only the hand is secret."""

from msgspec import Struct

from games.core.game import SeatView
from games.core.seats import REFEREE, Seat
from games.triumph.data import CARDS, Card
from games.triumph.printed.pieces import Held, Phase, Scenario
from games.triumph.tabletop.pieces import Shown, Unit
from games.triumph.tabletop.state import State, waiting


class PlayerView(Struct, frozen=True):
    """What everyone knows of one player."""

    seat: Seat
    paychest: int
    hand_size: int
    slain: int
    """Points destroyed in this phase, toward its bonus."""
    last_enemy: Seat


class View(SeatView, frozen=True):
    scenario: Scenario
    round: int
    """0 while the table is being set up."""
    rounds: int
    round_down: bool
    players: tuple[PlayerView, ...]
    units: dict[int, Unit]
    fallen: tuple[int, ...]
    own_cards: tuple[Card, ...]
    turn_cards: tuple[Seat, ...]
    active: Seat | None
    """None before the first turn and after the last."""
    phase: Phase
    enemy: Seat | None
    moment: int
    foes: tuple[Seat, ...]
    """Everyone who has been the enemy in this turn."""
    declared: dict[Phase, Seat]
    stopped_for: tuple[Seat, ...]
    latest: tuple[Shown, ...]
    spies: tuple[Shown, ...]
    spoils: tuple[Seat, int] | None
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


def view(state: State, seat: Seat | None) -> View:
    printed = state.printed
    return View(
        seat=seat,
        waiting=waiting(state),
        scenario=printed.scenario,
        round=printed.round,
        rounds=printed.rounds,
        round_down=printed.round_down,
        players=tuple(
            PlayerView(owner, player.paychest, len(player.hand), player.slain, player.enemy)
            for owner, player in enumerate(printed.players)
        ),
        units=dict(state.units),
        fallen=state.fallen,
        own_cards=state.own_cards,
        turn_cards=tuple(printed.turn_cards),
        active=printed.active,
        phase=printed.phase,
        enemy=printed.enemy,
        moment=state.moment,
        foes=tuple(sorted(set(state.enemies.values()))),
        declared=dict(state.declared),
        stopped_for=state.stopped_for,
        latest=state.latest,
        spies=state.spies,
        spoils=state.spoils,
        winners=printed.winners,
        hand=() if seat is None or seat == REFEREE else tuple(printed.players[seat].hand),
    )

"""Everything about a game of DEU, secrets included."""

from collections.abc import Sequence
from enum import StrEnum

from games.core.chance import Chance
from games.core.seats import Seat
from games.core.stored import Stored, StoredValue
from games.deu.actions import Action, Orders
from games.deu.data import ARMY_SIZE, SPENT, Card, in_order, without
from games.deu.pieces import Battle


class Phase(StrEnum):
    DRAW = "Draw"
    ORDERS = "Orders"
    RESPONSE = "Response"
    ARTILLERY = "Artillery"
    BLOCKS = "Blocks"
    TACTICS = "Tactics"
    CASUALTIES = "Casualties"
    ROUT = "Rout"
    STALEMATE = "Stalemate"


OVER = (Phase.ROUT, Phase.STALEMATE)
FIGHTING = (Phase.BLOCKS, Phase.TACTICS)
LOSING = (Phase.ARTILLERY, Phase.CASUALTIES)


class Army(Stored, kw_only=True):
    """One player's cards, and who has seen which."""

    size: int = ARMY_SIZE
    """The cards that it was dealt."""
    hand: tuple[Card, ...] = ()
    top: tuple[Card, ...] = ()
    """The top of the Draw pile, in order, as far as scouts have fixed it."""
    bag: list[Card]
    """The rest of the Draw pile, which has no order."""
    discards: tuple[Card, ...] = ()
    casualties: tuple[Card, ...] = ()
    played: tuple[Card, ...] = ()
    """Tactics that lie on the table until the turn ends."""
    lowest: int = ARMY_SIZE
    """The fewest surviving cards with which it has ended a turn."""

    top_seen_by_owner: int = 0
    top_seen_by_enemy: int = 0
    hand_seen_by_enemy: tuple[Card, ...] = ()
    returned: tuple[Card, ...] = ()
    """What everyone saw go back into the hand or the Draw pile, and has not seen come out."""

    @property
    def draw_size(self) -> int:
        return len(self.top) + len(self.bag)

    @property
    def surviving(self) -> int:
        return self.size - len(self.casualties) - len(self._spent)

    @property
    def _spent(self) -> tuple[Card, ...]:
        return tuple(card for card in self.played if card in SPENT)

    def show(self, cards: Sequence[Card]) -> None:
        """Take cards out of the hand, face up."""
        self.hand = without(self.hand, cards)
        self.hand_seen_by_enemy = without(self.hand_seen_by_enemy, cards)
        self.returned = without(self.returned, cards)

    def discard(self, cards: Sequence[Card]) -> None:
        self.show(cards)
        self.discards += tuple(cards)

    def play(self, cards: Sequence[Card]) -> None:
        self.show(cards)
        self.played += tuple(cards)

    def clear_table(self) -> None:
        self.casualties += self._spent
        self.discards += without(self.played, self._spent)
        self.played = ()

    def rally(self, card: Card) -> None:
        self.casualties = without(self.casualties, [card])
        self.hand = in_order((*self.hand, card))
        self.returned = in_order((*self.returned, card))

    def fix_top(self, depth: int, chance: Chance) -> tuple[Card, ...]:
        while len(self.top) < depth and self.bag:
            self.top += (chance.draw(self.bag),)
        return self.top

    def draw(self, count: int, chance: Chance) -> tuple[Card, ...]:
        watched = self.top[: min(count, self.top_seen_by_enemy)]
        self.hand_seen_by_enemy = in_order(self.hand_seen_by_enemy + watched)
        cards = in_order(self._take(count, chance))
        self.hand = in_order(self.hand + cards)
        return cards

    def lose_from_pile(self, count: int, chance: Chance) -> tuple[Card, ...]:
        cards = self._take(count, chance)
        self.returned = without(self.returned, cards)
        self.casualties += cards
        return cards

    def must_reshuffle(self, count: int) -> bool:
        return count > self.draw_size and bool(self.discards)

    def _take(self, count: int, chance: Chance) -> tuple[Card, ...]:
        """As many as there are: the Discard pile is reshuffled only when a card is needed."""
        reshuffle = self.must_reshuffle(count)
        top = self.fix_top(count, chance)
        cards, self.top = top[:count], top[count:]
        self.top_seen_by_owner = max(0, self.top_seen_by_owner - count)
        self.top_seen_by_enemy = max(0, self.top_seen_by_enemy - count)
        if not reshuffle:
            return cards
        self.returned = in_order(self.returned + self.discards)
        self.bag, self.discards = list(self.discards), ()
        return cards + self._take(count - len(cards), chance)


class LastMove(StoredValue, frozen=True):
    seat: Seat
    action: Action
    """Sealed orders stand here as empty ones."""


class State(Stored, kw_only=True):
    mirrored: bool
    armies: tuple[Army, Army]
    attacker: Seat
    """Whose turn it is."""
    turn: int = 1
    phase: Phase = Phase.DRAW
    scouted: bool = False
    tracker: int = 0
    """Points toward seat 1, or if negative, toward seat 0."""
    orders: Orders | None = None
    """What is still sealed. Its cards stay in the hand until they are shown."""
    battle: Battle | None = None
    """Being fought, or else kept for show until the next orders are opened."""
    goes: int = 0
    """At Tactics, in this battle."""
    owed: int = 0
    """Casualties that the defender has to take."""
    quiet_turns: int = 0
    last_move: LastMove | None = None

    @property
    def defender(self) -> Seat:
        return 1 - self.attacker

    @property
    def up(self) -> Seat:
        if self.phase is Phase.TACTICS:
            return self.defender if self.goes % 2 else self.attacker
        return self.attacker if self.phase in (Phase.DRAW, Phase.ORDERS) else self.defender

    def encirclement(self, seat: Seat) -> int:
        """How far the tracker is on this seat's side. Above 0, the seat is encircled."""
        return self.tracker if seat else -self.tracker

    @property
    def winners(self) -> tuple[Seat, ...]:
        if self.phase is Phase.ROUT:
            return (self.defender,)
        first, second = self.armies
        if self.phase is Phase.STALEMATE and first.surviving != second.surviving:
            return (0 if first.surviving > second.surviving else 1,)
        return ()


def waiting(state: State) -> tuple[Seat, ...]:
    return () if state.phase in OVER else (state.up,)

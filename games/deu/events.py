"""What happens in a game of DEU, in words."""

from typing import ClassVar

from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.deu import words
from games.deu.actions import Sight
from games.deu.data import Card
from games.deu.pieces import Battle, Clash, Fight, Play


class SeatEvent(Event, frozen=True):
    """Something that one seat does and everyone sees."""

    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} {self.does()}."

    def does(self) -> str:
        """The rest of the sentence, after the player's name."""
        raise NotImplementedError


class Began(SeatEvent, frozen=True):
    routine: ClassVar[bool] = True
    turn: int

    def does(self) -> str:
        return f"starts turn {self.turn}"


class Scouted(SeatEvent, frozen=True):
    unit: Card
    at: Sight

    def does(self) -> str:
        whose = "their" if self.at is Sight.OWN_PILE else "the"
        return f"discards {self.unit} to scout {whose} {self.at}"


class Saw(Secret, frozen=True):
    final = "It showed you hidden cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"The scouts report: {', '.join(self.cards)}."


class Discarded(SeatEvent, frozen=True):
    routine: ClassVar[bool] = True
    cards: tuple[Card, ...]

    def does(self) -> str:
        return f"discards {tallied(self.cards)}"


class Reshuffled(SeatEvent, frozen=True):
    routine: ClassVar[bool] = True

    def does(self) -> str:
        return "reshuffles the Discard pile"


class Drew(SeatEvent, frozen=True):
    routine: ClassVar[bool] = True
    count: int

    def does(self) -> str:
        return f"draws {counted(self.count, 'card')}"


class Got(Secret, frozen=True):
    final = "It drew cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"New in hand: {tallied(self.cards)}."


class Rallied(SeatEvent, frozen=True):
    card: Card

    def does(self) -> str:
        return f"plays Rally, and takes back {self.card}"


class CalledReserves(SeatEvent, frozen=True):
    def does(self) -> str:
        return "plays Reserves"


class Sealed(SeatEvent, frozen=True):
    routine: ClassVar[bool] = True

    def does(self) -> str:
        return "sends sealed orders"


class Halted(SeatEvent, frozen=True):
    final = "It showed whether Artillery was among the sealed orders."

    def does(self) -> str:
        return "plays Difficult Terrain: no flanking and no attack this turn"


class Flanked(SeatEvent, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]
    lead: int

    def does(self) -> str:
        side = who(1 - self.seat if self.lead > 0 else self.seat)
        tracker = f"{side} is encircled by {abs(self.lead)}" if self.lead else "nobody is encircled"
        return f"flanks with {tallied(self.units)}: {tracker}"


class Fired(SeatEvent, frozen=True):
    final = "It opened sealed orders."

    card: Card

    def does(self) -> str:
        return f"fires {self.card}"


class Attacked(SeatEvent, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]

    def does(self) -> str:
        return f"attacks with {tallied(self.units)}" if self.units else "does not attack"


class Blocked(SeatEvent, frozen=True):
    blocks: tuple[Fight, ...]

    def does(self) -> str:
        pairs = [f"{block.attacker} with {block.blocker}" for block in self.blocks]
        return f"blocks {listed(pairs)}"


class Played(SeatEvent, frozen=True):
    battle: Battle
    plays: tuple[Play, ...]

    def does(self) -> str:
        plays = [words.of_play(self.battle, play) for play in self.plays]
        return f"plays {listed(plays)}" if plays else "plays no Tactics"


class Fought(Event, frozen=True):
    clash: Clash

    def tell(self) -> str:
        return f"{words.of_fight(self.clash)}."


class LostFromHand(SeatEvent, frozen=True):
    cards: tuple[Card, ...]

    def does(self) -> str:
        return f"loses {tallied(self.cards)} from the hand"


class LostFromPile(SeatEvent, frozen=True):
    final = "It turned up cards."

    cards: tuple[Card, ...]

    def does(self) -> str:
        return f"loses {tallied(self.cards)} from the Draw pile"

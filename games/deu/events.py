"""What happens in a game of DEU, in words."""

from games.core.events import Event, Secret
from games.core.seats import Seat, who
from games.core.words import counted, listed, tallied
from games.deu import words
from games.deu.actions import Sight
from games.deu.cards import Card
from games.deu.combat import Battle, Clash, Fight, Play


class Deed(Event, frozen=True):
    """Something that one seat does in plain sight."""

    seat: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} {self.deed()}."

    def deed(self) -> str:
        raise NotImplementedError


class Began(Deed, frozen=True):
    turn: int

    def deed(self) -> str:
        return f"starts turn {self.turn}"


class Scouted(Deed, frozen=True):
    unit: Card
    at: Sight

    def deed(self) -> str:
        whose = "their" if self.at is Sight.OWN_PILE else "the"
        return f"discards {self.unit} to scout {whose} {self.at}"


class Saw(Secret, frozen=True):
    final = "It showed you hidden cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"The scouts report: {', '.join(self.cards)}."


class Discarded(Deed, frozen=True):
    cards: tuple[Card, ...]

    def deed(self) -> str:
        return f"discards {tallied(self.cards)}"


class Reshuffled(Deed, frozen=True):
    def deed(self) -> str:
        return "reshuffles the Discard pile"


class Drew(Deed, frozen=True):
    count: int

    def deed(self) -> str:
        return f"draws {counted(self.count, 'card')}"


class Got(Secret, frozen=True):
    final = "It drew cards."

    cards: tuple[Card, ...]

    def tell(self) -> str:
        return f"New in hand: {tallied(self.cards)}."


class Rallied(Deed, frozen=True):
    card: Card

    def deed(self) -> str:
        return f"plays Rally, and takes back {self.card}"


class CalledReserves(Deed, frozen=True):
    def deed(self) -> str:
        return "plays Reserves"


class Sealed(Deed, frozen=True):
    def deed(self) -> str:
        return "sends sealed orders"


class Halted(Deed, frozen=True):
    final = "It showed whether Artillery was among the sealed orders."

    def deed(self) -> str:
        return "plays Difficult Terrain: no flanking and no attack this turn"


class Flanked(Deed, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]
    lead: int

    def deed(self) -> str:
        side = who(1 - self.seat if self.lead > 0 else self.seat)
        tracker = f"{side} is encircled by {abs(self.lead)}" if self.lead else "nobody is encircled"
        return f"flanks with {tallied(self.units)}: {tracker}"


class Fired(Deed, frozen=True):
    final = "It opened sealed orders."

    card: Card

    def deed(self) -> str:
        return f"fires {self.card}"


class Attacked(Deed, frozen=True):
    final = "It opened sealed orders."

    units: tuple[Card, ...]

    def deed(self) -> str:
        return f"attacks with {tallied(self.units)}" if self.units else "does not attack"


class Blocked(Deed, frozen=True):
    blocks: tuple[Fight, ...]

    def deed(self) -> str:
        pairs = [f"{block.attacker} with {block.blocker}" for block in self.blocks]
        return f"blocks {listed(pairs)}"


class Played(Deed, frozen=True):
    battle: Battle
    plays: tuple[Play, ...]

    def deed(self) -> str:
        plays = [words.of_play(self.battle, play) for play in self.plays]
        return f"plays {listed(plays)}" if plays else "plays no Tactics"


class Fought(Event, frozen=True):
    clash: Clash

    def tell(self) -> str:
        return f"{words.of_fight(self.clash)}."


class LostFromHand(Deed, frozen=True):
    cards: tuple[Card, ...]

    def deed(self) -> str:
        return f"loses {tallied(self.cards)} from the hand"


class LostFromPile(Deed, frozen=True):
    final = "It turned up cards."

    cards: tuple[Card, ...]

    def deed(self) -> str:
        return f"loses {tallied(self.cards)} from the Draw pile"

"""What Treachery cards do."""

from games.core.seats import Seat, who
from games.core.words import counted
from games.triumph.pieces import Unit
from games.triumph.printed.events import CardEffect, Harm
from games.triumph.words import BRIEF_EFFECTS


class WoundedByCard(CardEffect, Harm, frozen=True):
    card: str
    target: Unit
    wounds: int

    def tell(self) -> str:
        return f"The {self.card} deals {counted(self.wounds, 'wound')} to {self.target.title}."


class BoonGained(CardEffect, frozen=True):
    seat: Seat
    card: str
    threatened: tuple[Seat, ...] = ()
    """The rivals against whom it could be used."""

    def tell(self) -> str:
        return f"{who(self.seat)}’s units have {BRIEF_EFFECTS[self.card]} this phase."

    def involved(self) -> tuple[Seat, ...]:
        return self.threatened


class Hindered(CardEffect, frozen=True):
    charger: Unit

    def tell(self) -> str:
        return f'The Caltrops take 3" off the charge of {self.charger.title}.'


class Looked(CardEffect, frozen=True):
    seat: Seat
    rival: Seat

    def tell(self) -> str:
        return f"{who(self.seat)} looks at {who(self.rival)}’s hand."

"""Treachery cards that are prepared and played."""

from games.core.events import Event, Gist, Secret
from games.core.seats import Seat, who
from games.triumph.data import AMBUSH, CROSS, JACKAL
from games.triumph.events.attacks import Charged
from games.triumph.printed.events import Destroyed, Played, in_turn_of
from games.triumph.printed.pieces import Held
from games.triumph.words import held_as


class PlayedInTurn(Played, frozen=True):
    """A summary only counts cards, since a name alone would not say what one does."""

    def gists(self) -> tuple[Gist, ...]:
        return (Gist(self.seat, "play", "card", 1),)


class Sprung(Played, frozen=True):
    """An armed card plays itself."""

    against: Seat
    active: Seat

    def tell(self) -> str:
        """Any other card is explained by the line that tells its effect."""
        purpose = ", to cancel their card" if self.card == CROSS else ""
        return f"{super().tell().removesuffix('.')} against {who(self.against)}{purpose}."

    def follows_from(self, earlier: Event) -> bool:
        """The other armed cards are told before the attack that they answer."""
        answered = {CROSS: Played, JACKAL: Destroyed, AMBUSH: Charged}
        return self.card in answered and isinstance(earlier, answered[self.card])

    def gists(self) -> tuple[Gist, ...]:
        return in_turn_of(self.active, Gist(self.seat, "play", "card", 1))


class Prepared(Secret, frozen=True):
    held: Held

    def tell(self) -> str:
        return f"In secret: {self.held.card} is {held_as(self.held) or 'neither armed nor kept'}."

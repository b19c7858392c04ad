"""Events that one seat alone may hear."""

from games.core.events import Event
from games.core.seats import Seat


class Secret(Event, frozen=True):
    seat: Seat

    def audience(self) -> tuple[Seat, ...]:
        return (self.seat,)

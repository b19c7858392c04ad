"""Who had a seat before its present holder, so that what they did stays under their name."""

from collections.abc import Iterator
from typing import NamedTuple

from bot.model.ids import UserId
from bot.model.player import Player, SeatStatus
from bot.model.seating import Seating
from games.core.seats import Seat, who_then

COMPUTER_NAMES = ("Ajax", "Circe", "Nestor", "Medea", "Priam", "Dido", "Jason", "Thetis")


class Tenure(NamedTuple):
    seat: Seat
    entries: range
    name: str
    user_id: UserId | None
    """None for a computer."""

    @property
    def placeholder(self) -> str:
        return who_then(self.seat, self.entries.start)


def as_computer(name: str) -> str:
    return f"{name} (bot)"


def name_of_seat(player: Player) -> str:
    """What a seat goes by after this player. One who has resigned takes their name with them."""
    return COMPUTER_NAMES[player.seat] if player.status is SeatStatus.RESIGNED else player.name


def ended_tenures(seating: Seating, *, has_computers: bool) -> Iterator[Tenure]:
    """Each seat's tenures in order, apart from the present one.

    Between two people a computer has the seat or, at a refereed table, a guest.
    """
    succession = seating.succession
    changed = {p.seat for p in succession if p.held_from or p.held_until}
    for seat in sorted(changed.intersection(range(seating.size))):
        start, name = 0, COMPUTER_NAMES[seat]
        for player in (each for each in succession if each.seat == seat):
            if has_computers and start < player.held_from:
                yield Tenure(seat, range(start, player.held_from), as_computer(name), None)
            if player.held_until:
                start, name = player.held_until, name_of_seat(player)
                yield Tenure(seat, range(player.held_from, start), player.name, player.user_id)

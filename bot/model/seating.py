"""Who sits where at a table."""

from msgspec import field

from bot.model.ids import ANY_DELETED, UserId
from bot.model.player import Player, SeatStatus
from games.core.refusal import Refused
from games.core.seats import REFEREE, Seat
from games.core.stored import Stored, StoredValue


class ErasedHolder(StoredValue, frozen=True):
    """When a seat was held by someone who has since had their data deleted."""

    seat: Seat
    held_from: int = 0
    held_until: int | None = None
    """None if they played to the end."""

    @property
    def name(self) -> str:
        return f"Player {self.seat + 1}"


class Seating(Stored):
    size: int = 0
    """How many seats there are. One that no person holds is a computer's or a guest's."""
    players: list[Player] = field(default_factory=list)
    barred: dict[str, Seat] = field(default_factory=dict)
    """The seat of each person who has had their data deleted, by a keyed hash of their id."""
    erased: list[ErasedHolder] = field(default_factory=list)

    @property
    def people(self) -> list[Player]:
        """The players who still hold their seats."""
        return [player for player in self.players if player.status is SeatStatus.PLAYING]

    @property
    def all_who_played(self) -> list[Player]:
        return [player for player in self.players if player.status is not SeatStatus.INVITED]

    @property
    def succession(self) -> list[Player]:
        """All who have played, in the order in which they took their seats.

        Someone whose data is deleted is here without their id and name, as if they had resigned.
        """
        nameless = [
            Player(
                ANY_DELETED,
                each.seat,
                each.name,
                SeatStatus.RESIGNED,
                held_from=each.held_from,
                held_until=each.held_until,
            )
            for each in self.erased
        ]
        return sorted([*self.all_who_played, *nameless], key=lambda player: player.held_from)

    @property
    def host(self) -> Player:
        unseated = (p for p in self.players if p.referee or p.status is SeatStatus.HOSTING)
        return next(unseated, None) or self.people[0]

    @property
    def invited(self) -> list[Player]:
        return [player for player in self.players if player.status is SeatStatus.INVITED]

    @property
    def is_duel(self) -> bool:
        """Whether it is a game for two, with a person in each seat."""
        return self.size == len(self.people) == 2

    @property
    def unheld(self) -> list[Seat]:
        held = {player.seat for player in self.people}
        return [seat for seat in range(self.size) if seat not in held]

    def holders(self, seat: Seat) -> list[Player]:
        """The people who can act for a seat."""
        return [player for player in self.people if seat in self.seats_of(player)]

    def seats_of(self, player: Player) -> list[Seat]:
        """The seats that someone can act for. A referee who plays never sees another's hand."""
        if not player.referee:
            return [player.seat]
        return [REFEREE, *(self.unheld if player.seat == REFEREE else [player.seat])]

    def other_seats(self, player: Player) -> list[Seat]:
        return [seat for seat in range(self.size) if seat != player.seat]

    def record_of(self, user_id: UserId | None) -> Player | None:
        """Someone's record at this table, whether or not they still hold their seat."""
        return next((player for player in self.players if player.user_id == user_id), None)

    def find(self, user_id: UserId | None) -> Player | None:
        return next((player for player in self.people if player.user_id == user_id), None)

    def player(self, user_id: UserId) -> Player:
        if player := self.find(user_id):
            return player
        known = self.record_of(user_id)
        if known and known.status is SeatStatus.MINDED:
            raise Refused("A computer is minding your seat. Take it back from /play.")
        raise Refused("You have no seat in this game.")

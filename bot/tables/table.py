"""A table and its players, as they are stored."""

from enum import StrEnum
from typing import Any, NewType, Self

from msgspec import Struct, msgpack

from bot import clock
from bot.tables.player import Player, Standing, UserId
from games.core.chance import derived_key
from games.core.deals import Trading
from games.core.game import AnyGame, Result
from games.core.referees import Referee
from games.core.refusal import Refused
from games.core.seats import REFEREE, Names, Seat
from games.registry import EVERY

TableId = NewType("TableId", int)

NO_TABLE = TableId(0)

PACES = {12: "12 hours", 24: "1 day", 48: "2 days", 72: "3 days", 168: "7 days", 0: "no limit"}
DEFAULT_PACE = 48

COMPUTER_NAMES = ("Ajax", "Circe", "Nestor", "Medea", "Priam", "Dido", "Jason", "Thetis")


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"
    """A lobby that closed without a game."""


class Trouble(StrEnum):
    """What the players were last told is wrong, so that they are told only once."""

    NONE = ""
    RULES = "rules"
    LOCKED = "locked"
    FORBIDDEN = "forbidden"
    NO_CHANNEL = "no channel"


class Pause(Struct, frozen=True):
    since: int
    by_moderator: bool
    """Otherwise the bot was removed from the server."""


class Table(Struct, kw_only=True):
    id: TableId = NO_TABLE
    game: str
    guild_id: int
    channel_id: int
    lobby_id: int | None = None
    thread_id: int | None = None
    status: Status = Status.LOBBY
    options: dict[str, str]
    level: str
    """How well this table's computers play."""
    seats: int = 0
    """A seat that no person holds is a computer's."""
    key: bytes
    """All the game's chance comes from this. It is secret until the game is over."""
    opened: int
    entries: int = 0
    """The length of the log."""
    posted: int = 0
    """How much of the log the thread has been told."""
    waiting: tuple[Seat, ...] = ()
    haggling: bool = False
    """An offer may be waiting for a computer's answer."""
    result: Result | None = None
    ended: int | None = None
    practice: bool = False
    rated: bool = False
    """It began with people in every seat, and has not been abandoned."""
    edition: str = ""
    rematch_id: TableId | None = None
    pace: int = DEFAULT_PACE
    """Hours for a turn, or 0."""
    alarm: int | None = None
    pause: Pause | None = None
    trouble: Trouble = Trouble.NONE
    barred: dict[str, Seat] = {}
    """The seat of each person who has had their data deleted, by their disguise."""
    guests: list[str] = []
    """The names of those without a Discord account, who have the last seats."""
    players: list[Player] = []
    notes: dict[int, str] = {}

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def copy(self) -> Self:
        return msgpack.decode(msgpack.encode(self), type=type(self))

    @property
    def rules(self) -> AnyGame:
        return EVERY[self.game]

    @property
    def title(self) -> str:
        return f"{self.rules.title} #{self.id}"

    @property
    def people(self) -> list[Player]:
        """The players who still hold their seats."""
        return [player for player in self.players if player.standing is Standing.PLAYING]

    @property
    def host(self) -> Player:
        return next((player for player in self.people if player.referee), self.players[0])

    @property
    def unheld(self) -> list[Seat]:
        held = {player.seat for player in self.people}
        return [seat for seat in range(self.seats) if seat not in held]

    @property
    def computers(self) -> list[Seat]:
        return [] if self.rules.referee else self.unheld

    @property
    def guest_seats(self) -> list[Seat]:
        return self.unheld if self.rules.referee else []

    @property
    def refereeing(self) -> Referee:
        if self.rules.referee is None:
            raise Refused("This game has no referee.")
        return self.rules.referee

    @property
    def computers_up(self) -> list[Seat]:
        return [seat for seat in self.computers if seat in self.waiting]

    @property
    def needs_a_computer(self) -> bool:
        return not self.pause and (self.haggling or bool(self.computers_up))

    @property
    def trading(self) -> Trading[Any]:
        if self.rules.trading is None:
            raise Refused(f"{self.rules.title} has no deals.")
        return self.rules.trading

    @property
    def names(self) -> Names:
        refereeing = self.rules.referee
        names = Names(
            COMPUTER_NAMES[: self.seats], refereeing.title if refereeing else "", self.notes
        )
        if refereeing and refereeing.teams:
            names[:] = refereeing.teams[: self.seats]
            return names
        names[self.seats - len(self.guests) :] = self.guests
        for standing in reversed(Standing):
            for player in self.players:
                if player.standing is standing is not Standing.INVITED and player.seat != REFEREE:
                    names[player.seat] = player.name
        for seat in self.computers:
            names[seat] += " (bot)"
        return names

    @property
    def vacancies(self) -> list[Seat]:
        """The places that were once a person's, and that a volunteer can take."""
        if not self.waiting or self.practice:
            return []
        if self.rules.referee:
            return [] if any(player.referee for player in self.people) else [REFEREE]
        once_held = {*(player.seat for player in self.players), *self.barred.values()}
        return [seat for seat in self.computers if seat in once_held]

    @property
    def period(self) -> int:
        return self.pace * clock.HOUR

    @property
    def overdue(self) -> list[Seat]:
        deadlines = {player.seat: self.deadline_of(player) for player in self.people}
        return [seat for seat, due in deadlines.items() if due is not None and due <= clock.now()]

    def deadline_of(self, player: Player) -> int | None:
        """None unless their clock is running."""
        running = self.waits_for(player.user_id) and not self.pause
        return player.deadline if running else None

    def holders(self, seat: Seat) -> list[Player]:
        """The people who answer for a seat."""
        return [player for player in self.people if seat in self.hats(player)]

    def hats(self, player: Player) -> list[Seat]:
        """The seats that someone can act for. A referee who plays never sees another's hand."""
        if not player.referee:
            return [player.seat]
        return [REFEREE, *(self.guest_seats if player.seat == REFEREE else [player.seat])]

    def is_up(self, player: Player) -> bool:
        return any(seat in self.waiting for seat in self.hats(player))

    def record_of(self, user_id: UserId | None) -> Player | None:
        """Whatever their standing."""
        return next((player for player in self.players if player.user_id == user_id), None)

    def disguise(self, user_id: UserId) -> str:
        return derived_key(self.key, f"person {user_id}").hex()

    def find(self, user_id: UserId | None) -> Player | None:
        return next((player for player in self.people if player.user_id == user_id), None)

    def player(self, user_id: UserId) -> Player:
        if player := self.find(user_id):
            return player
        known = self.record_of(user_id)
        if known and known.standing is Standing.MINDED:
            raise Refused("A computer is minding your seat. Take it back from /play.")
        raise Refused("You have no seat in this game.")

    def waits_for(self, user_id: UserId) -> bool:
        player = self.find(user_id)
        return player is not None and self.is_up(player)

    def bookmark(self, number: int) -> str:
        """Stands for an entry of the log in a button, where its number would count secret moves."""
        return derived_key(self.key, f"bookmark {number}").hex()[:12]

    def entry_at(self, bookmark: str) -> int | None:
        marked = (number for number in range(self.entries) if self.bookmark(number) == bookmark)
        return next(marked, None) if bookmark else None

    def check_running(self) -> None:
        self.check_live()
        if self.pause:
            why = "by a moderator" if self.pause.by_moderator else "until I am back in its server"
            raise Refused(f"This game is paused {why}.")

    def check_live(self) -> None:
        if self.status is Status.LOBBY:
            raise Refused("This game has not started yet.")
        if self.status is not Status.RUNNING:
            raise Refused("This game is over.")

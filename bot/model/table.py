"""A table: one game, from its lobby to its result."""

from enum import StrEnum
from typing import Any, Self

from msgspec import field, msgpack

from bot import utc
from bot.model.delivery import Delivery
from bot.model.ids import NO_SERVER, NO_TABLE, LeagueId, TableId, UserId
from bot.model.player import Player
from bot.model.puzzles import DailyPuzzle
from bot.model.refereeing import Refereeing
from bot.model.seating import Seating
from bot.model.tenures import COMPUTER_NAMES, Tenure, as_computer, ended_tenures, name_of_seat
from bot.model.unrated import Unrated
from games.core.deals import Trading
from games.core.game import AnyGame, Result
from games.core.referees import Referee
from games.core.refusal import Refused
from games.core.seats import REFEREE, Names, Seat, who
from games.core.stored import Stored, StoredValue
from games.registry import EVERY

PACES = {12: "12 hours", 24: "1 day", 48: "2 days", 72: "3 days", 168: "7 days", 0: "no limit"}
DEFAULT_PACE = 48


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"
    """A lobby that closed without a game."""


class Pause(StoredValue, frozen=True):
    since: int
    by_moderator: bool
    """False if the game or lobby is paused because the bot was removed from its server."""


class EarlierKey(StoredValue, frozen=True):
    key: bytes
    until: int
    """The entry of the log from which the next key was used."""


class InLeague(StoredValue, frozen=True):
    id: LeagueId
    name: str
    began: int


class Table(Stored, kw_only=True):
    id: TableId = NO_TABLE
    guild_id: int
    game_key: str = field(name="game")
    options: dict[str, str]
    level: str
    """How well this table's computers play."""
    pace: int = DEFAULT_PACE
    """The hours that a turn may take, or 0 for no limit."""
    practice: bool = False
    puzzle: DailyPuzzle | None = None
    """A puzzle is a kind of practice, so `practice` is true of it too."""
    league: InLeague | None = None
    key: bytes
    """All the game's chance comes from this. It is secret until the game is over."""
    earlier_keys: list[EarlierKey] = field(default_factory=list)
    """The keys that it had before. A game gets a new one when it is restored from a backup."""

    seating: Seating = field(default_factory=Seating)
    refereeing: Refereeing = field(default_factory=Refereeing)
    delivery: Delivery

    status: Status = Status.LOBBY
    opened: int
    not_before: int = 0
    """A Discord id from just before it was opened. An older message is about another table, which
    had this number in a database that has since been replaced.
    """
    ready_since: int | None = None
    """Since when its lobby has had enough players."""
    full_since: int | None = None
    entries: int = 0
    """The length of the log."""
    waiting: tuple[Seat, ...] = ()
    haggling: bool = False
    """An offer may be waiting for a computer's answer."""
    offer_lapses: int | None = None
    """No open offer lapses before this moment, so the table's alarm is set for it."""
    idle_at: int | None = None
    """When practice closes, unless someone has moved by then."""
    alarm: int | None = None
    pause: Pause | None = None
    holiday: int = 0
    """Until when its server's holiday stops its clocks."""
    nudged: int = 0

    ended: int | None = None
    result: Result | None = None
    ruling: Result | None = None
    """A moderator's correction of the winner. `result` stays, since an export must verify."""
    rated: bool = False
    """It began with people in every seat, and has not been abandoned."""
    why_unrated: Unrated | None = None
    """What first kept it from being rated, if it is a game by post."""
    under_way: bool = False
    """Everyone has had two turns. Until then only a leaver's loss is rated."""
    voided: bool = False
    rematch_id: TableId | None = None

    def __repr__(self) -> str:
        return f"<{self.title}>"

    def copy(self) -> Self:
        return msgpack.decode(msgpack.encode(self), type=type(self))

    @property
    def game(self) -> AnyGame:
        return EVERY[self.game_key]

    @property
    def referee(self) -> Referee:
        if self.game.referee is None:
            raise Refused("This game has no referee.")
        return self.game.referee

    @property
    def trading(self) -> Trading[Any]:
        if self.game.trading is None:
            raise Refused(f"{self.game.title} has no deals.")
        return self.game.trading

    @property
    def title(self) -> str:
        if self.puzzle:
            return f"{self.game.title} puzzle of {self.puzzle.date}"
        return f"{self.game.title} #{self.id}"

    @property
    def is_private(self) -> bool:
        """Whether it is one person's practice, with no server, no lobby and no thread.

        Its `channel_id` only says where it was started.
        """
        return self.guild_id == NO_SERVER

    @property
    def outcome(self) -> Result | None:
        """The result that stands."""
        return self.ruling or self.result

    @property
    def is_stalled(self) -> bool:
        """Whether it is running, and is in trouble or waits for someone whose time is up."""
        is_late = any(p.clock.told_late and self.is_up(p) for p in self.seating.people)
        return self.status is Status.RUNNING and (is_late or bool(self.delivery.trouble))

    @property
    def is_idle(self) -> bool:
        return self.idle_at is not None and self.idle_at <= utc.now()

    @property
    def computers(self) -> list[Seat]:
        return [] if self.game.referee else self.seating.unheld

    @property
    def guest_seats(self) -> list[Seat]:
        return self.seating.unheld if self.game.referee else []

    @property
    def computers_up(self) -> list[Seat]:
        return [seat for seat in self.computers if seat in self.waiting]

    @property
    def needs_a_computer(self) -> bool:
        return not self.pause and (self.haggling or bool(self.computers_up))

    @property
    def names(self) -> Names:
        referee, size, guests = self.game.referee, self.seating.size, self.refereeing.guests
        names = Names(
            COMPUTER_NAMES[:size], referee.title if referee else "", self.refereeing.notes
        )
        if self.game.teams:
            names[:] = self.game.teams[:size]
            return names
        names[size - len(guests) :] = guests
        for player in self.seating.succession:
            if player.seat != REFEREE:
                names[player.seat] = player.name if referee else name_of_seat(player)
        for seat in self.computers:
            names[seat] = as_computer(names[seat])
        for erased in self.seating.erased:
            if erased.held_until is None:
                names[erased.seat] = erased.name
        names.earlier = {tenure.placeholder: tenure.name for tenure in self.tenures}
        return names

    @property
    def tenures(self) -> list[Tenure]:
        """Who has had its seats before. A team's seat is always that team's."""
        if self.game.teams:
            return []
        return [*ended_tenures(self.seating, has_computers=not self.game.referee)]

    def as_of(self, entry: int, text: str) -> str:
        """Have a text name whoever had each seat at this entry of the log."""
        for tenure in self.tenures:
            if entry in tenure.entries:
                text = text.replace(who(tenure.seat), tenure.placeholder)
        return text

    @property
    def keys(self) -> dict[int, bytes]:
        """Every key that the game has had, by the entry where it starts."""
        starts = [0, *(each.until for each in self.earlier_keys)]
        return dict(zip(starts, [*(each.key for each in self.earlier_keys), self.key], strict=True))

    def stop_rating(self, why: Unrated) -> None:
        if self.rated:
            self.rated, self.why_unrated = False, why

    def forget_thread(self) -> None:
        """Have a new lobby posted, and a new thread made from it, for its next letter."""
        self.delivery.thread_id = self.delivery.lobby_id = None
        self.delivery.in_forum = False
        for player in self.seating.players:
            player.told.thread_replaced()

    def is_up(self, player: Player) -> bool:
        return any(seat in self.waiting for seat in self.seating.seats_of(player))

    def waits_for(self, user_id: UserId) -> bool:
        """Whether it waits for this person's move. A paused game waits for nobody."""
        player = self.seating.find(user_id)
        return player is not None and self.is_up(player) and not self.pause

    def calls(self, user_id: UserId) -> bool:
        """Whether there is something to notify them of: their turn, or the result."""
        return self.result is not None or self.waits_for(user_id)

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

    def check_begun(self) -> None:
        """Refuse a lobby, whether it is open or has closed. A game that is over will do."""
        if not self.entries:
            self.check_live()

"""A table and its players, as they are stored."""

from enum import StrEnum
from typing import Any, NewType

from msgspec import Struct

from games.core.chance import derived_key
from games.core.deals import Trading
from games.core.game import AnyGame, Result
from games.core.refusal import Refused
from games.core.seats import Seat
from games.registry import GAMES

TableId = NewType("TableId", int)
UserId = NewType("UserId", int)

NO_TABLE = TableId(0)

COMPUTER_NAMES = ("Ajax", "Circe", "Nestor", "Medea", "Priam", "Dido", "Jason", "Thetis")


class Status(StrEnum):
    LOBBY = "lobby"
    RUNNING = "running"
    OVER = "over"
    CANCELLED = "cancelled"
    """A lobby that closed without a game."""


class Standing(StrEnum):
    PLAYING = "playing"
    RESIGNED = "resigned"


class Player(Struct):
    """One person at one table."""

    user_id: UserId
    seat: Seat
    name: str
    standing: Standing = Standing.PLAYING
    prompt: int = 0
    """Counts the questions put to this person. A button from an earlier one is stale."""
    draft: list[str] = []
    """The answers of a half-made move."""
    called: bool = False
    """They have been told that the game waits for them."""
    hand_shown: str = ""
    last_move: int = 0

    def ask_anew(self, draft: list[str] | None = None) -> None:
        self.prompt += 1
        self.draft = draft or []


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
    rematch_id: TableId | None = None
    players: list[Player] = []

    def __repr__(self) -> str:
        return f"<{self.title}>"

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def title(self) -> str:
        return f"{self.rules.title} #{self.id}"

    @property
    def people(self) -> list[Player]:
        """The players who still hold their seats."""
        return [player for player in self.players if player.standing is Standing.PLAYING]

    @property
    def computers(self) -> list[Seat]:
        held = {player.seat for player in self.people}
        return [seat for seat in range(self.seats) if seat not in held]

    @property
    def computers_up(self) -> list[Seat]:
        return [seat for seat in self.computers if seat in self.waiting]

    @property
    def needs_a_computer(self) -> bool:
        return self.haggling or bool(self.computers_up)

    @property
    def trading(self) -> Trading[Any]:
        if self.rules.trading is None:
            raise Refused(f"{self.rules.title} has no deals.")
        return self.rules.trading

    @property
    def names(self) -> list[str]:
        names = list(COMPUTER_NAMES[: self.seats])
        for player in self.players:
            names[player.seat] = player.name
        for seat in self.computers:
            names[seat] += " (bot)"
        return names

    def find(self, user_id: UserId | None) -> Player | None:
        return next((player for player in self.people if player.user_id == user_id), None)

    def player(self, user_id: UserId) -> Player:
        if player := self.find(user_id):
            return player
        raise Refused("You have no seat in this game.")

    def waits_for(self, user_id: UserId) -> bool:
        player = self.find(user_id)
        return player is not None and player.seat in self.waiting

    def bookmark(self, number: int) -> str:
        """Stands for an entry of the log in a button, where its number would count secret moves."""
        return derived_key(self.key, f"bookmark {number}").hex()[:12]

    def entry_at(self, bookmark: str) -> int | None:
        marked = (number for number in range(self.entries) if self.bookmark(number) == bookmark)
        return next(marked, None) if bookmark else None

    def check_running(self) -> None:
        if self.status is Status.LOBBY:
            raise Refused("This game has not started yet.")
        if self.status is not Status.RUNNING:
            raise Refused("This game is over.")

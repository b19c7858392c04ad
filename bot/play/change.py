"""One table, while a transaction changes it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct, structs

from bot.model.delivery import Destination
from bot.model.ids import UserId
from bot.model.letters import Letter
from bot.model.people import Person
from bot.model.player import Player
from bot.model.table import Table
from bot.play.correspondence import Correspondence
from bot.release import games_digest
from bot.store import log, outbox, people
from bot.store.database import Transaction
from bot.store.states import pack, unpack
from games.core.events import Event, notice
from games.core.log import Entry, Kind
from games.core.seats import Seat


class Made(NamedTuple):
    """A move that was made: the packed states before and after it, and its events."""

    before: bytes
    after: bytes
    events: list[Event]


class Change(Correspondence):
    def __init__(self, tx: Transaction, table: Table, persons: list[Person], packed: bytes) -> None:
        super().__init__(tx)
        self.table = table
        self.moves: list[Made] = []
        """The moves that `follow_plans` has yet to check the plans against."""
        self.packed = self._packed_before = packed
        self._state: Struct | None = None
        self._views: dict[Seat | None, Any] = {}
        self._people = {person.user_id: person for person in persons}

    @property
    def has_read_state(self) -> bool:
        return self._state is not None

    def state(self) -> Struct:
        if self._state is None:
            self._state = unpack(self.table.game, self.packed)
        return self._state

    def copy_of_state(self) -> Struct:
        """A state on which a move can be tried without being made."""
        return unpack(self.table.game, pack(self.state()))

    def view(self, seat: Seat | None) -> Any:
        if seat not in self._views:
            self._views[seat] = self.table.game.view(self.state(), seat)
        return self._views[seat]

    def changes_for_spectators(self, part: Callable[[Any], object] = lambda view: view) -> bool:
        """Whether the spectators' view, or some `part` of it, has been altered by this change."""
        game = self.table.game
        if not self._packed_before or self.packed == self._packed_before:
            return self.packed != self._packed_before
        before = game.view(unpack(game, self._packed_before), None)
        return part(before) != part(game.view(self.state(), None))

    def player(self, user_id: UserId) -> Player:
        return self.table.seating.player(user_id)

    def person(self, player: Player) -> Person:
        return self._people.get(player.user_id) or Person(player.user_id)

    async def allow_dms(self, player: Player) -> None:
        """Joining a game counts as consent, so try DMs again even if they failed before."""
        self._people[player.user_id] = await people.update(
            self.tx, player.user_id, dms_closed=False
        )

    async def append(self, entry: Entry, state: Struct | None = None) -> None:
        """Add an entry to the log.

        With no `state`, the last one is copied without being read, so that a damaged game can be
        ended.
        """
        if state is not None:
            self._state, self.packed = state, pack(state)
            self._views = {}
        entry = structs.replace(entry, version=self.table.game.version, worded_by=games_digest())
        await log.append(self.tx, self.table.id, entry, self.packed)
        self.table.entries += 1

    async def announce(self, text: str) -> None:
        await self.append(Entry(self.table.entries, Kind.NOTICE, [notice(text, landmark=True)]))

    async def owe(self, letter: Letter, user_id: UserId | None = None, due: int = 0) -> None:
        """Put a letter in the outbox: for this person's DMs or, with no id, for the thread."""
        await self.owe_at(Destination(self.table.id, user_id), letter, due)

    async def retry_letters(self) -> None:
        await outbox.retry_now(self.tx, self.table.id)
        self.addressed.add(Destination(self.table.id))

"""One transaction at one table: the moves made in it, and their entries in the log."""

from typing import Any

from msgspec import Struct, json

from bot import clock
from bot.store import log, offers, outbox, people
from bot.store.database import Transaction
from bot.store.letters import Letter
from bot.store.outbox import Destination
from bot.store.people import Person
from bot.tables.player import Player, UserId
from bot.tables.table import Status, Table, Trouble
from games.core.chance import Chance
from games.core.deals import Exchange, Verdict
from games.core.events import Event, Line
from games.core.game import Result
from games.core.log import Entry, Kind, Mover, why_final
from games.core.record import edition
from games.core.seats import Seat


class Sitting:
    def __init__(self, tx: Transaction, table: Table, persons: list[Person], packed: bytes) -> None:
        self.tx = tx
        self.table = table
        self.addressed: set[Destination] = set()
        self.events: list[Event] = []
        self.state_changed = False
        self._state: Struct | None = None
        self._views: dict[Seat, Any] = {}
        self._people = {person.user_id: person for person in persons}
        self._packed = packed

    def state(self) -> Struct:
        if self._state is None:
            self._state = log.unpack(self.table, self._packed)
        return self._state

    def view(self, seat: Seat) -> Any:
        if seat not in self._views:
            self._views[seat] = self.table.rules.view(self.state(), seat)
        return self._views[seat]

    def hand(self, player: Player) -> str:
        return self.table.rules.hand(self.view(player.seat))

    def person(self, player: Player) -> Person:
        return self._people.get(player.user_id) or Person(player.user_id)

    async def welcome(self, player: Player) -> None:
        """Joining a game asks for DMs, so a door that was closed gets one more knock."""
        self._people[player.user_id] = await people.change(
            self.tx, player.user_id, dms_closed=False
        )

    async def start(self) -> None:
        table = self.table
        state, events = table.rules.begin(table.seats, table.options, Chance(table.key, 0))
        table.status = Status.RUNNING
        table.edition = edition(table.rules)
        table.rated = not (table.computers or table.rules.referee)
        if table.rules.referee or table.practice:
            table.pace = 0
        for player in table.people:
            await self.welcome(player)
        await self.enter(Entry(0, Kind.START, [event.line() for event in events]), state)

    async def move(self, seat: Seat, action: object, mover: Mover) -> None:
        table, state = self.table, self.state()
        table.check_running()
        chance = Chance(table.key, table.entries)
        events = table.rules.play(state, seat, action, chance)
        lines, final = [event.line() for event in events], why_final(action, events, chance)
        encoded = json.encode(action).decode()
        await self.enter(Entry(table.entries, Kind.MOVE, lines, seat, encoded, mover, final), state)
        self.events += events
        turning_point = any(e.landmark for e in events) and not isinstance(action, Exchange)
        for player in table.holders(seat):
            if turning_point and seat in table.waiting:
                player.begin_turn()
        for event in events:
            if isinstance(event, Verdict):
                await self._mark(event)

    async def move_in_person(self, player: Player, action: object) -> None:
        """A move whose maker is there, and will see its outcome in the answer to it."""
        up_since = player.up_since if self.table.is_up(player) else None
        player.called = True
        await self.move(player.acting, action, Mover.PERSON)
        if not (self.table.is_up(player) and player.called):
            player.end_turn(up_since)
        self.shown_to(player)
        player.misses = 0

    def shown_to(self, player: Player) -> None:
        player.ask_anew()
        player.called = True
        player.last_move = self.table.entries - 1
        player.hand_shown = self.hand(player)

    async def enter(self, entry: Entry, state: Struct) -> None:
        """Log a new state, and follow it: to whoever is now waited for, or to the end."""
        table = self.table
        self._state, self._views, self.state_changed = state, {}, True
        await self._append(entry, state)
        if table.trouble is Trouble.RULES:
            table.trouble = Trouble.NONE
        before, table.waiting = table.waiting, table.rules.waiting(state)
        for player in table.people:
            if any(s in table.waiting and s not in before for s in table.hats(player)):
                player.begin_turn()
        if result := table.rules.result(state):
            self._close(result)

    async def announce(self, text: str) -> None:
        await self._append(Entry(self.table.entries, Kind.NOTICE, [Line(text, landmark=True)]))

    async def whisper(self, seat: Seat, text: str) -> None:
        await self._append(Entry(self.table.entries, Kind.NOTICE, [Line(text, (seat,))]))

    async def end(self, result: Result) -> None:
        """Stop a game that its rules have not ended."""
        await self._append(Entry(self.table.entries, Kind.NOTICE, []))
        self.table.rated &= any(map(self.table.holders, result.winners))
        self._close(result)

    def owe(self, letter: Letter, user_id: UserId | None = None) -> None:
        self.owe_to(Destination(self.table.id, user_id), letter)

    def owe_to(self, to: Destination, letter: Letter) -> None:
        outbox.owe(self.tx, to, letter)
        self.addressed.add(to)

    async def hurry(self) -> None:
        await outbox.hurry(self.tx, self.table.id)
        self.addressed.add(Destination(self.table.id))

    async def _mark(self, verdict: Verdict) -> None:
        if offer := await offers.find(self.tx, self.table.id, verdict.deal):
            offer.judge(verdict, self.table.entries - 1)
            await offers.save(self.tx, offer)

    async def _append(self, entry: Entry, state: Struct | None = None) -> None:
        await log.append(self.tx, self.table.id, entry, state)
        self.table.entries += 1

    def _close(self, result: Result) -> None:
        table = self.table
        table.status, table.result, table.waiting = Status.OVER, result, ()
        table.ended, table.pause, table.barred = clock.now(), None, {}

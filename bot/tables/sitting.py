"""One transaction at one table: the moves made in it, and their entries in the log."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct, json

from bot.store import log, offers, outbox, people
from bot.store.database import Transaction
from bot.store.log import Entry, Kind
from bot.store.outbox import Destination, Letter
from bot.tables.table import Player, Standing, Status, Table, UserId
from games.core.chance import Chance
from games.core.deals import Verdict
from games.core.events import Line
from games.core.game import Result
from games.core.seats import Seat, who


class Sitting:
    def __init__(self, tx: Transaction, table: Table) -> None:
        self.tx = tx
        self.table = table
        self.addressed: set[Destination] = set()
        self._state: Struct | None = None

    async def state(self) -> Struct:
        if self._state is None:
            self._state = await log.state_after(self.tx, self.table, self.table.entries - 1)
        return self._state

    async def view(self, seat: Seat) -> Any:
        return self.table.rules.view(await self.state(), seat)

    async def hand(self, player: Player) -> str:
        return self.table.rules.hand(await self.view(player.seat))

    async def start(self) -> None:
        table = self.table
        self._state, events = table.rules.begin(table.seats, table.options, self._chance())
        table.status = Status.RUNNING
        for player in table.people:
            # Joining a game asks for DMs, so a door that was closed gets one more knock.
            await people.change(self.tx, player.user_id, dms_closed=False)
        await self.owe(outbox.Thread())
        await self._record(Kind.START, [event.line() for event in events])
        await self._follow_rules()

    async def move(self, seat: Seat, action: object) -> None:
        self.table.check_running()
        events = self.table.rules.play(await self.state(), seat, action, self._chance())
        await self._record(Kind.MOVE, [event.line() for event in events], seat, action)
        await self._follow_rules()
        for event in events:
            if isinstance(event, Verdict):
                await self._mark(event)

    async def move_in_person(self, player: Player, action: object) -> None:
        """A move whose maker is there, and will see its outcome in the answer to it."""
        await self.move(player.seat, action)
        player.ask_anew()
        player.last_move = self.table.entries - 1
        player.hand_shown = await self.hand(player)

    async def resign(self, player: Player) -> None:
        table = self.table
        table.check_running()
        name = who(player.seat)
        rivals = [seat for seat in range(table.seats) if seat != player.seat]
        if len(rivals) == 1:
            await self.end(Result((*rivals,), f"{name} resigns, and {who(rivals[0])} wins."))
        elif table.people == [player]:
            await self.end(Result((), f"{name} resigns. With no person left, the game ends."))
        else:
            player.standing = Standing.RESIGNED
            table.haggling = table.rules.trading is not None
            await self.announce(f"{name} resigns, and a computer takes the seat.")

    async def announce(self, text: str) -> None:
        await self._record(Kind.NOTICE, [Line(text, landmark=True)])

    async def end(self, result: Result) -> None:
        """Stop a game that its rules have not ended."""
        await self._record(Kind.NOTICE, [])
        self._close(result)

    async def owe(self, letter: Letter, user_id: UserId | None = None) -> None:
        await self.owe_to(Destination(self.table.id, user_id), letter)

    async def owe_to(self, to: Destination, letter: Letter) -> None:
        await outbox.owe(self.tx, to, letter)
        self.addressed.add(to)

    async def _mark(self, verdict: Verdict) -> None:
        if offer := await offers.find(self.tx, self.table.id, verdict.deal):
            offer.mark(verdict.pledger, verdict.kept)
            await offers.save(self.tx, offer)

    def _chance(self) -> Chance:
        return Chance(self.table.key, self.table.entries)

    async def _record(
        self, kind: Kind, lines: Iterable[Line], seat: Seat | None = None, action: object = None
    ) -> None:
        encoded = None if action is None else json.encode(action).decode()
        entry = Entry(self.table.entries, kind, seat, encoded, list(lines))
        await log.append(self.tx, self.table.id, entry, await self.state())
        self.table.entries += 1

    async def _follow_rules(self) -> None:
        table, state = self.table, await self.state()
        before, table.waiting = table.waiting, table.rules.waiting(state)
        for player in table.people:
            if player.seat in table.waiting and player.seat not in before:
                player.ask_anew()
                player.called = False
        if result := table.rules.result(state):
            self._close(result)

    def _close(self, result: Result) -> None:
        self.table.status = Status.OVER
        self.table.result = result
        self.table.waiting = ()

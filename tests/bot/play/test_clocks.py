"""The clocks, held against a model that just counts down while it should."""

import random
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from bot import utc
from bot.messages.ids import Route
from bot.messages.listing import game_list
from bot.model.delivery import Trouble
from bot.play.moderation import acts
from bot.play.telling import trouble
from bot.play.timing import holidays, pauses, timeouts
from bot.play.timing.clocks import overdue
from bot.play.transactions import Transactions
from bot.play.turns import move_in_person
from bot.play.undo import take_back
from bot.service.uptime import Uptime
from bot.store.database import Database
from bot.utc import DAY, HOUR
from games.core.chance import Chance
from games.core.refusal import Refused
from games.registry import GAMES
from tests.marks import cases
from tests.wire.stock import start_table, user_at

pytestmark = pytest.mark.slow

TICK = HOUR // 2
PERIOD = 12 * HOUR


class Model:
    def __init__(self, up):
        self.now = 10**9
        self.up, self.left = up, {up: PERIOD}
        self.away_until = dict.fromkeys(range(3), 0)
        self.stopped_by, self.missed_last = set(), set()

    @property
    def is_out_of_time(self):
        return self.left[self.up] <= (0 if self.up in self.missed_last else -PERIOD)

    def tick(self):
        if not self.stopped_by and self.away_until[self.up] <= self.now:
            self.left[self.up] -= TICK
        self.now += TICK

    def turn_of(self, seat):
        self.up, self.left[seat] = seat, PERIOD


class Trial:
    """One game of Iliad. Each method does a thing to the bot and to the model."""

    def __init__(self, database, rng):
        self.rng, self.wrong_by = rng, 0
        self.model, self.uptime = Model(0), Uptime(database)
        self.transactions = Transactions(database, self.uptime.catch_up)

    def changing(self):
        return self.transactions.changing(1)

    async def sweep(self):
        await self.uptime.up()
        table = await self.transactions.table(1)
        if table.alarm is not None and table.alarm <= utc.now():
            async with self.changing() as change:
                await timeouts.handle_alarm(change)
            table, entries = change.table, table.entries
            missed = self.model.is_out_of_time and not self.model.stopped_by
            assert (table.entries > entries) == missed
            if missed and table.waiting:
                self.model.missed_last.add(self.model.up)
                self.model.turn_of(table.waiting[0])
        assert self.model.left[self.model.up] > -PERIOD or not table.waiting

    async def wait(self):
        for _ in range(self.rng.choice([1, 3, 9, 26])):
            self.model.tick()
            await self.sweep()
            if not await self.is_on():
                return

    async def move(self):
        async with self.changing() as change:
            action = change.table.game.think("easy", change.view(self.model.up), Chance(b"whim"))
            await move_in_person(change, change.player(user_at(1, self.model.up)), action)
        self.model.missed_last.discard(self.model.up)
        sieged = change.table.waiting == (self.model.up,) and not any(
            e.landmark for e in change.events
        )
        if change.table.waiting and not sieged:
            self.model.turn_of(change.table.waiting[0])

    async def undo(self):
        seat = self.rng.randrange(3)
        async with self.changing() as change:
            await take_back(change, user_at(1, seat))
        self.model.up = seat

    async def go_away(self):
        seat, days = self.rng.choice([self.model.up, self.rng.randrange(3)]), self.rng.randrange(3)
        async with self.transactions.writing() as batch:
            await holidays.go_away(batch, user_at(1, seat), days)
        self.model.away_until[seat] = self.model.now + days * DAY

    async def pause_or_resume(self):
        async with self.changing() as change:
            if change.table.pause:
                await pauses.resume(change)
            else:
                pauses.pause(change.table)
        self.model.stopped_by ^= {"pause"}

    async def lose_or_regain_the_thread(self):
        async with self.changing() as change:
            if change.table.delivery.is_cut_off:
                await trouble.reached(change)
            else:
                await trouble.cut_off(change, Trouble.LOCKED)
        self.model.stopped_by ^= {"thread"}

    async def extend(self):
        async with self.changing() as change:
            await acts.Extend(2).do(change, 1)
        self.model.left[self.model.up] = max(self.model.left[self.model.up], 0) + 2 * HOUR

    async def be_down(self):
        """Half the time it is a crash, and the first thing to happen afterwards is no sweep."""
        if crash := self.rng.random() < 0.5:
            self.uptime.__init__(self.transactions.database)
        else:
            await self.uptime.down()
        self.model.now += self.rng.choice([2, 30, 100]) * HOUR
        if crash:
            async with self.changing():
                pass
        await self.sweep()

    async def have_the_wrong_date(self):
        for self.wrong_by in (-30 * DAY, 0):
            await self.sweep()

    async def is_on(self):
        table = await self.transactions.table(1)
        return table.waiting and not table.computers

    async def check(self):
        table, model = await self.transactions.table(1), self.model
        player, left = table.seating.player(user_at(1, model.up)), model.left[model.up]
        assert table.waiting == (model.up,)
        assert (PERIOD if player.clock.left is None else player.clock.left) == left
        running = not model.stopped_by
        is_late = "pause" not in model.stopped_by and left <= 0
        assert overdue(table) == ([model.up] if is_late else [])
        deadline = max(model.now, model.away_until[model.up]) + left
        for each in table.seating.players:
            assert each.clock.deadline == (deadline if running and each is player else None)
            row = game_list([table], each.user_id, Route.PLAY)[1].text
            assert ("your turn" in row) == (each is player and "pause" not in model.stopped_by)
            assert (f"<t:{deadline}:" in row) == (each is player and running and left > 0)


@pytest.mark.parametrize("seed", cases(range(2), range(2, 8)))
async def test_time_is_a_budget_that_runs_only_while_it_should(database, monkeypatch, seed):
    trial = Trial(await Database.open(database), rng := random.Random(seed))
    monkeypatch.setattr(
        utc, "moment", lambda: datetime.fromtimestamp(trial.model.now + trial.wrong_by, UTC)
    )
    steps = [
        *[trial.wait, trial.move, trial.undo, trial.go_away] * 3,
        *[trial.pause_or_resume, trial.lose_or_regain_the_thread, trial.extend],
        *[trial.be_down, trial.have_the_wrong_date],
    ]
    try:
        async with trial.transactions.writing() as batch:
            await start_table(batch, GAMES["iliad"], 1, pace=12)
        trial.model.turn_of((await trial.transactions.table(1)).waiting[0])
        await trial.sweep()
        for done in range(120):
            with suppress(Refused):
                await rng.choice(steps)()
            if not await trial.is_on():
                assert done > 20
                break
            await trial.check()
    finally:
        await trial.transactions.database.close()

import asyncio

import pytest
from msgspec import json

from bot.store import log, outbox, tables
from bot.store.database import Database
from bot.tables import lobby, moving
from bot.tables.hall import Hall
from games.core.chance import Chance
from games.core.log import Mover
from games.core.refusal import Refused
from games.registry import GAMES


@pytest.fixture
async def hall(database):
    db = await Database.open(database)
    yield Hall(db, lambda sitting: None)
    await db.close()


async def started(hall, game):
    host, *guests = (
        lobby.Account(n, f"Name {n}", f"user{n}") for n in range(100, 100 + game.seats[0])
    )
    table = lobby.new_table(game, guild_id=1, channel_id=2, host=host)
    for guest in guests:
        lobby.join(table, guest)
    async with hall.database.writing() as tx:
        await tables.add(tx, table)
    async with hall.change(table.id) as sitting:
        await sitting.start()
    return sitting.table


async def test_simultaneous_clicks_on_one_button_make_one_move(hall):
    table = await started(hall, GAMES["iliad"])
    player = table.players[table.waiting[0]]

    async def click(prompt, value):
        async with hall.change(table.id) as sitting:
            await moving.pick(sitting, player.user_id, prompt, value)

    await click(player.prompt, "pass")
    clicks = (click(player.prompt + 1, "yes") for _ in range(50))
    outcomes = await asyncio.gather(*clicks, return_exceptions=True)
    assert outcomes.count(None) == 1
    assert sum(isinstance(outcome, Refused) for outcome in outcomes) == 49
    assert (await hall.table(table.id)).entries == 2


async def test_a_move_whose_messages_cannot_be_stored_is_not_stored_either(hall, monkeypatch):
    table = await started(hall, GAMES["iliad"])
    mover = table.players[table.waiting[0]]

    def disk_full(*_):
        raise OSError

    monkeypatch.setattr(outbox, "owe", disk_full)
    with pytest.raises(OSError):  # noqa: PT011
        async with hall.change(table.id) as sitting:
            await moving.command(sitting, mover.user_id, {"move": "pass", "confirm": "yes"})
    assert await hall.table(table.id) == table
    async with hall.database.reading() as tx:
        assert await tx.column("SELECT count(*) FROM log") == [1]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_stored_log_replays_to_every_stored_state_and_names_nobody(hall, game):
    table = await started(hall, game)
    while table.waiting and table.entries < 40:
        async with hall.change(table.id) as sitting:
            seat = table.waiting[0]
            whim = Chance(b"whim", table.entries)
            await sitting.move(seat, game.think("random", sitting.view(seat), whim), Mover.PERSON)
        table = sitting.table
    state, _ = game.begin(table.seats, table.options, Chance(table.key, 0))
    async with hall.database.reading() as tx:
        for entry in await log.entries(tx, table.id, range(1, table.entries)):
            game.play(
                state, entry.seat, game.load_action(entry.action), Chance(table.key, entry.number)
            )
            assert state == await log.state_after(tx, table, entry.number)
            assert b"Name" not in json.encode([entry, state])

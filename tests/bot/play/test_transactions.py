import asyncio

import pytest
from msgspec import json

from bot.model.people import Account
from bot.play import moves
from bot.play.lobbies.opening import new_table
from bot.play.lobbies.starting import start_game
from bot.play.seating import by_post
from bot.play.transactions import Transactions
from bot.play.turns import make_move
from bot.store import log, outbox, tables
from bot.store.database import Database
from games.core.chance import Chance
from games.core.log import Mover
from games.core.refusal import Refused
from games.registry import ONLINE


@pytest.fixture
async def transactions(database):
    db = await Database.open(database)
    yield Transactions(db)
    await db.close()


async def started(transactions, game):
    host, *guests = (Account(n, f"Name {n}", f"user{n}") for n in range(100, 100 + game.seats[0]))
    table = new_table(game, guild_id=1, channel_id=2, host=host)
    for guest in guests:
        by_post.seat(table, guest)
    async with transactions.database.writing() as tx:
        await tables.add(tx, table)
    async with transactions.changing(table.id) as change:
        await start_game(change)
    return change.table


async def test_simultaneous_clicks_on_one_button_make_one_move(transactions):
    table = await started(transactions, ONLINE["iliad"])
    player = table.seating.players[table.waiting[0]]

    async def click(prompt, value):
        async with transactions.changing(table.id) as change:
            await moves.pick(change, player.user_id, prompt, value)

    await click(player.prompt, "pass")
    clicks = (click(player.prompt + 1, "yes") for _ in range(50))
    outcomes = await asyncio.gather(*clicks, return_exceptions=True)
    assert outcomes.count(None) == 1
    assert sum(isinstance(outcome, Refused) for outcome in outcomes) == 49
    assert (await transactions.table(table.id)).entries == 2


async def test_a_move_whose_messages_cannot_be_stored_is_not_stored_either(
    transactions, monkeypatch
):
    table = await started(transactions, ONLINE["iliad"])
    mover = table.seating.players[table.waiting[0]]

    def disk_full(*_):
        raise OSError

    monkeypatch.setattr(outbox, "owe", disk_full)
    with pytest.raises(OSError):  # noqa: PT011
        async with transactions.changing(table.id) as change:
            await moves.command(change, mover.user_id, {"move": "pass", "confirm": "yes"})
    assert await transactions.table(table.id) == table
    async with transactions.reading() as tx:
        assert await tx.column("SELECT count(*) FROM log") == [1]


@pytest.mark.parametrize("game", ONLINE.values(), ids=ONLINE)
async def test_the_stored_log_replays_to_every_stored_state_and_names_nobody(transactions, game):
    table = await started(transactions, game)
    while table.waiting and table.entries < 40:
        async with transactions.changing(table.id) as change:
            seat = table.waiting[0]
            whim = Chance(b"whim", table.entries)
            await make_move(
                change, seat, game.think("random", change.view(seat), whim), Mover.PERSON
            )
        table = change.table
    state, _ = game.begin(table.seating.size, table.options, Chance(table.key, 0))
    async with transactions.reading() as tx:
        for entry in await log.entries(tx, table.id, range(1, table.entries)):
            game.play(
                state, entry.seat, game.load_action(entry.action), Chance(table.key, entry.number)
            )
            assert state == await log.state_after(tx, table, entry.number)
            assert b"Name" not in json.encode([entry, state])

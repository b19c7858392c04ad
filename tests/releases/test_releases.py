"""Every released format must open, whole, and its games play on."""

import shutil

import pytest

from bot.deals import answering
from bot.messages.panel import panel
from bot.store import letters, log, offers, outbox, tables
from bot.store.database import Database
from bot.store.schema import migrations
from bot.tables.hall import Hall
from renderers.renderer import Picture
from tests.releases.make_fixture import FOLDER, play_on


@pytest.mark.parametrize("version", range(1, len(migrations()) + 1))
async def test_a_released_database_opens_and_its_games_play_on(database, version):
    shutil.copy(FOLDER / f"format-{version}.sqlite", database)
    hall = Hall(await Database.open(database), lambda sitting: None)
    try:
        async with hall.database.reading() as tx:
            stored = [await tables.load(tx, n) for n in await tx.column("SELECT id FROM tables")]
            for table in stored:
                for entry in await log.entries(tx, table.id, range(1, table.entries)):
                    table.rules.load_action(entry.action)
                    await log.state_after(tx, table, entry.number)
                assert isinstance(
                    (await outbox.queue(tx, (table.id, None)))[0].letter, letters.Post
                )
            standing = [offer for table in stored for offer in await offers.standing(tx, table)]
        assert len({table.game for table in stored}) >= 7
        assert len(standing) == 2
        for offer in standing:
            async with hall.change(offer.table_id) as sitting:
                taker = sitting.table.holders(offer.taker)[0]
                assert (await answering.accept(sitting, taker, offer.id, [])).stage == "accepted"
        for table in stored:
            shown = panel(await hall.scene(table.id, table.people[-1].user_id))
            assert sum(isinstance(block, Picture) for block in shown) == 2
            played = await play_on(hall, table.id, 20 if table.rules.referee else 1000)
            assert played.entries > table.entries
            assert played.result or table.rules.referee
    finally:
        await hall.database.close()

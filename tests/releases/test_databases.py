"""Every released format must open, and its games play on."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.messages.panel import panel
from bot.model.delivery import Destination
from bot.play.deals import answers
from bot.play.transactions import Transactions
from bot.store import deals, log, outbox, tables
from bot.store.database import Database
from bot.store.migrating import migrate
from games.core.log import Kind
from games.core.seats import seats_named
from renderers.renderer import Picture
from tests.cogs.exports import verify
from tests.releases.make_fixture import FOLDER, IDS, exported, fixtures_since, play_on


@pytest.mark.thorough
@pytest.mark.parametrize("fixture", fixtures_since(1), ids=lambda path: path.stem)
async def test_a_released_database_opens_and_its_games_end(database, fixture, tmp_path):
    shutil.copy(fixture, database)
    transactions = Transactions(await Database.open(database))
    try:
        async with transactions.reading() as tx:
            stored = [await tables.load(tx, table_id) for table_id in IDS.values()]
            for table in stored:
                for entry in await log.entries(tx, table.id, range(1, table.entries)):
                    if entry.kind is Kind.MOVE:
                        table.game.load_action(entry.action)
                    await log.state_after(tx, table, entry.number)
                assert await outbox.queue(tx, Destination(table.id, None))
            still_open = [offer for table in stored for offer in await deals.still_open(tx, table)]
        assert [table.game_key for table in stored] == [*IDS]
        assert len(still_open) == 2
        for offer in still_open:
            async with transactions.changing(offer.table_id) as change:
                taker = change.table.seating.holders(offer.taker)[0]
                assert (
                    await answers.accept(change, taker.user_id, offer.id, [])
                ).stage == "accepted"
        for table in stored:
            shown = panel(await transactions.scene(table.id, table.seating.people[-1].user_id))
            assert sum(isinstance(block, Picture) for block in shown.message) == 1
            assert (await play_on(transactions, table.id, 20)).entries > table.entries
            export = json.loads(await exported(transactions, table.id))
            under_other_rules = export["log"][0]["version"] < table.game.rules_version
            verdict = "CANNOT TELL" if under_other_rules else "OK"
            assert verify(tmp_path, export).output.startswith(verdict)
    finally:
        await transactions.database.close()


@pytest.mark.parametrize("fixture", ["format-1", "format-6"])
async def test_old_lines_concern_those_that_they_name_and_are_otherwise_unchanged(
    database, fixture
):
    def lines():
        with closing(sqlite3.connect(database)) as connection:
            rows = connection.execute("SELECT table_id, number, lines FROM log").fetchall()
        return {(table_id, number): json.loads(text) for table_id, number, text in rows}

    shutil.copy(FOLDER / f"{fixture}.sqlite", database)
    before = lines()
    await (await Database.open(database)).close()
    after = lines()
    assert sum(map(len, before.values())) > 200
    for key, old_lines in before.items():
        for old, new in zip(old_lines, after[key], strict=True):
            named = {*seats_named(old["text"]), *(old.get("audience") or ())}
            assert (new.pop("concerns"), new.pop("quotes")) == (sorted(named), "{#" in old["text"])
            assert new == {name: value for name, value in old.items() if name != "routine"}


def test_an_upgrade_and_its_backup_are_logged(database, caplog):
    shutil.copy(FOLDER / "format-6.sqlite", database)
    with caplog.at_level("INFO", "bot"):
        migrate(database)
    opens, saved_a_copy, upgraded = caplog.messages
    assert (str(database) in opens, "polemos.format-6-" in saved_a_copy) == (True, True)
    assert upgraded.startswith("Upgraded the database")

import asyncio
import random
import re
import sqlite3
import sys
from collections import Counter
from contextlib import closing

import pytest

from bot.store import migrating, people, privacy, scrubbing
from bot.store.database import Database
from bot.store.files import UnusableDatabase
from bot.store.migrating import migrate


@pytest.fixture
async def opened(database):
    db = await Database.open(database)
    yield db
    await db.close()


async def test_commits_are_durable(opened):
    async with opened.writing() as tx:
        assert await tx.column("PRAGMA journal_mode") == ["wal"]
        assert await tx.column("PRAGMA synchronous") == [2]


async def test_a_transaction_that_fails_takes_no_other_with_it(opened):
    async def write(user_id):
        async with opened.writing() as tx:
            await people.update(tx, user_id, dm_id=1)
            await asyncio.sleep(0)
            if user_id % 2:
                raise ValueError

    await asyncio.gather(*map(write, range(60)), return_exceptions=True)
    async with opened.reading() as tx:
        assert await tx.column("SELECT user_id FROM people") == list(range(0, 60, 2))


async def test_a_statement_fails_where_it_stands_and_takes_its_transaction_with_it(opened):
    went_on = []

    async def write():
        async with opened.writing() as tx:
            await people.update(tx, 1)
            went_on.append(await tx.insert("heartbeat", {"id": 2, "seen": 0}))

    with pytest.raises(sqlite3.IntegrityError):
        await write()
    async with opened.reading() as tx:
        assert await tx.run("SELECT 1 FROM people") == went_on == []


async def test_readers_see_nothing_uncommitted(opened):
    async with opened.writing() as tx:
        await people.update(tx, 1, dms_closed=True)
        async with opened.reading() as other:
            assert not (await people.load(other, 1)).dms_closed


async def test_an_erasure_leaves_no_copy_of_rows_that_have_moved_between_pages(opened, database):
    def zones_stored():
        return Counter(map(int, re.findall(rb"<zone (\d+)>", database.read_bytes())))

    rng = random.Random(0)
    async with opened.writing() as tx:
        for user_id in rng.sample(range(300), 300):
            await people.update(tx, user_id, zone=f"<zone {user_id}>" + " " * rng.randrange(400))
    assert await scrubbing.scrub(opened)
    copies = zones_stored()
    erased = {user_id for user_id, count in copies.items() if count > 1}
    assert erased
    async with opened.writing() as tx:
        for user_id in erased:
            await privacy.erase(tx, user_id, stand_in=-1, reports_expire=0)
    assert await scrubbing.scrub(opened)
    assert set(zones_stored()) == set(range(300)) - erased
    async with opened.writing() as tx:
        assert await tx.column("PRAGMA foreign_keys") == [1]
        assert await tx.column("SELECT name FROM unscrubbed") == []


def test_a_migration_that_fails_changes_nothing(database, monkeypatch):
    migrate(database)
    scripts = migrating.migrations()
    monkeypatch.setattr(migrating, "migrations", lambda: [*scripts, "DROP TABLE outbox; NONSENSE"])
    with pytest.raises(UnusableDatabase):
        migrate(database)
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(scripts),)
        assert connection.execute("SELECT * FROM outbox").fetchall() == []


def test_a_database_from_a_newer_release_is_refused(database):
    with closing(sqlite3.connect(database)) as connection:
        connection.execute("PRAGMA user_version = 999")
    with pytest.raises(UnusableDatabase, match="newer release"):
        migrate(database)


def test_a_file_that_is_no_database_is_refused_and_kept(database):
    database.write_text("my notes " * 100)
    with pytest.raises(UnusableDatabase, match="not a database"):
        migrate(database)
    assert database.read_text() == "my notes " * 100


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no permission bits")
async def test_only_its_owner_can_read_the_database(opened, database):
    async with opened.writing() as tx:
        await people.update(tx, 1)
    assert {file.stat().st_mode & 0o777 for file in database.parent.glob("polemos.db*")} == {0o600}

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot import utc
from bot.client import create_bot
from bot.store import backups, migrating
from bot.store.database import Database
from bot.store.files import UnusableDatabase
from tests.bot.cli.kit import polemos


async def test_a_backup_taken_while_the_bot_runs_restores_to_a_game_that_plays_on(server, tmp_path):
    seated = await server.start(server.people(3), "iliad")
    first, copy = await seated.up(), tmp_path / "copy.db"
    assert polemos("backup", copy).exit_code == 0
    assert "already exists" in polemos("backup", copy).output
    await first.slash(seated.thread, "iliad pass", confirm=True)
    assert "Stop it first" in polemos("restore", copy).output
    async with server.as_the_bot() as bot:
        await bot.service.stop()
    assert polemos("restore", copy).exit_code == 0
    await server.env.restart_bot(create_bot())
    assert (seated.moves, await seated.up()) == (0, first)
    await first.slash(seated.thread, "iliad pass", confirm=True)
    assert seated.moves == 1
    (replaced,) = tmp_path.glob("polemos.replaced-*.db")
    assert {file.stat().st_mode & 0o077 for file in (copy, replaced, server.database)} == {0}


@pytest.mark.parametrize("content", [b"", b"not a database " * 100])
def test_a_file_that_is_no_backup_is_not_restored(database, tmp_path, content):
    migrating.migrate(database)
    before = database.read_bytes()
    (tmp_path / "bad.db").write_bytes(content)
    refusal = polemos("restore", tmp_path / "bad.db")
    assert (refusal.exit_code, refusal.output.endswith("Try another.\n")) == (1, True)
    assert database.read_bytes() == before


def test_a_backup_is_taken_before_a_migration(database, monkeypatch):
    scripts = migrating.migrations()
    migrating.migrate(database)
    monkeypatch.setattr(migrating, "migrations", lambda: [*scripts, "CREATE TABLE later (id)"])
    migrating.migrate(database)
    migrating.migrate(database)
    migrating.migrate(database)
    (backup,) = database.parent.glob("polemos.format-*")
    with closing(sqlite3.connect(backup)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(scripts),)


async def test_a_database_that_another_bot_has_open_is_refused(database):
    first = await Database.open(database)
    with pytest.raises(UnusableDatabase, match="Another Polemos"):
        await Database.open(database)
    await first.close()
    await (await Database.open(database)).close()


def test_doctor_before_the_first_run_changes_nothing(database, monkeypatch):
    assert "PROBLEM DISCORD_TOKEN is not set" in polemos("doctor").output
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    result = polemos("doctor")
    assert result.exit_code == 0
    assert "a.b.c" not in result.output
    assert not database.exists()


async def test_doctor_finds_a_game_that_cannot_be_loaded_and_a_file_that_others_can_read(server):
    await server.start(server.people(3), "iliad")
    assert "1 game running" in polemos("doctor").output
    server.sql("UPDATE log SET state = x'00'")
    server.database.chmod(0o644)
    output = polemos("doctor").output
    assert "#1 cannot be loaded" in output
    assert "chmod 600" in output


def damage(path):
    content = bytearray(path.read_bytes())
    content[8192:20480] = b"\xff" * 12288
    path.write_bytes(content)


@pytest.mark.parametrize(
    ("spoil", "how"),
    [
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(path.read_bytes()[:10_000]), "damaged"),
        (damage, "damaged"),
        (Path.unlink, "missing"),
    ],
    ids=["emptied", "cut short", "overwritten", "deleted"],
)
def test_a_lost_database_is_refused_and_the_latest_backup_named(database, spoil, how):
    migrating.migrate(database)
    backups.take_daily(database, utc.moment(), kept=7)
    (backup,) = backups.dailies(database)
    spoil(database)
    with pytest.raises(UnusableDatabase, match=f"(?s)is {how}.*polemos restore {backup}"):
        migrating.migrate(database)
    assert f"is {how}" in polemos("doctor").output
    assert polemos("restore", backup).exit_code == 0
    migrating.migrate(database)


def test_a_backup_to_a_folder_that_is_not_there_makes_it(database, tmp_path):
    migrating.migrate(database)
    assert polemos("backup", "backups/").exit_code == 0
    assert [file.suffix for file in (tmp_path / "backups").iterdir()] == [".db"]
    assert "The backup no/copy.db cannot be written" in polemos("backup", "no/copy.db").output


@pytest.mark.skipif(sys.platform == "win32", reason="limits the size of files")
@pytest.mark.thorough
def test_a_full_target_is_no_fault_of_the_database(database, tmp_path):
    migrating.migrate(database)
    limited = 'ulimit -f 80; exec "$0" -m bot backup copy.db'
    ran = subprocess.run(["bash", "-c", limited, sys.executable], capture_output=True, text=True)
    assert ran.stderr.startswith("The backup copy.db cannot be written")
    assert list(tmp_path.glob("copy*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="makes a symbolic link")
def test_a_restore_replaces_what_a_link_points_to(database, tmp_path):
    (tmp_path / "disk").mkdir()
    migrating.migrate(real := tmp_path / "disk" / "real.db")
    database.symlink_to(real)
    polemos("backup", "copy.db")
    real.write_bytes(b"")
    assert polemos("restore", "copy.db").exit_code == 0
    assert (database.is_symlink(), real.stat().st_size > 0) == (True, True)


def test_a_wrong_setting_is_named(database, monkeypatch):
    monkeypatch.setenv("POLEMOS_DAILY_BACKUPS", "many")
    assert "The setting POLEMOS_DAILY_BACKUPS is wrong" in polemos("doctor").output

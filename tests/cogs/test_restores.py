"""What a restore, or a new database, must not bring back or mix up."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from bot.store.deletions import file_beside
from tests.bot.cli.kit import polemos, restore_from
from tests.cogs.dealing import seat_three
from tests.cogs.files import everything_stored
from tests.cogs.seasons import Club


def back_up(server):
    backup = server.database.with_name("copy.db")
    assert polemos("backup", backup).exit_code == 0
    return backup


def start_afresh(server):
    for file in server.database.parent.glob("polemos.*"):
        file.unlink()


@pytest.mark.parametrize("how", ["restore", "by hand", "unmarked"])
async def test_a_deletion_is_made_again_in_an_older_backup(server, how):
    club = Club(server, 0)
    seated, *club.people = await seat_three(server)
    paris = club.people[1]
    await club.sign_up("tricks")
    await paris.slash(None, "whisper", to="helen", text="Forget this")
    backup = back_up(server)
    await paris.delete_data()
    record = file_beside(server.database).read_text()
    assert (str(paris.id) in record, len(paris.dms) > 0) == (False, True)
    dms = [dm.message.id for dm in paris.dms]

    def put_back():
        if how == "restore":
            assert "deleted again" in restore_from(backup)
            return
        shutil.copy(backup, server.database)
        if how == "unmarked":
            with closing(sqlite3.connect(server.database)) as connection:
                connection.execute("PRAGMA application_id = 0")

    await server.restart(meanwhile=put_back)
    stored = everything_stored(server)
    assert [words for words in (b"Forget this", b"paris") if words in stored] == []
    assert [dm.message.id for dm in paris.dms] == dms
    assert ((await seated.table()).computers, "2 entrants" in club.post.text) == ([1], True)


async def test_someone_who_came_back_after_deleting_is_not_deleted_again(server):
    helen, paris = server.people(2)
    await paris.delete_data()
    seated = await server.start([helen, paris])
    backup = back_up(server)
    await server.restart(meanwhile=lambda: restore_from(backup))
    assert (await seated.table()).names == ["helen", "paris"]


async def test_a_restore_says_so_if_the_record_of_deletions_is_lost(server, caplog):
    backup = back_up(server)

    def restore_without_it():
        file_beside(server.database).unlink()
        assert "no record of deletions" in restore_from(backup)

    await server.restart(meanwhile=restore_without_it)
    assert "no record of deletions" in caplog.text
    assert file_beside(server.database).exists()


async def test_a_backup_copied_over_a_crashed_database_is_not_called_damaged(server, tmp_path):
    backup = back_up(server)
    await server.start(server.people(2))
    (folder := tmp_path / "crashed").mkdir()
    shutil.copy(f"{server.database}-wal", folder / "polemos.db-wal")
    shutil.copy(backup, folder / "polemos.db")
    with pytest.MonkeyPatch.context() as patched:
        patched.setenv("POLEMOS_DATABASE", str(folder / "polemos.db"))
        refusal = polemos("doctor").output
        assert ("polemos.db-wal is left over" in refusal, "is damaged" in refusal) == (True, False)
        (folder / "polemos.db-wal").unlink()
        assert "is sound" in polemos("doctor").output


@pytest.mark.parametrize("how", ["restore", "new database"])
async def test_old_buttons_do_not_reach_a_new_game_or_league_of_the_same_number(server, how):
    backup, club = back_up(server), Club(server, 0)
    helen, paris = server.people(2)
    old = await server.start([helen, paris])
    old_post, old_panel = old.posts[0], helen.dms[-1]
    await club.sign_up("tricks")
    old_sign_up = club.post
    replace = (lambda: restore_from(backup)) if how == "restore" else (lambda: start_afresh(server))
    await server.restart(down_for=600, meanwhile=replace)
    new = await server.start([helen, paris])
    await club.sign_up("tricks")
    answers = [
        await helen.click(old_post, "Play"),
        await helen.click(old_panel, "More"),
        await helen.click(old_sign_up, "Join"),
    ]
    assert [each.text[:2] for each in answers] == ["⚠️"] * 3
    assert server.sql("SELECT * FROM entrants") == []
    assert "In hand:" in (await helen.click(new.posts[0], "Play")).words


async def test_restoring_one_backup_twice_gives_no_number_out_twice(server):
    people = server.people(2)
    await server.lobby(people)
    backup, numbers = back_up(server), set()
    for _ in range(2):
        await server.restart(meanwhile=lambda: restore_from(backup))
        numbers.add((await server.start(people)).id)
    assert len(numbers) == 2

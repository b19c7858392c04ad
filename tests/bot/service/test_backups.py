"""Daily backups, and games that go on from one."""

import random
import re
import shutil

import pytest

from bot.client import create_bot
from bot.messages.ids import Press, Route
from games.core.chance import fingerprint
from tests.bot.cli.kit import polemos
from tests.cogs.exports import export_of, verify
from tests.cogs.refereed import tap


def dailies(server):
    return sorted(file.name for file in server.database.parent.glob("*daily*"))


async def stop(server):
    async with server.as_the_bot() as bot:
        await bot.service.stop()


async def restore(server, backup, by_hand=False):
    await stop(server)
    if by_hand:
        shutil.copy(backup, server.database)
    else:
        assert polemos("restore", backup).exit_code == 0
    await server.env.restart_bot(create_bot())
    await server.env.settle()


async def test_seven_daily_backups_are_kept_and_no_other_file_is_touched(server):
    others = ["other.daily-20200101.db", "polemos.daily-20200101-keep.db"]
    for name in others:
        server.database.with_name(name).touch()
    for _ in range(8):
        await server.restart(down_for=24 * 3600)
    await server.wait(24.6)
    kept = [f"polemos.daily-202601{day:02}.db" for day in range(4, 11)]
    assert dailies(server) == others + kept
    assert server.database.with_name(kept[0]).stat().st_mode & 0o077 == 0


async def test_copies_from_an_upgrade_or_a_restore_go_with_the_next_days_backup(server):
    names = ["format-1-20251231-120000", "replaced-20251231-120000-2", "format-5-20260101-120000"]
    copies = [server.database.with_name(f"polemos.{name}.db") for name in names]
    copies.append(server.database.with_name("polemos.backup-20251231-120000.db"))
    for copy in copies:
        copy.touch()
    for _ in range(7):
        await server.restart(down_for=24 * 3600)
    assert [copy.exists() for copy in copies] == [False, False, True, True]


async def test_they_can_be_turned_off(server, monkeypatch):
    monkeypatch.setenv("POLEMOS_DAILY_BACKUPS", "0")
    before = dailies(server)
    await server.restart(down_for=24 * 3600)
    assert dailies(server) == before


@pytest.mark.parametrize("by_hand", [False, True])
@pytest.mark.thorough
async def test_a_restored_game_gets_a_new_key_is_unrated_and_says_so(server, tmp_path, by_hand):
    seated, rng = await server.start(server.people(2), "deu"), random.Random(1)
    lobby = await server.lobby(seated.people)
    for _ in range(6):
        await seated.move_as_easy(await seated.up(), rng)
    up, old = await seated.up(), await seated.table()
    lobbys_key = (await server.transactions.table(server.newest)).key
    polemos("backup", tmp_path / "copy.db")
    stale = await up.slash(seated.thread, "play")
    await tap(up, await up.slash(seated.thread, "resign"), "Resign")
    assert old.key.hex() in seated.posts[-1].text
    await restore(server, tmp_path / "copy.db", by_hand)
    await server.restart()
    new = await seated.table()
    (told,) = (post.text for post in seated.posts if "restored" in post.text)
    assert (old.rated, new.rated, len(new.keys)) == (True, False, 2)
    assert "no longer rated" in told
    assert fingerprint(new.key) in told
    assert all("restored" in person.dms[-1].text for person in seated.people)
    assert not up.dms[-1].message.flags.silent
    assert "out of date" in (await up.pick(stale, stale.picks[0])).text
    assert (await server.transactions.table(server.newest)).key != lobbys_key
    assert "Join" in lobby.labels
    assert (await server.start(seated.people)).id == 1003
    while person := await seated.up():
        await seated.move_as_easy(person, rng)
    assert re.findall("[0-9a-f]{64}", seated.posts[-1].text) == [old.key.hex(), new.key.hex()]
    export = await export_of(seated, up)
    answer = verify(tmp_path, export, "--hash", fingerprint(old.key)).output
    assert answer.startswith("OK")
    assert f"restored from a backup at entry {old.entries}," in answer
    export["later_keys"].clear()
    assert verify(tmp_path, export).output.startswith("FAILED")


async def test_whoever_was_barred_from_a_seat_stays_barred(server, tmp_path):
    _, paris, hector = people = server.people(3)
    seated = await server.start(people)
    await tap(paris, await paris.slash(seated.thread, "resign"), "Resign")
    await hector.press(await hector.slash(None, "privacy"), Press(Route.ERASE, value="confirmed"))
    polemos("backup", tmp_path / "copy.db")
    await restore(server, tmp_path / "copy.db")
    assert "cannot take another" in (await hector.click(seated.posts[-1], "Play for Circe")).text

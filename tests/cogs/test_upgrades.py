"""Made-up releases, installed while games are running."""

import json
import random
import sqlite3
import zlib
from contextlib import closing

import pytest

from bot.store.files import UnusableDatabase
from bot.store.migrating import migrate
from games.core.ask import Choice
from games.core.game import Option
from games.core.refusal import refuse_if
from games.core.upgrades import Upgrade
from games.registry import EVERY
from tests.cogs.exports import export_of, verify
from tests.cogs.refereed import battle

ILIAD, HERALD, TABLETOP = (EVERY[key] for key in ("iliad", "herald", "tabletop"))
COSTLY_PASS = "A pass needs an army, and costs a card."


@pytest.fixture
def release(monkeypatch):
    def install(game, upgrade, **changes):
        version = game.version + 1
        changes |= {"version": version, "upgrades": {**game.upgrades, version: upgrade}}
        for name, value in changes.items():
            monkeypatch.setitem(vars(game), name, value)

    return install


def respelt(old, new):
    return lambda saved: json.loads(json.dumps(saved).replace(old, new))


def store_as(server, old, new):
    """Rewrite the database, as if the last release had spelt a name otherwise."""
    columns = {
        "log": ["action"],
        "players": ["picks", "held", "plan"],
        "offers": ["terms", "paid"],
    }
    with closing(sqlite3.connect(server.database)) as connection, connection:
        for table, names in columns.items():
            for name in names:
                connection.execute(f"UPDATE {table} SET {name} = replace({name}, ?, ?)", [old, new])
        connection.create_function(
            "respelt",
            1,
            lambda s: zlib.compress(zlib.decompress(s).replace(old.encode(), new.encode())),
        )
        connection.execute("UPDATE log SET state = respelt(state)")


def contents(server):
    with closing(sqlite3.connect(server.database)) as connection:
        return [row for row in connection.iterdump() if "heartbeat" not in row]


def backups(server):
    return list(server.database.parent.glob("polemos.format-*.db"))


async def play(seated, moves=10_000):
    rng = random.Random(1)
    for _ in range(moves):
        if person := await seated.up():
            await seated.move_as_easy(person, rng)
        else:
            break


async def in_turn_order(seated):
    first = seated.people.index(await seated.up())
    return seated.people[first:] + seated.people[:first]


def respelling(old):
    return dict.fromkeys(["state", "action", "answers", "bundle"], respelt("xyzzy", old))


async def test_a_new_shape_reaches_states_and_logged_half_made_and_planned_moves(
    server, release, tmp_path
):
    seated = await server.start(server.people(3), "iliad", choices=["8"])
    await play(seated, 4)
    up, second, _ = await in_turn_order(seated)
    planning = await second.slash(seated.thread, "iliad deploy", queue=True)
    while "Your plan:" not in planning.text:
        planning = await second.pick(planning, planning.picks[0])
    half_made = await up.slash(seated.thread, "iliad deploy")
    before, posts = await seated.state(), len(seated.posts)
    store_as(server, "deploy", "xyzzy")
    release(ILIAD, Upgrade(**respelling("deploy")))
    await server.restart()
    assert await seated.state() == before
    assert len(seated.posts) == posts
    assert "earlier rules" not in (await up.slash(seated.thread, "replay")).text
    await seated.move_by_buttons(up, random.Random(1), half_made)
    assert seated.moves == 6
    await play(seated)
    assert verify(tmp_path, await export_of(seated, up)).output.startswith("OK")


async def test_a_new_shape_reaches_a_held_move(server, release):
    keeper, *players = server.people(4)
    seated = await battle(server, keeper, players)
    gift = {"what": "give", "player": "paris", "amount": "200"}
    held = await keeper.slash(seated.thread, "tabletop correct", **gift)
    store_as(server, "Adjust", "xyzzy")
    release(TABLETOP, Upgrade(action=respelt("xyzzy", "Adjust")))
    await server.restart()
    assert "A slip" in (await keeper.fill(held, "Reason…", words="A slip")).text


async def test_a_new_shape_reaches_offers_and_deals(server, release, tmp_path):
    helen, paris, hector = people = server.people(3)
    seated = await server.start(people, "herald")
    for taker in (paris, hector):
        await helen.slash(
            seated.thread, "deal offer", to=str(taker), give="2 talents", get="1 talent"
        )
    await paris.click(paris.dms[-1], "Accept")
    offer = hector.dms[-1]
    store_as(server, "Talents", "xyzzy")
    release(HERALD, Upgrade(**respelling("Talents")))
    await server.restart()
    assert "accepted" in (await hector.click(offer, "Accept")).text
    assert (await helen.slash(seated.thread, "deal history")).text.count("gives 1 Talent") == 2
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    assert verify(tmp_path, await export_of(seated, helen)).output.startswith("OK")


async def test_an_upgrade_runs_once_after_a_backup(server, release):
    await server.start(server.people(3), "iliad")
    before, calls = contents(server), []
    release(ILIAD, Upgrade(state=lambda state: calls.append(len(backups(server))) or state))
    await server.restart()
    await server.restart()
    assert calls == [1]
    (server.database,) = backups(server)
    assert contents(server) == before


@pytest.mark.parametrize(
    "faulty",
    [Upgrade(state=lambda state: state | {"extra": 1}), Upgrade(state=lambda state: state["no"])],
    ids=["makes a wrong shape", "raises"],
)
async def test_an_upgrade_that_fails_anywhere_changes_nothing(server, release, faulty):
    server.expects_faults = True
    people = server.people(3)
    await server.start(people, "iliad")
    await server.start(people, "herald")
    before = contents(server)
    release(ILIAD, Upgrade(state=lambda state: state | {"target": 1}))
    release(HERALD, faulty)
    with pytest.raises(UnusableDatabase, match="Herald #2 cannot be upgraded"):
        migrate(server.database)
    assert contents(server) == before


async def test_a_game_that_was_damaged_already_does_not_stop_an_upgrade(server, release):
    server.expects_faults = True
    people = server.people(3)
    damaged, sound = await server.start(people, "iliad"), await server.start(people, "iliad")
    server.sql("UPDATE log SET state = x'00' WHERE table_id = ?", damaged.id)
    release(ILIAD, Upgrade(rule_change=COSTLY_PASS))
    await server.restart()
    assert COSTLY_PASS in sound.posts[-1].text


async def test_a_database_from_a_later_version_of_a_game_is_refused(server):
    await server.start(server.people(3), "iliad")
    server.sql("UPDATE tables SET version = version + 1")
    with pytest.raises(UnusableDatabase, match="newer release"):
        migrate(server.database)


async def test_a_new_option_has_in_older_games_the_value_that_they_were_played_with(
    server, release
):
    people = server.people(3)
    old = await server.start(people, "iliad")
    weather = Option("weather", "Weather", (Choice("storms", "Storms"), Choice("calm", "Calm")))
    release(
        ILIAD,
        Upgrade(options=lambda old: old | {"weather": "calm"}),
        options=(*ILIAD.options, weather),
    )
    await server.restart()
    new = await server.start(people, "iliad")
    assert [(await each.table()).options["weather"] for each in (old, new)] == ["calm", "storms"]


async def test_a_new_option_without_such_a_value_is_refused(server, release):
    server.expects_faults = True
    await server.start(server.people(3), "iliad")
    weather = Option("weather", "Weather", (Choice("storms", "Storms"), Choice("calm", "Calm")))
    release(ILIAD, Upgrade(), options=(*ILIAD.options, weather))
    with pytest.raises(UnusableDatabase, match="cannot be upgraded"):
        migrate(server.database)


@pytest.fixture
def change_the_rules(server, release):
    old_rules = ILIAD.apply

    def apply(state, seat, action, chance):
        player = state.players[seat]
        if type(action).__name__ == "Pass" and player.hand:
            refuse_if(state.siege == 1 and not player.army.pieces and "You have no army.")
            state.discards.append(player.hand.pop())
        return old_rules(state, seat, action, chance)

    async def change():
        release(ILIAD, Upgrade(rule_change=COSTLY_PASS), apply=apply)
        await server.restart()

    return change


async def test_a_running_table_is_told_once_and_its_replay_marks_the_earlier_rules(
    server, change_the_rules
):
    people = server.people(3)
    seated, over = await server.start(people, "iliad"), await server.start(people, "iliad")
    await server.moderator().slash(over.thread, "admin end", reason="x")
    await play(seated, 3)
    await change_the_rules()
    await server.restart()
    told = [post for game in (seated, over) for post in game.posts if COSTLY_PASS in post.text]
    assert [post.text for post in told] == [seated.posts[-1].text]
    assert COSTLY_PASS in (await people[0].slash(seated.thread, "play")).text
    await play(seated, 1)
    replay, marked = await people[0].slash(seated.thread, "replay"), []
    while replay.can_press("Next ›"):
        marked.append("earlier rules" in replay.text)
        await people[0].click(replay, "Next ›")
    assert marked == [True] * 4 + [False]
    assert "earlier rules" not in replay.text


async def test_no_move_crosses_a_rule_change_by_an_undo_or_a_plan(server, change_the_rules):
    seated = await server.start(server.people(3), "iliad")
    first, second, third = await in_turn_order(seated)
    await play(seated, 1)
    await third.slash(seated.thread, "iliad pass", confirm=True, queue=True)
    await change_the_rules()
    assert "moved on" in (await first.slash(seated.thread, "undo")).text
    await play(seated, 1)
    assert (seated.moves, await seated.up()) == (2, third)
    assert "has stopped. You have no army." in third.dms[-1].text
    assert "has stopped" not in (await second.slash(seated.thread, "log")).text


async def test_a_game_that_spans_a_rule_change_is_checked_from_there_on(
    server, change_the_rules, tmp_path
):
    seated = await server.start(server.people(3), "iliad", choices=["8"])
    await play(seated, 6)
    await change_the_rules()
    await server.moderator().slash(seated.thread, "admin rollback", reason="x", moves=2)
    await play(seated)
    export = await export_of(seated, seated.people[0])
    answer, last = verify(tmp_path, export), len(export["log"]) - 1
    assert answer.exit_code == 1
    assert answer.output.startswith("CANNOT TELL. Entries 0 to 6 were played under earlier rules")
    assert f"Entries 7 to {last} play again" in answer.output

    def forged(change):
        change(copy := json.loads(json.dumps(export)))
        return verify(tmp_path, copy).output

    assert "FAILED. At entry 9 " in forged(lambda e: e["log"][9].update(action='{"type":"pass"}'))
    assert "FAILED. At entry 4 " in forged(lambda e: e["inherited"]["4"].update(target=1))
    assert "FAILED. At entry 7 " in forged(lambda e: e["inherited"].clear())
    assert "FAILED. At entry 9 " in forged(lambda e: e["log"][9].update(version=ILIAD.version - 1))


async def test_an_export_from_before_a_release_never_fails(server, release, tmp_path):
    seated = await server.start(server.people(3), "iliad", choices=["8"])
    await play(seated)
    export = await export_of(seated, seated.people[0])
    release(ILIAD, Upgrade())
    assert verify(tmp_path, export).output.startswith("OK")
    release(ILIAD, Upgrade(state=dict, action=respelt("xyzzy", "deploy")))
    export = respelt('\\"deploy', '\\"xyzzy')(export)
    export["states"] = [state[::-1] for state in export["states"]]
    assert "states have changed shape. Export the game again" in verify(tmp_path, export).output
    export["log"][1]["seat"] += 1
    assert verify(tmp_path, export).output.startswith("FAILED. At entry 1 ")
    release(ILIAD, Upgrade(rule_change=COSTLY_PASS), apply=None)
    last = len(export["log"]) - 1
    assert verify(tmp_path, export).output.startswith(f"CANNOT TELL. Entries 0 to {last} ")
    export["version"] = ILIAD.version + 1
    assert "from a newer release" in verify(tmp_path, export).output

"""A deletion takes all that is one person's, and nothing that is another's."""

import json
import sqlite3
from contextlib import closing

import pytest

from bot.store import scrubbing
from tests.cogs.absent import under_way
from tests.cogs.exports import attached, export_of, verify
from tests.cogs.files import everything_stored
from tests.cogs.refereed import tabletop_lobby, tap
from tests.releases.make_fixture import play_on

LONG_NAME = "Zzyzx Household Cavalry of the Uttermost Western Marches"
DECK = """card,effect,copies
Quaggle,Quoth the first,6
Spy,Quibble over it,6
Sprocket,Quell a rival,6
Aardwolf,Quench a fire,6
"""
GOALS = """name,needs,copies,text
Xebec,xanthium,9,
woadwax,Wine,9,
Wine,Wine,9,
Wampum,Woadwax + Gold,9,
Xyst,,4,Xenial hosts
"""
CARDS = """name,text,deck,copies,faction
Yarely,Yonder it goes,faction,3,Amazons + Democrats
Levy,Yeomen come,faction,3,
Lexicon,Yield,favour,3,
"""
FILES = {"commodities": "name\nWíne\nXanthium\nGold\nWoadwax\n", "goals": GOALS, "cards": CARDS}


async def delete(person):
    return await tap(person, await person.slash(None, "privacy"), "Delete…", "Delete my data")


async def own_data(person):
    return (
        await attached(await tap(person, await person.slash(None, "privacy"), "Export"))
    ).decode()


async def upload(seated, person, kind, text):
    shown = await person.slash(seated.thread, "upload", kind=kind, file=("f.csv", text.encode()))
    await tap(person, shown, "Use it")


async def play(seated, moves):
    async with seated.server.as_the_bot():
        await play_on(seated.server.transactions, seated.id, moves)


def found(words, text):
    return [word for word in words if word.lower().encode() in text.lower()]


async def check_erased(server, seated, person, words, reader, tmp_path):
    """They were stored and exported to their writer. Now they are gone, and the game is whole."""
    assert found(words, everything_stored(server)) == words
    assert found(words, (await own_data(person)).encode()) == words
    await delete(person)
    assert found([*words, str(person), str(person.id)], everything_stored(server)) == []
    assert (await reader.slash(seated.thread, "play")).pictures
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    export = await export_of(seated, reader)
    assert found(words, json.dumps(export).encode()) == []
    answer = verify(tmp_path, export).output
    assert answer.startswith("OK")
    assert "wording differs" not in answer


async def test_a_rosters_words_go_with_their_writer_and_a_rivals_stay(server, tmp_path):
    keeper, paris, hector, hecuba = people = server.people(4)
    seated = await server.begin(await tabletop_lobby(server, keeper, people[1:]), people)
    await paris.slash(seated.thread, "tabletop roster", units="Zouaves 10")
    await upload(
        seated, paris, "roster", f"unit,points\n{LONG_NAME},50\nSpy,50\npoints,50\nHoplites,50\n"
    )
    await hector.slash(seated.thread, "tabletop roster", units="Hoplites 100, Peltasts 50")
    await hecuba.slash(seated.thread, "tabletop roster", units="Amazons 100")
    await keeper.slash(seated.thread, "tabletop start")
    kill = {"what": "kill", "unit": "zzyzx", "player": "hector", "phase": "unknown"}
    await keeper.slash(seated.thread, "tabletop correct", **kill, reason="Seen")
    assert "Zzyzx" in (await hector.slash(seated.thread, "log")).text
    await play(seated, 20)
    await check_erased(server, seated, paris, ["Zouaves", "Zzyzx", "Uttermost"], hector, tmp_path)
    assert {"Hoplites", "Peltasts"} <= {u.name for u in (await seated.state()).units.values()}


@pytest.mark.thorough
async def test_a_referees_deck_guests_and_reasons_go_with_them(server, tmp_path):
    keeper, paris, _ = people = server.people(3)
    lobby = await tabletop_lobby(server, keeper, people[1:], ["Quirinus"])
    seated = await server.begin(lobby, people)
    await upload(seated, keeper, "treachery", DECK)
    await keeper.slash(seated.thread, "tabletop roster", units="Quadriga 90", player="paris")
    await keeper.slash(seated.thread, "tabletop start")
    await paris.slash(seated.thread, "deal offer", to="hector", get="Quaggle")
    gift = {"what": "give", "player": "paris", "amount": "50", "reason": "Quixotic"}
    await keeper.slash(seated.thread, "tabletop correct", **gift)
    await play(seated, 60)
    words = [
        "Quirinus",
        "Quaggle",
        "Quoth",
        "Quibble",
        "Sprocket",
        "Aardwolf",
        "Quadriga",
        "Quixotic",
    ]
    await check_erased(server, seated, keeper, words, paris, tmp_path)
    assert (await seated.table()).names[2] == "Guest 1"


@pytest.mark.thorough
async def test_controls_commodities_goals_and_cards_go_with_them(server, tmp_path):
    control, paris, *_ = people = server.people(4)
    lobby = await control.slash(server.channel, "new", game="herald", mode="control")
    for seat, person in enumerate(people[1:]):
        await person.choose(lobby, str(seat))
    seated = await server.begin(lobby, people)
    for kind, text in FILES.items():
        await upload(seated, control, kind, text)
    await play(seated, 80)
    await paris.slash(seated.thread, "deal offer", to="aristocrats", get="2 Xanthium, Xebec goal")
    words = ["Xanthium", "Woadwax", "Xebec", "Wampum", "Xenial", "Yarely", "Yonder", "Lexicon"]
    await check_erased(server, seated, control, words, paris, tmp_path)
    assert "(deleted" in (await paris.slash(seated.thread, "deal history")).text


async def test_in_a_negotiation_each_keeps_their_own_words(server):
    helen, paris, _ = people = server.people(3)
    seated = await server.start(people, "herald")
    await helen.slash(seated.thread, "deal offer", to="paris", promise="I bring wine.")
    await paris.slash(seated.thread, "deal counter", promise="Zeal for ever.")
    await helen.slash(seated.thread, "deal counter", request="Zeal for ever. And a song.")
    await paris.slash(seated.thread, "deal counter", give="1 talent")
    await delete(paris)
    assert b"Zeal" not in everything_stored(server)
    assert server.sql(
        "SELECT promise, request FROM offers WHERE promise != '' ORDER BY sequence",
    ) == [
        ("I bring wine.", ""),
        ("(deleted)", "I bring wine."),
        ("I bring wine.", "(deleted) And a song."),
        ("(deleted) And a song.", "I bring wine."),
    ]


async def test_a_rivals_rating_and_results_survive(server):
    helen, paris = people = server.people(2)
    for _ in range(3):
        seated = await under_way(await server.start(people))
        await tap(paris, await paris.slash(seated.thread, "resign"), "Resign")
    *heading, first, second, note = (await helen.slash(seated.thread, "ladder")).text.splitlines()
    assert ("helen" in first, "won 3 of 3" in first, "paris" in second) == (True, True, True)
    await delete(paris)
    assert (await helen.slash(seated.thread, "ladder")).text.splitlines() == [*heading, first, note]
    assert (await seated.table()).names == ["helen", "Player 2"]
    assert paris.id.to_bytes(8) not in everything_stored(server)


async def test_while_another_program_reads_the_last_traces_go_afterwards(server):
    zeno = server.person("zeno", nick="Zeno of Elea")
    await server.start([server.person("helen"), zeno])
    with closing(sqlite3.connect(server.database, isolation_level=None)) as backup:
        backup.executescript("BEGIN; SELECT * FROM players;")
        assert "last traces" in (await delete(zeno)).text
        assert b"Zeno" in everything_stored(server)
        backup.execute("COMMIT")
        await server.wait(0.02)
        assert b"Zeno" not in everything_stored(server)


@pytest.mark.parametrize(("is_long", "restarts"), [(False, True), (True, True), (True, False)])
async def test_old_copies_in_the_logs_pages_go_at_once_or_if_it_is_long_within_a_day(
    server, monkeypatch, is_long, restarts
):
    monkeypatch.setattr(scrubbing, "LONG_LOG", 0 if is_long else 100)
    keeper, paris, *_ = people = server.people(4)
    seated = await server.begin(await tabletop_lobby(server, keeper, people[1:]), people)
    await paris.slash(seated.thread, "tabletop roster", units="Zouaves 10")
    with closing(sqlite3.connect(server.database)) as connection:  # It leaves an old copy.
        connection.executescript(
            """PRAGMA secure_delete = OFF;
               INSERT INTO log (table_id, number, kind, final, lines, at, state)
               VALUES (1, 99, '', '', '', 0, replace(hex(zeroblob(100)), '0', 'Zouaves'));
               DELETE FROM log WHERE number = 99;"""
        )
    await delete(paris)
    assert (b"Zouaves" in everything_stored(server)) == is_long
    await (server.restart() if restarts else server.wait(25))
    assert b"Zouaves" not in everything_stored(server)


async def test_words_like_a_rivals_go_and_shared_ones_go_with_the_last_writer(server):
    keeper, paris, hector, _ = people = server.people(4)
    seated = await server.begin(await tabletop_lobby(server, keeper, people[1:]), people)
    await paris.slash(seated.thread, "tabletop roster", units="Wibble A 10, Zouaves 10")
    await hector.slash(seated.thread, "tabletop roster", units="Wibble B 10, Zouaves 10")
    for person, left in [(paris, ["Zouaves"]), (hector, [])]:
        await delete(person)
        assert found(["Wibble A", "Zouaves"], everything_stored(server)) == left


async def test_a_rivals_sentence_is_not_cut_up_for_a_word_that_it_shares(server):
    helen, paris, _ = people = server.people(3)
    seated, own = await server.start(people, "herald"), "No peace without wine; stay peaceful"
    await paris.slash(seated.thread, "deal offer", to="helen", promise="peace")
    await helen.slash(seated.thread, "deal counter", request=own)
    await delete(paris)
    assert own in (await helen.slash(seated.thread, "deal history")).text


async def test_other_peoples_pings_still_go_out(server):
    *stayers, leaver = people = server.people(3)
    for person in people:
        await person.slash(None, "settings", notify="ping")
    server.env.inject_error("POST", "/channels/*/threads", status=503)
    seated = await server.start(people, "herald")
    await delete(leaver)
    await server.wait(0.1)
    assert [f"<@{p.id}>" in seated.posts[0].text for p in (*stayers, leaver)] == [True, True, False]


async def test_a_game_whose_players_are_all_deleted_is_listed_as_such(server):
    solon, seated = server.moderator(), await server.start(server.people(2))
    await solon.slash(seated.thread, "admin end", reason="x")
    for person in seated.people:
        await delete(person)
    (choice,) = await solon.complete(server.channel, "admin void", "table")
    assert choice["name"] == "Tricks #1: (deleted)"

"""A server keeps its uploads for the next event."""

import json

import pytest

from tests.cogs.exports import attached, export_of, verify
from tests.cogs.files import everything_stored
from tests.cogs.refereed import GUEST, tabletop_lobby, tap
from tests.server import Person

CLUB = "Player,Unit,Points\nParis,2x Zouaves,100\nHector,Yeomen,90"


async def evening(server, keeper, *players):
    lobby = await tabletop_lobby(server, keeper, players, [GUEST])
    return await server.begin(lobby, [keeper, *players])


@pytest.fixture
async def first(server):
    """Helen keeps score for Paris, Hector and a guest."""
    return await evening(server, *server.people(3))


async def upload(seated, person, text, kind="roster", **options):
    file = "Spring_list.csv", text.encode()
    return await person.slash(seated.thread, "upload", kind=kind, file=file, **options)


async def save(seated, person, text, **options):
    await tap(person, await upload(seated, person, text, **options), "Use it")


async def load(seated, person, name, **options):
    return await person.slash(seated.thread, "saved load", name=name, **options)


async def offered(seated, person, command, text=""):
    choices = await person.complete(seated.thread, f"saved {command}", "name", text)
    return {choice["name"]: choice["value"] for choice in choices}


async def units(seated):
    return [(unit.owner, unit.name) for unit in (await seated.state()).units.values()]


def names(server):
    return sorted(name for (name,) in server.sql("SELECT name FROM saved"))


async def test_a_used_list_is_loaded_at_the_next_table_by_its_seats(server, first):
    keeper, paris, hector = first.people
    await keeper.click(await upload(first, keeper, CLUB, name="Never used"), "Cancel")
    shown = await upload(first, keeper, CLUB, shared=True)
    assert "saved as “Spring list”" in shown.text
    await server.restart()
    await tap(keeper, shown, "Use it")
    await save(first, keeper, "card,effect\nFog,No shots.", kind="treachery", name="Weather")
    assert names(server) == ["Spring list", "Weather"]

    second = await evening(server, hector, keeper, paris)
    refusal = (await load(second, hector, "spring LIST")).text
    assert "Row 3: “Hector” is not at this table" in refusal
    third = await evening(server, keeper, hector, paris)
    assert "Only this table's referee" in (await load(third, paris, "Weather")).text
    assert [*await offered(third, paris, "load")] == ["Spring list (roster, by helen)"]
    (value,) = (await offered(third, keeper, "load", "spr")).values()
    shown = await load(third, keeper, value)
    assert "**paris** musters 2 units" in shown.text
    assert await units(third) == []
    await tap(keeper, shown, "Use it")
    assert await units(third) == [(1, "Zouaves"), (1, "Zouaves"), (0, "Yeomen")]


async def test_a_name_is_its_uploaders_own(server, first):
    keeper, paris, hector = first.people
    await save(first, paris, "Ogre 90")
    await save(first, hector, CLUB, shared=True)
    shown = await upload(first, paris, "Giant 300", name="SPRING LIST")
    assert "in place of your file" in shown.text
    await tap(paris, shown, "Use it")
    assert names(server) == ["SPRING LIST", "Spring list"]
    assert "Giant" in (await load(first, paris, "spring list")).text
    assert "Several files" in (await load(first, keeper, "spring list", player=GUEST)).text
    shown = await load(first, keeper, "Spring list (roster, by hector)", player=GUEST)
    await tap(keeper, shown, "Use it")
    assert (2, "Yeomen") in await units(first)


async def test_only_its_uploader_or_a_moderator_of_its_server_deletes_a_file(server, first):
    _, paris, hector = first.people
    await save(first, paris, "Ogre 90", name="**@everyone**")
    await save(first, paris, "Giant 300", name="Tall", shared=False)
    listing = (await hector.slash(server.channel, "saved list")).text
    assert "“\\*\\*@\u200beveryone\\*\\*” · roster · paris" in listing
    assert "Tall" not in listing
    assert await offered(first, hector, "delete") == {}
    ogre = (await offered(first, paris, "delete", "every")).popitem()[1]
    assert "Only its uploader" in (await hector.slash(first.thread, "saved delete", name=ogre)).text

    sparta = server.env.create_guild("Sparta")
    abroad = Person(server, sparta.add_member(paris.member.user))
    shown = await abroad.slash(sparta.create_text_channel("agora"), "saved delete", name=ogre)
    assert "nothing saved here" in shown.text

    moderator = server.moderator()
    await paris.slash(server.channel, "saved delete", name=ogre)
    await moderator.slash(server.channel, "saved delete", name="tall")
    assert names(server) == []
    assert server.sql("SELECT moderator_id, subject_id FROM audit") == [(moderator.id, paris.id)]
    assert await units(first) == [(0, "Giant")]


async def test_at_the_limit_an_upload_is_used_but_not_saved(server, first, monkeypatch):
    monkeypatch.setattr("bot.play.saved.MOST_EACH", 1)
    _, paris, hector = first.people
    await save(first, paris, "Ogre 90", name="One")
    shown = await upload(first, paris, "Giant 300", name="Two")
    assert "will not be saved" in shown.text
    await tap(paris, shown, "Use it")
    assert await units(first) == [(0, "Giant")]
    await save(first, paris, "Bats 30", name="ONE")
    await save(first, hector, "Bats 30", name="Three")
    assert names(server) == ["ONE", "Three"]


async def test_a_list_that_names_players_is_its_uploaders_alone(first):
    keeper, paris, _ = first.people
    await save(first, keeper, CLUB, name="Club")
    assert [len(await offered(first, each, "load")) for each in (keeper, paris)] == [1, 0]


async def test_controls_cards_are_kept_from_other_referees_unless_shared(server):
    async def megagame(control, *heralds):
        lobby = await control.slash(server.channel, "new", game="herald", mode="control")
        for seat, herald in enumerate(heralds):
            await herald.choose(lobby, str(seat))
        return await server.begin(lobby, [control, *heralds])

    control, *heralds = server.people(3)
    moderator, cards = server.moderator(), "name,text\nAmbush,Nobody expects it"
    ours = await megagame(control, moderator, *heralds)
    await save(ours, control, cards, kind="cards", name="Plot")
    theirs = await megagame(moderator, control, *heralds)
    assert await offered(theirs, moderator, "load") == {}
    assert "only its uploader can load it" in (await load(theirs, moderator, "Plot")).text
    assert "Nobody expects it" in (await load(ours, control, "Plot")).text
    await save(ours, control, cards, kind="cards", name="Plot", shared=True)
    await tap(moderator, await load(theirs, moderator, "Plot"), "Use it")
    assert "Ambush" in (await theirs.state()).economy.catalogue.cards


async def test_a_saved_files_words_go_with_its_uploader_wherever_they_were_loaded(
    server, first, tmp_path
):
    async def delete(person):
        await tap(person, await person.slash(None, "privacy"), "Delete…", "Delete my data")

    keeper, paris, hector = first.people
    await save(first, paris, "Zouaves 100", name="Quixotic")
    await save(first, paris, "Yeomen 90", name="Quaint")
    exported = await attached(await tap(paris, await paris.slash(None, "privacy"), "Export"))
    assert {(f["name"], f["content"][0]["unit"]) for f in json.loads(exported)["saved"]} == {
        ("Quixotic", "Zouaves"),
        ("Quaint", "Yeomen"),
    }
    second = await evening(server, keeper, hector, zeno := server.person("zeno"))
    await tap(zeno, await load(second, zeno, "Quixotic"), "Use it")
    await delete(zeno)
    assert await units(second) == [(1, "Zouaves")]

    waiting = await load(second, hector, "Quaint")
    await delete(paris)
    assert "out of date" in (await hector.click(waiting, "Use it")).text
    stored = everything_stored(server)
    words = ["Zouaves", "Yeomen", "Quixotic", "Quaint", "paris", str(paris.id)]
    assert [word for word in words if word.encode() in stored] == []
    await server.moderator().slash(second.thread, "admin end", reason="Late")
    assert verify(tmp_path, await export_of(second, hector)).output.startswith("OK")


async def test_a_file_that_replaces_a_private_one_stays_private(server, first):
    paris, roster = first.people[1], "Unit,Points\nZouaves,100"
    for options, shared in [({"shared": False}, 0), ({}, 0), ({"shared": True}, 1)]:
        await save(first, paris, roster, **options)
        assert server.sql("SELECT shared FROM saved") == [(shared,)]

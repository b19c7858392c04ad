import csv
import random
from unittest.mock import patch

import discord
import pytest

from bot.spreadsheets.grid import LARGEST
from bot.spreadsheets.kinds import every_kind
from games.core.events import notice
from games.core.log import Entry, Kind
from games.core.seats import REFEREE
from tests.cogs.files import everything_stored
from tests.cogs.refereed import GUEST, battle, tabletop_lobby, tap

ROSTER = "Points;Unit\r\n1 200;Élite\r\n90;**@everyone**\r\n"
CLUB = """Player,Unit,Qty,Points
PARIS,Liberators,2,100
,Lord-Celestant,,120
Hector,Ogre,1,90
Cass,Bats,1,30
"""


@pytest.fixture
async def setting_up(server):
    """Helen keeps score for Paris, Hector and a guest."""
    keeper, *players = people = server.people(3)
    return await server.begin(await tabletop_lobby(server, keeper, players, [GUEST]), people)


async def upload(person, channel, kind, text, **options):
    return await person.slash(
        channel, "upload", kind=kind, file=("mine.csv", text.encode()), **options
    )


async def units(seated):
    return [(u.owner, u.name, u.points) for u in (await seated.state()).units.values()]


async def files_in(shown):
    return {file.filename: await file.read() for file in shown.message.attachments}


async def exported(person, channel):
    """Each file's rows, by the last word of its name."""
    shown = await person.slash(channel, "export")
    assert shown.private
    return {
        name.removesuffix(".csv").rpartition("-")[2]: list(
            csv.DictReader(content.decode("utf-8-sig").splitlines())
        )
        for name, content in (await files_in(shown)).items()
    }


@pytest.mark.parametrize("kind", every_kind())
async def test_each_template_explains_its_columns_and_can_be_used_as_it_is(server, kind):
    game, material = every_kind()[kind]
    referee, *players = people = server.people(4)
    lobby = await referee.slash(server.channel, "new", game=game.referee.mode_of, mode=game.key)
    for seat, player in enumerate(players):
        await (
            player.choose(lobby, str(seat)) if game.referee.teams else player.click(lobby, "Join")
        )
    seated = await server.begin(lobby, people)
    person = referee if material.for_referee else players[0]
    shown = await person.slash(None, "template", kind=kind)
    assert all(f"`{column.name}`" in shown.text for column in material.columns)
    content = (await files_in(shown))[f"{kind}.csv"]
    await person.click(await upload(person, seated.thread, kind, content.decode()), "Use it")
    assert seated.moves == 1


async def test_an_upload_is_shown_as_text_and_used_once_on_a_yes(server, setting_up):
    seated, paris = setting_up, setting_up.people[1]
    shown = await upload(paris, None, "roster", ROSTER)
    assert "Élite · 1200\n\\*\\*@\u200beveryone\\*\\* · 90" in shown.text
    assert await units(seated) == []
    yes = shown.id_of("Use it")
    await server.restart()
    await paris.click(shown, "Use it")
    assert "out of date" in (await paris.press(shown, yes)).text
    assert await units(seated) == [(0, "Élite", 1200), (0, "**@everyone**", 90)]
    assert seated.moves == 1


async def test_a_cancelled_or_replaced_upload_cannot_be_used(setting_up):
    seated, paris = setting_up, setting_up.people[1]
    replaced = await upload(paris, seated.thread, "roster", ROSTER)
    cancelled = await upload(paris, seated.thread, "roster", "unit,points\nScouts,20")
    assert "out of date" in (await paris.click(replaced, "Use it")).text
    yes = cancelled.id_of("Use it")
    assert "Use it" not in (await paris.click(cancelled, "Cancel")).labels
    await paris.press(cancelled, yes)
    assert seated.moves == 0


async def test_a_referee_uploads_for_a_guest(setting_up):
    seated, keeper = setting_up, setting_up.people[0]
    (guest,) = await keeper.complete(seated.thread, "upload", "guest", kind="roster")
    shown = await upload(keeper, seated.thread, "roster", ROSTER, guest=guest["value"])
    assert shown.private
    assert f"**{GUEST}** musters 2 units" in shown.text
    await keeper.click(shown, "Use it")
    assert {owner for owner, *_ in await units(seated)} == {2}


async def test_a_club_list_loads_each_players_army_and_no_name(server, setting_up):
    seated, keeper = setting_up, setting_up.people[0]
    shown = await upload(keeper, seated.thread, "roster", CLUB)
    assert "**paris** musters 3 units, worth 320 points.\n**hector** musters 1 unit" in shown.text
    assert f"“Cass” is read as {GUEST}" in shown.text
    await keeper.click(shown, "Use it")
    assert await units(seated) == [
        *[(0, "Liberators", 100)] * 2,
        (0, "Lord-Celestant", 120),
        (1, "Ogre", 90),
        (2, "Bats", 30),
    ]
    logged = repr([await seated.state(), server.sql("SELECT action, lines FROM log")]).lower()
    assert [word in logged for word in ("bats", "paris", "hector", "cass")] == [1, 0, 0, 0]


async def test_one_army_is_taken_from_a_club_list_by_its_player_or_for_them(server, setting_up):
    seated, (keeper, _, hector) = setting_up, setting_up.people
    shown = await upload(hector, seated.thread, "roster", CLUB)
    assert "not those of “PARIS” and “Cass”" in shown.text
    await hector.click(shown, "Use it")
    assert await units(seated) == [(1, "Ogre", 90)]
    assert b"Liberators" not in everything_stored(server)
    await keeper.click(await upload(keeper, None, "roster", CLUB, player=GUEST), "Use it")
    await keeper.click(
        await upload(keeper, None, "roster", "Giant (300)", player="paris"), "Use it"
    )
    assert await units(seated) == [(1, "Ogre", 90), (2, "Bats", 30), (0, "Giant", 300)]


async def test_a_scorekeeper_who_plays_loads_their_own_or_everyones(server):
    keeper, *others = people = [server.person(name) for name in ("jo", "joanna", "joseph")]
    seated = await server.begin(await tabletop_lobby(server, keeper, people), people)
    shown = await upload(others[0], None, "roster", "player,unit,points\nJo,Ogre,9\nJ,Bats,5")
    assert "Row 3: “J” could be jo, joanna or joseph" in shown.text
    for text in ("Giant 300", "player,unit\nJoanna,Ogre 90\nJoseph,Bats 30"):
        await keeper.click(await upload(keeper, None, "roster", text), "Use it")
    assert await units(seated) == [(0, "Giant", 300), (1, "Ogre", 90), (2, "Bats", 30)]


async def test_a_refused_upload_changes_nothing(server, setting_up):
    seated, (keeper, paris, _) = setting_up, setting_up.people
    deck, before = "card,effect\nFog,Nobody shoots.", await seated.table()
    for person, kind, text, options, cause in [
        (paris, "roster", f"{ROSTER}1300;Total", {}, "Row 4: “Total”"),
        (paris, "roster", ROSTER, {"guest": GUEST}, "Only a referee"),
        (paris, "treachery", deck, {}, "Only this table's referee"),
        (keeper, "roster", ROSTER, {}, "Add player"),
        (paris, "roster", ROSTER, {"player": "hector"}, "someone else's roster"),
        (paris, "roster", "player,unit,points\nhector,Ogre,5", {}, "nothing for paris"),
        (keeper, "roster", ROSTER, {"player": "paris", "guest": GUEST}, "not both"),
        (keeper, "roster", f"{CLUB}Priam,Ogre,1,5", {}, "Row 6: “Priam” is not at this table"),
        (keeper, "roster", f"{CLUB}Par,Ogre,1,5", {}, "Row 6: “Par” and “PARIS” could both be"),
        (keeper, "treachery", deck, {"guest": GUEST}, "leave out guest"),
        (keeper, "goals", deck, {}, "This thread is a game of"),
        (server.person("homer"), "roster", ROSTER, {}, "no seat"),
    ]:
        assert cause in (await upload(person, seated.thread, kind, text, **options)).text
    assert await seated.table() == before


async def test_a_large_file_is_refused_unread(setting_up):
    with patch.object(discord.Attachment, "read", side_effect=AssertionError):
        shown = await upload(setting_up.people[1], None, "roster", "x" * (LARGEST + 1))
    assert "over 128 kB" in shown.text


async def test_what_the_rules_would_refuse_is_refused_before_the_yes(server):
    keeper, *players = server.people(4)
    seated = await battle(server, keeper, players)
    shown = await upload(keeper, seated.thread, "treachery", "card,effect\nFog,Nobody shoots.")
    assert shown.text.startswith("⚠️")
    assert shown.labels == []
    assert (await seated.player(keeper)).held is None


async def test_a_long_reading_fits_and_is_attached_whole(setting_up):
    headings = ",".join(["unit", "points", *["*" * 99] * 30])
    text = "\n".join([headings, *(f"{'*' * 100},{points}" for points in range(60))])
    shown = await upload(setting_up.people[1], None, "roster", text)
    assert "more. This file has them all." in shown.text
    (whole,) = (await files_in(shown)).values()
    assert whole.decode().splitlines()[2:] == [f"{'*' * 100} · {n}" for n in range(60)]


async def test_the_ledgers_amounts_add_up_to_the_paychests(server):
    keeper, *players = server.people(3)
    seated = await battle(server, keeper, players, [GUEST])
    panel = await tap(keeper, await keeper.slash(seated.thread, "play"), "Correct", "Give coins")
    await keeper.fill(await tap(keeper, panel, "paris", "200"), "Reason…", words="Best;=1+1")
    await players[0].slash(seated.thread, "deal offer", to="hector", give="50")
    await players[1].click(players[1].dms[-1], "Accept")
    for person in (keeper, *players):
        ledger = (await exported(person, seated.thread))["ledger"]
        posted = [(row["who"], int(row["amount"])) for row in ledger if row["amount"]]
        assert posted == [("paris", 200), ("paris", -50), ("hector", 50)]
        assert any("“Best;'=1+1”" in row["event"] for row in ledger)


async def tell_a_secret(seated, seat):
    server, secret = seated.server, notice("The horse is hollow.", (seat,))
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        await change.append(Entry(change.table.entries, Kind.NOTICE, [secret]))


async def test_a_referees_ledger_is_the_referees_whatever_hat_they_wear(server, setting_up):
    seated, (keeper, paris, _) = setting_up, setting_up.people
    await tell_a_secret(seated, REFEREE)
    await upload(keeper, seated.thread, "roster", ROSTER, guest=GUEST)
    assert "hollow" in str(await exported(keeper, seated.thread))
    assert "hollow" not in str(await exported(paris, seated.thread))


async def test_offers_are_exported_to_their_two_sides_alone_and_hold_no_formula(server):
    people = [server.person("helen", nick="=Hélène"), *map(server.person, ("paris", "hector"))]
    helen, paris, hector = people
    seated = await server.start(people, "triumph")
    await helen.slash(None, "deal offer", to="paris", promise="=1+1")
    await paris.click(next(dm for dm in reversed(paris.dms) if "offer" in dm.text), "Accept")
    (offer,) = (await exported(paris, seated.thread))["offers"]
    assert (offer["from"], offer["to"], offer["outcome"]) == ("'=Hélène", "paris", "accepted")
    assert (offer["gives"], offer["promises"]) == ("nothing", "'=1+1")
    for outsider in (hector, server.person("homer")):
        seen = await exported(outsider, seated.thread)
        assert seen["offers"] == []
        assert "1+1" not in str(seen)


async def test_a_secret_is_in_its_owners_ledger_alone(server):
    seated = await server.start(server.people(2), "phalanx")
    helen, paris = seated.people
    await tell_a_secret(seated, (await seated.table()).seating.player(helen.id).seat)
    for person, hears in ((helen, True), (paris, False), (server.person("homer"), False)):
        assert ("hollow" in str(await exported(person, seated.thread))) is hears


async def test_an_export_has_each_moves_time_and_leaves_out_what_was_rolled_back(server):
    seated = await server.start(server.people(2), "phalanx")
    helen, rng = seated.people[0], random.Random(1)
    before = await exported(helen, seated.thread)
    assert list(before) == ["ledger"]
    await server.wait(hours=1)
    await seated.move_as_easy(await seated.up(), rng)
    first, *_, last = (await exported(helen, None))["ledger"]
    assert first["time (UTC)"] < last["time (UTC)"]
    await server.moderator().slash(seated.thread, "admin rollback", moves=1, reason="A slip")
    after = (await exported(helen, seated.thread))["ledger"]
    assert after[: len(before["ledger"])] == before["ledger"]
    assert last not in after

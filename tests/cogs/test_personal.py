import json

import pytest

from bot.model.people import Person
from bot.play.seats import vacancies
from bot.play.timing.quiet_hours import quiet_around, read_quiet_hours
from games.core.refusal import Refused
from games.registry import ONLINE
from tests.cogs.files import everything_stored
from tests.marks import games


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks"]))
async def test_text_only_gives_boards_in_words(server, game):
    helen = server.person("helen")
    await helen.slash(server.channel, "settings", text_only=True)
    seated = await server.start([helen], game.key, computers=game.seats[0] - 1)
    board = await helen.slash(seated.thread, "board")
    assert board.pictures == helen.dms[-1].pictures == []
    assert seated.posts[-1].pictures[0][:15] in board.text


@pytest.mark.parametrize(
    ("typed", "minutes"),
    [
        ("22-8", (1320, 480)),
        ("22:30 – 07:00", (1350, 420)),
        ("12AM to 8am", (0, 480)),
        ("None", None),
    ],
)
def test_quiet_hours_are_read_as_people_type_them(typed, minutes):
    assert read_quiet_hours(typed) == minutes


@pytest.mark.parametrize("typed", ["night", "25-8", "8-8", "10-8", "22:70-8"])
def test_quiet_hours_that_make_no_sense_are_refused(typed):
    with pytest.raises(Refused):
        read_quiet_hours(typed)


async def test_an_offset_is_shown_with_the_sign_that_was_typed(server):
    shown = await server.person("helen").slash(None, "settings", time_zone="GMT+2")
    assert "**Time zone:** UTC+2 (all year" in shown.text


async def test_a_country_of_two_time_zones_is_refused_and_completed_to_both(server):
    helen = server.person("helen")
    refused = await helen.slash(None, "settings", time_zone="Spain")
    assert "Europe/Madrid or Atlantic/Canary" in refused.text
    assert "**Time zone:** UTC\n" in (await helen.slash(None, "settings")).text
    madrid, canary, *_ = await helen.complete(server.channel, "settings", "time_zone", "Spain")
    assert "Europe/Madrid" in (await helen.slash(None, "settings", time_zone=madrid["value"])).text
    assert "Atlantic/Canary" in (await helen.slash(None, "settings", time_zone=canary["name"])).text


def test_quiet_hours_follow_the_clocks_when_they_change():
    midnight_of_29_march_2026 = 1774742400
    person = Person(1, zone="Europe/London", quiet=(22 * 60, 8 * 60))
    assert len(quiet_around(person, midnight_of_29_march_2026)) == 9 * 3600


async def test_the_export_holds_ones_own_data_and_nobody_elses(server):
    helen, paris, _ = people = server.people(3)
    seated = await server.start(people)
    shown = await helen.slash(None, "privacy")
    assert "1 game" in shown.text
    exported = await (await helen.click(shown, "Export")).message.attachments[0].read()
    (seat,) = json.loads(exported)["seats"]
    assert (seat["name"], seat["game"]) == ("helen", "tricks")
    for foreign in ("paris", paris.id, (await seated.table()).key.hex()):
        assert str(foreign).encode() not in exported


async def test_deleting_leaves_no_trace_in_the_file_and_the_others_play_on(server):
    helen, zeno = server.person("helen"), server.person("zeno", nick="Zeno of Elea")
    seated = await server.start([helen, zeno])
    lobby = await server.lobby([zeno, helen])
    await zeno.slash(None, "settings", time_zone="Kathmandu")
    asked = await zeno.click(await zeno.slash(None, "privacy"), "Delete…")
    assert await seated.player(zeno)
    await zeno.click(asked, "Delete my data")
    assert (await seated.table()).names == ["helen", "Circe (bot)"]
    assert await seated.up() is helen
    assert vacancies(await seated.table()) == [1]
    assert "helen (host)" in lobby.text
    stored = everything_stored(server)
    for trace in (b"Zeno", b"Kathmandu", str(zeno.id).encode(), zeno.id.to_bytes(8)):
        assert trace not in stored

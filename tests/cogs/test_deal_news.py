"""What a panel tells of whispers and declined offers."""

import random
import re

import pytest

from tests.cogs.dealing import offer_in, seat_three

WHISPERED = "💬 **paris** whispered"


@pytest.fixture
async def table(server):
    return await seat_three(server)


async def panel_text(seated, person):
    return (await person.slash(seated.thread, "play")).text


async def test_a_whisper_and_a_declined_offer_show_on_one_panel_until_its_reader_moves(table):
    seated, helen, paris, hector = table
    await paris.slash(None, "whisper", to="helen", text="At dawn")
    await helen.slash(None, "deal offer", to="hector", give="50")
    await hector.click(offer_in(hector), "Decline")
    news = (WHISPERED, "**hector** declined your offer.")
    assert [line in await panel_text(seated, helen) for line in news] == [True, True]
    for other in (paris, hector):
        assert not re.search("whispered|declined", await panel_text(seated, other))
    await seated.move_as_easy(helen, random.Random(0))
    assert not re.search("whispered|declined", await panel_text(seated, helen))


async def test_opening_or_answering_a_whisper_takes_only_its_author_off_the_panel(table):
    seated, helen, paris, hector = table
    for author in (paris, paris, hector):
        await author.slash(None, "whisper", to="helen", text="At dawn")
    assert "💬 2 players whispered" in await panel_text(seated, helen)
    await helen.slash(None, "whisper", to="hector", text="Agreed")
    assert WHISPERED in await panel_text(seated, helen)
    await helen.slash(None, "deal mute", player="hector")
    await helen.click(await helen.slash(None, "deal list"), "Open")
    assert "whispered" not in await panel_text(seated, helen)


@pytest.mark.parametrize("way", ["mute", "block", "deletion"])
async def test_a_whisper_leaves_the_panel_when_its_author_is_shut_out_or_gone(server, table, way):
    seated, helen, paris, _ = table
    await paris.slash(None, "whisper", to="helen", text="At dawn")
    if way == "mute":
        await helen.slash(None, "deal mute", player="paris")
    elif way == "block":
        await helen.slash(server.channel, "block", player=paris.member)
    else:
        await paris.delete_data()
    assert "whispered" not in await panel_text(seated, helen)


async def test_an_offer_to_several_is_news_once_all_decline_and_until_the_next_offer(table):
    seated, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="anyone", give="50")
    await paris.click(offer_in(paris), "Decline")
    assert "your offer" not in await panel_text(seated, helen)
    await hector.click(offer_in(hector), "Decline")
    assert "Nobody accepted your offer." in await panel_text(seated, helen)
    await helen.slash(None, "deal offer", to="paris", give="100")
    assert "your offer" not in await panel_text(seated, helen)

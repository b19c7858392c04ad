import pytest

from tests.bot.spreadsheets.exports import ARMY, FOURTH, THIRD
from tests.cogs.refereed import GUEST, tabletop_lobby
from tests.cogs.test_spreadsheets import units, upload

PASTE = "Paste a list"


@pytest.fixture
async def seated(server):
    """Helen keeps score for Paris, Hector and a guest."""
    keeper, *players = people = server.people(3)
    return await server.begin(await tabletop_lobby(server, keeper, players, [GUEST]), people)


async def paste(seated, person, text, **fields):
    return await person.fill(await person.slash(seated.thread, "play"), PASTE, list=text, **fields)


async def test_a_pasted_list_waits_for_a_yes_and_is_not_saved(server, seated):
    paris = seated.people[1]
    shown = await paris.fill(seated.posts[-1], PASTE, list=FOURTH)
    assert shown.private
    assert "3 units, worth 620 points" in shown.text
    assert "“Spearhead” (20)" in shown.words
    assert await units(seated) == []
    await paris.click(shown, "Use it")
    assert await units(seated) == [(0, *unit) for unit in ARMY]
    assert "Nothing is saved" in (await paris.slash(seated.thread, "saved list")).text


async def test_the_scorekeeper_pastes_for_a_guest_and_a_player_uploads(seated):
    helen, paris, _ = seated.people
    await helen.click(await paste(seated, helen, THIRD, seat=["2"]), "Use it")
    await paris.click(await upload(paris, seated.thread, "roster", THIRD), "Use it")
    assert await units(seated) == [(seat, *unit) for seat in (2, 0) for unit in ARMY]


async def test_a_list_that_fills_the_form_is_taken_to_be_cut_off(seated):
    shown = await paste(seated, seated.people[1], (THIRD + "- Horn\n" * 600)[:4000])
    assert "probably cut off" in shown.text
    assert "Use it" not in shown.labels


async def test_pasted_words_stay_text(seated):
    text = FOURTH.replace("Spearhead", "[a](b) @everyone").replace("Pikes", "a **b** c")
    shown = await paste(seated, seated.people[1], text)
    assert "Use it" in shown.labels
    assert [mark for mark in ("@everyone", "**b**", "[a](b)") if mark in shown.text] == []


async def test_there_is_no_pasting_for_a_stranger_or_once_the_battle_has_begun(server, seated):
    helen, paris, _ = seated.people
    assert (await server.person("zeno").click(seated.posts[-1], PASTE)).text.startswith("⚠️")
    old = await paris.slash(seated.thread, "play")
    await helen.slash(seated.thread, "tabletop start")
    assert PASTE not in (await paris.slash(seated.thread, "play")).labels
    assert "has begun" in (await paris.click(old, PASTE)).text

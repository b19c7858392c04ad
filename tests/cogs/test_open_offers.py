"""Offers to several players, of whom the first to accept gets the deal."""

import asyncio

import pytest

from bot.messages.ids import Press
from bot.model.deals import MOST_OPEN
from bot.play.deals import answers
from games.core.refusal import Refused
from games.triumph.data import AMBUSH
from tests.cogs.dealing import battle, means, offer_in, options, seat_three


@pytest.fixture
async def table(server):
    return await seat_three(server)


async def test_two_who_accept_at_once_make_one_deal_though_its_maker_could_pay_both(server, table):
    seated, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="anyone", give="50")
    assert "The first to accept gets it" in offer_in(paris).text
    presses = {person: Press.parse(offer_in(person).id_of("Accept")) for person in (hector, paris)}

    async def accept(person):
        async with server.transactions.changing(seated.id) as change:
            return await answers.accept(change, person.id, presses[person].number, [])

    async with server.as_the_bot():
        won, lost = await asyncio.gather(*map(accept, presses), return_exceptions=True)
    assert (won.stage, type(lost)) == ("accepted", Refused)
    assert str(lost) == "Someone else accepted that offer first."
    assert [held.get("coins") for held in await means(seated)] == [50, 300, 50]
    assert "Someone else accepted" in offer_in(paris).text
    assert "Accept" not in offer_in(paris).labels
    assert "**hector** accepted" in offer_in(helen).text
    assert (await helen.slash(None, "deal history")).text.count("50 coins") == 1


async def test_a_refusal_or_a_counter_leaves_it_open_to_the_others_who_hear_of_neither(table):
    seated, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="paris, hector", give="ambush")
    await paris.slash(None, "deal counter", get="ambush, 50")
    assert "counter" not in (await hector.slash(None, "deal history")).text
    assert "**paris** has countered" in (await helen.slash(None, "deal history")).text
    await hector.click(offer_in(hector), "Accept")
    assert (await means(seated))[2] == {AMBUSH: 1}


async def test_accepting_a_counter_closes_it_to_the_others(table):
    _, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="anyone", give="50")
    await paris.slash(None, "deal counter", get="ambush")
    await helen.click(offer_in(helen), "Accept")
    assert "Someone else accepted" in offer_in(hector).text


async def test_its_maker_hears_once_when_all_have_declined(table):
    _, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="anyone", get="50")
    before = len(helen.dms)
    await paris.click(offer_in(paris), "Decline")
    assert len(helen.dms) == before
    await hector.click(offer_in(hector), "Decline")
    assert len(helen.dms) == before + 1
    assert "Nobody accepted" in helen.dms[-1].text


async def test_it_counts_as_one_offer_and_is_withdrawn_from_all_at_once(table):
    _, helen, paris, hector = table
    for _ in range(MOST_OPEN):
        sent = await helen.slash(None, "deal offer", to="anyone", give="50")
    assert len(await helen.complete(table[0].thread, "deal withdraw", "offer")) == MOST_OPEN
    await paris.click(offer_in(paris), "Decline")
    assert "withdrew" in (await helen.click(sent, "Withdraw")).text
    assert "withdrew" in offer_in(hector).text


async def test_a_public_one_is_posted_once_and_stays_open_until_it_is_taken(table):
    seated, helen, paris, hector = table
    await helen.slash(None, "deal offer", to="anyone", give="50", public=True)
    (post,) = seated.posts[1:]
    await paris.click(offer_in(paris), "Decline")
    assert "The first to accept" in post.text
    await hector.click(offer_in(hector), "Accept")
    assert "**hector** accepted" in post.text


async def test_by_buttons_it_can_be_narrowed_to_some(server):
    helen, paris, hector, hecuba = people = server.people(4)
    seated = await server.start(people, "herald")
    editor = await helen.click(await helen.slash(seated.thread, "deal list"), "Offer anyone")
    await helen.member.select(editor.message, ["1", "3"], custom_id=editor.parts(3)[0]["custom_id"])
    await helen.choose(editor, options(editor, "Pick a usual")[0]["value"])
    await helen.click(editor, "Send")
    assert ["Accept" in person.dms[-1].labels for person in (paris, hector, hecuba)] == [1, 0, 1]


async def test_whoever_has_muted_its_maker_is_left_out(table):
    _, helen, paris, _ = table
    await paris.slash(None, "deal mute", player="helen")
    sent = await helen.slash(None, "deal offer", to="anyone", give="50")
    assert "makes **hector** an offer" in sent.text
    assert "Not sent to paris" in sent.text


async def test_computers_can_take_it_unless_it_has_words_for_them(server):
    helen, paris = people = server.people(2)
    await server.start_at(battle().state, people, "triumph", computers=1)
    worded = await helen.slash(None, "deal offer", to="anyone", give="50", request="Spare me")
    assert "makes **paris** an offer" in worded.text
    gift = await helen.slash(None, "deal offer", to="anyone", give="50")
    assert "**Nestor (bot)** accepted" in gift.text
    assert "Accept" not in offer_in(paris).labels

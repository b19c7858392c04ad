"""What a person sees of dealing with a computer."""

from dataclasses import replace

import pytest

from bot.play import computers
from games.core.deals import Objection, Terms
from games.triumph.data import AMBUSH, SPY
from games.triumph.game import TRADING
from tests.cogs.dealing import battle, computer_offers, means, offer_in, options, seat_three
from tests.cogs.refereed import tap
from tests.games.triumph.kit import AJAX, HECTOR


@pytest.fixture
async def alone(server):
    (helen,) = server.people(1)
    return await server.start_at(battle().state, [helen], "triumph", computers=2), helen


async def test_a_computer_takes_a_gift_and_declines_a_robbery_with_a_reason(alone):
    _, helen = alone
    declined = (await helen.slash(None, "deal offer", to="circe", get="300")).text
    assert "declined" in declined
    assert "💬 **Circe (bot)**: “" in declined
    assert "accepted" in (await helen.slash(None, "deal offer", to="circe", give="100")).text
    assert not any("offer" in dm.text for dm in helen.dms)


async def test_its_answer_to_an_offer_sent_from_a_dm_is_shown_once(alone):
    seated, helen = alone
    editor = await tap(helen, helen.panel(seated), "Deals", "Offer Circe (bot)")
    await helen.choose(editor, options(editor, "You give")[0]["value"])
    await tap(helen, editor, "100", "Send")
    assert sum("accepted this offer" in dm.text for dm in helen.dms) == 1


@pytest.mark.parametrize("words", ["request", "note"])
async def test_it_takes_no_payment_for_words_and_points_to_the_truce(alone, words):
    seated, helen = alone
    given = {"give": "50", words: "do not attack me"}
    refused = (await helen.slash(None, "deal offer", to="circe", **given)).text
    assert f"cannot read a {words}" in refused
    assert "get: truce" in refused
    assert (await means(seated))[0]["coins"] == 100


@pytest.mark.parametrize("words", ["request", "note"])
async def test_nor_does_one_that_has_taken_over_the_seat_since(server, words):
    seated, helen, paris, _ = await seat_three(server)
    await helen.slash(None, "deal offer", to="paris", give="50", **{words: "do not attack me"})
    await paris.click(await paris.slash(seated.thread, "resign"), "Resign")
    assert "I cannot read" in offer_in(helen).text
    assert (await seated.scene(helen)).view.me.paychest == 100


async def test_a_named_price_is_offered_by_one_tap_once_and_only_its_maker_hears_it(
    alone, monkeypatch
):
    seated, helen = alone
    objection = Objection("Gifts only.", Terms({"coins": 50}))
    haggler = replace(TRADING.hagglers["easy"], explain=lambda *_: objection)
    monkeypatch.setitem(TRADING.hagglers, "easy", haggler)
    card = await helen.slash(None, "deal offer", to="circe", get="300", public=True)
    assert "Gifts only" not in seated.posts[-1].text
    meet = card.id_of("Offer that to Circe (bot)")
    assert "accepted" in (await helen.press(card, meet)).text
    assert "offered already" in (await helen.press(card, meet)).text
    assert (await means(seated))[0]["coins"] == 50


async def test_an_offer_that_it_has_withdrawn_already_is_not_sent(server, alone):
    seated, helen = alone
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        for coins in (100, 50):
            proposals = [(AJAX, Terms({SPY: 1}, {"coins": coins}))]
            await computers.propose(change, HECTOR, change.view(HECTOR), proposals)
            await computers.send_drafts(change, HECTOR)
    (sent,) = (dm for dm in helen.dms if "Spy" in dm.text)
    assert "50 coins" in sent.text


@pytest.fixture
async def offered(alone):
    """The computer has offered 100 coins for Ambush, which is more than it would now pay."""
    seated, helen = alone
    await computer_offers(seated, HECTOR, (AJAX, Terms({"coins": 100}, {AMBUSH: 1})))
    return seated, helen


@pytest.mark.parametrize("command", ["deal counter", "deal offer"])
@pytest.mark.parametrize("price", [100, 50])
async def test_it_takes_its_own_terms_or_better_and_pays_once(offered, command, price):
    seated, helen = offered
    to = {"to": "circe"} if command == "deal offer" else {}
    await helen.slash(None, command, give="ambush", get=str(price), **to)
    assert (await means(seated))[0] == {"coins": 100 + price}
    assert not any("Accept" in dm.labels for dm in helen.dms)


@pytest.mark.parametrize("has_moved", [False, True])
async def test_after_a_greedy_counter_it_keeps_to_its_terms_until_a_move(offered, has_moved):
    _, helen = offered
    assert "declined" in (await helen.slash(None, "deal counter", get="150")).text
    if has_moved:
        await helen.slash(None, "deal offer", to="circe", give="50")
    answer = await helen.slash(None, "deal offer", to="circe", give="ambush", get="100")
    assert ("declined" if has_moved else "accepted") in answer.text


async def test_a_secret_move_does_not_release_it_from_its_terms(offered):
    seated, helen = offered
    await helen.slash(None, "deal counter", get="150")
    entries = (await seated.table()).entries
    await helen.slash(None, "triumph arm", card="ambush", order="keep")
    assert (await seated.table()).entries == entries + 1
    answer = await helen.slash(None, "deal offer", to="circe", give="ambush", get="100")
    assert "accepted" in answer.text

"""Nobody pays twice for one thing by surprise."""

from dataclasses import replace

import pytest

from games.core.deals import Objection, Terms
from games.triumph.data import SPY
from games.triumph.game import TRADING
from tests.cogs.dealing import battle, means, offer_in, options, race_of_three, seat_three, skip
from tests.games.herald.kit import Race
from tests.games.triumph.kit import AJAX, HECTOR, PARIS, TRUCE


def with_accept(person):
    return [dm for dm in person.dms if "Accept" in dm.labels]


async def coins(seated):
    return [held.get("coins", 0) for held in await means(seated)]


@pytest.mark.parametrize("computers", [0, 2])
async def test_a_truce_cannot_be_bought_again_for_the_same_turn(server, computers):
    position = battle()
    position.deal(AJAX, HECTOR, get=TRUCE)
    helen, *_ = people = server.people(3 - computers)
    seated = await server.start_at(position.state, people, "triumph", computers)
    refused = await helen.slash(None, "deal offer", to="seat 1", give="100", get="truce")
    assert "has already promised you a truce for their turn in round 2" in refused.text
    editor = await helen.slash(None, "deal offer", to="seat 1")
    assert not any(o["value"].endswith("for a truce") for o in options(editor, "Pick a usual"))
    await helen.tick(editor, ["truce"], editor.parts(3)[-1]["custom_id"])
    assert "already promised you" in editor.text
    assert (await coins(seated))[0] == 100


async def test_nor_sold_again_until_its_turn_has_begun(server):
    position = battle()
    position.deal(AJAX, HECTOR, give=TRUCE)
    seated, helen, paris, _ = await seat_three(server, position)
    refused = await helen.slash(None, "deal offer", to="paris", give="truce", get="50")
    assert "You have already promised paris a truce for your turn in round 2" in refused.text
    await skip(seated)
    await helen.slash(None, "deal offer", to="paris", give="truce", get="50")
    assert "accepted" in (await paris.click(offer_in(paris), "Accept")).text


@pytest.mark.parametrize("asked", [{"get": "truce"}, {"get": "a card"}, {"request": "Spare me"}])
async def test_of_two_bids_for_one_thing_only_one_is_paid(server, asked):
    seated, helen, paris, _ = await seat_three(server, battle().with_coins(100))
    for bid in ("50", "100"):
        await helen.slash(None, "deal offer", to="paris", give=bid, **asked)
    lower, higher = with_accept(paris)
    await paris.click(higher, "Accept")
    if "Back" in higher.labels:
        await paris.choose(higher, f"{SPY}#0")
    assert "struck another deal for the same thing" in lower.text
    assert "Accept" not in lower.labels
    assert (await coins(seated))[0] == 100


async def test_offers_for_different_things_or_for_money_can_all_be_accepted(server):
    seated, helen, paris, _ = await seat_three(server)
    for give, get in [("ambush", "50"), ("truce", "50"), ("50", "spy"), ("50", "caltrops")]:
        await helen.slash(None, "deal offer", to="paris", give=give, get=get)
    for card in with_accept(paris):
        await paris.click(card, "Accept")
    assert seated.moves == 4


async def test_offers_that_cross_make_one_deal(server):
    race = Race().give(0, Talents=20).give(1, Timber=9)
    seated, helen, paris, _ = await race_of_three(server, race)
    await helen.slash(None, "deal offer", to="paris", give="4", get="2 timber")
    await paris.slash(None, "deal offer", to="helen", give="2 timber", get="5")
    await helen.click(offer_in(helen), "Accept")
    assert not with_accept(paris)
    assert (await means(seated))[0] == {"Talents": 15, "Timber": 2}


@pytest.mark.parametrize("winner", ["hector", "paris"])
async def test_an_offer_to_anyone_and_a_counter_to_a_counter_make_one_deal(server, winner):
    seated, helen, paris, hector = await seat_three(server, battle().with_coins(200))
    await helen.slash(None, "deal offer", to="anyone", give="50", get="truce")
    await paris.slash(None, "deal counter", get="150")
    await helen.slash(None, "deal counter", give="100")
    person = hector if winner == "hector" else paris
    await person.click(offer_in(person), "Accept")
    assert not any(map(with_accept, seated.people))
    assert (await coins(seated))[0] == (250 if person is hector else 200)


async def test_a_counter_closes_when_another_accepts_the_offer_that_it_answers(server):
    _, helen, paris, hector = await seat_three(server)
    await helen.slash(None, "deal offer", to="anyone", give="50", get="truce")
    await paris.slash(None, "deal counter", get="100")
    (counter,) = with_accept(helen)
    await hector.click(offer_in(hector), "Accept")
    assert "is closed, as the deal went to someone else" in counter.text


@pytest.mark.parametrize("first", ["price", "person"])
async def test_a_computers_price_belongs_to_the_offer_that_it_declined(server, monkeypatch, first):
    helen, paris = people = server.people(2)
    seated = await server.start_at(battle().state, people, "triumph", computers=1)
    objection = Objection("Gifts only.", Terms({"coins": 50}))
    haggler = replace(TRADING.hagglers["easy"], explain=lambda *_: objection)
    monkeypatch.setitem(TRADING.hagglers, "easy", haggler)
    card = await helen.slash(None, "deal offer", to="anyone", get="300")
    (meet,) = (card.id_of(label) for label in card.labels if label.startswith("Offer that"))
    if first == "person":
        await paris.click(offer_in(paris), "Accept")
        assert "since struck that deal with paris" in (await helen.press(card, meet)).text
    else:
        assert "accepted this offer from **helen**" in (await helen.press(card, meet)).text
        assert not with_accept(paris)
    assert seated.moves == 1


async def test_a_card_that_is_asked_of_two_is_bought_once_and_the_second_is_not_told(server):
    position = battle().with_coins(100).holding(PARIS, SPY)
    seated, helen, paris, hector = await seat_three(server, position)
    for taker in ("paris", "hector"):
        sent = await helen.slash(None, "deal offer", to=taker, give="50", get="spy")
    before = offer_in(hector).text
    await paris.click(offer_in(paris), "Accept")
    assert offer_in(hector).text == before
    assert (
        "helen cannot make this deal now" in (await hector.click(offer_in(hector), "Accept")).text
    )
    assert (await coins(seated))[0] == 150
    reread = await helen.press(sent, sent.id_of("Withdraw").replace("withdraw", "offer"))
    assert "You have since got what this offer asks for" in reread.text


async def test_a_public_offer_of_a_truce_does_not_show_that_one_was_sold_in_private(server):
    seated, helen, paris, _ = await seat_three(server)
    for public in (True, False):
        await helen.slash(None, "deal offer", to="paris", give="truce", get="50", public=public)
    (post,), (public_card, private_card) = seated.posts[1:], with_accept(paris)
    before = post.text
    await paris.click(private_card, "Accept")
    assert post.text == before
    assert "already promised you a truce" in (await paris.click(public_card, "Accept")).text
    assert (await coins(seated))[1] == 250

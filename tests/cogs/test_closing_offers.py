"""When an offer closes depends on nothing hidden, and one that all can see is void closes."""

import pytest

from bot.play import computers
from bot.play.turns import enter
from bot.store import clocks, deals
from games.core.deals import GONE, Terms
from games.core.log import Entry, Kind
from games.herald.actions import Buy, Seal
from games.herald.pieces import Orders
from games.herald.printed.data import HEROES
from games.triumph.data import CALTROPS, SPY
from tests.cogs.dealing import battle, computer_offers, offer_in, race_of_three, seat_three, skip
from tests.cogs.megagame import megagame
from tests.cogs.refereed import battle as tabletop
from tests.games.herald.kit import Race
from tests.games.triumph.kit import AJAX, HECTOR
from tests.marks import cases


async def test_a_computers_offer_stays_open_when_it_secretly_loses_the_card(server):
    helen, paris = people = server.people(2)
    position = battle().holding(2, SPY, CALTROPS)
    seated = await server.start_at(position.state, people, "triumph", computers=1)
    await computer_offers(seated, 2, *((seat, Terms({SPY: 1})) for seat in (AJAX, HECTOR)))
    card, before = offer_in(helen), offer_in(helen).text
    await paris.click(offer_in(paris), "Accept")
    assert (card.text, "Accept" in card.labels) == (before, True)
    assert "cannot make this deal now" in (await helen.click(card, "Accept")).text
    await computer_offers(seated, 2)
    assert "withdrew this offer" in card.text


async def test_a_computer_sends_only_the_offers_that_it_can_pay_after_its_turn(server):
    race = Race().give(2, Talents=12, Wine=1)
    race.state.players[2].ready = True
    helen, _ = people = server.people(2)
    seated = await server.start_at(race.state, people, "herald", computers=1)
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        race.state.players[2].ready = False
        await enter(change, Entry(change.table.entries, Kind.NOTICE, []), race.state)
        proposals = [(AJAX, Terms(lot)) for lot in ({"Talents": 12}, {"Wine": 1})]
        await computers.propose(change, 2, change.view(2), proposals)
        for action in (Buy({"Talents": 3}), Seal(Orders(), ready=True)):
            assert not await deals.still_open(change.tx, change.table)
            await computers.move(change, 2, change.view(2), action)
    (card,) = (dm for dm in helen.dms if "offer" in dm.text)
    assert "gives 1 Wine" in card.text


async def test_only_someone_who_would_have_paid_learns_that_the_maker_cannot(server):
    seated, helen, paris, hector = await seat_three(server, battle().holding(AJAX, CALTROPS))
    await helen.slash(None, "deal offer", to="anyone", give="ambush", get="a card", public=True)
    cards, post = [offer_in(paris), offer_in(hector)], seated.posts[-1]
    await helen.slash(None, "deal offer", to="paris", give="ambush")
    await paris.click(offer_in(paris), "Accept")
    before = post.text, len(helen.dms)
    assert "You are short of a card" in (await hector.click(cards[1], "Accept")).text
    choosing = await paris.click(cards[0], "Accept")
    assert "helen cannot make this deal now" in (await paris.choose(choosing, f"{SPY}#0")).text
    assert (post.text, len(helen.dms)) == before
    assert "Accept" in cards[1].labels
    assert seated.moves == 1


@pytest.mark.parametrize("given", ["100 coins", "ambush"])
async def test_an_offer_closes_when_its_maker_is_seen_to_have_too_little(server, given):
    _, helen, paris, hector = await seat_three(server)
    for taker in ("paris", "hector"):
        await helen.slash(None, "deal offer", to=taker, give=given)
    await hector.click(offer_in(hector), "Accept")
    assert "no longer stands" in offer_in(paris).text
    assert "Accept" not in offer_in(paris).labels


async def test_so_does_an_offer_of_a_hero_but_not_one_of_hidden_stores(server):
    race = Race().give(0, Talents=5, **{HEROES: 1})
    _, helen, paris, hector = await race_of_three(server, race)
    for taker, given in [("paris", "a hero"), ("paris", "5"), ("hector", "a hero, 5")]:
        await helen.slash(None, "deal offer", to=taker, give=given)
    await hector.click(offer_in(hector), "Accept")
    assert ["Accept" in dm.labels for dm in paris.dms if "offer" in dm.text] == [False, True]


async def test_offers_of_goals_and_for_goals_close_when_the_round_ends(server):
    race = Race().give(0, "Wine", Talents=5)
    for seat in (1, 2):
        race.seal(seat, ready=True)
    seated, helen, paris, _ = await race_of_three(server, race)
    for terms in [{"give": "wine goal"}, {"get": "a goal"}, {"give": "5"}]:
        await helen.slash(None, "deal offer", to="paris", **terms)
    cards = [dm for dm in paris.dms if "Accept" in dm.labels]
    await skip(seated)
    assert ["Accept" in card.labels for card in cards] == [False, False, True]


@pytest.mark.parametrize("label", cases(["Accept"], ["Counter", "Decline"]))
async def test_a_message_that_cannot_be_edited_loses_its_buttons_when_pressed(server, label):
    seated, helen, paris, _ = await seat_three(server)
    await helen.slash(None, "deal offer", to="paris", give="50", hours=1)
    card = await paris.slash(seated.thread, "deal accept")
    await server.wait(1.01)
    await paris.click(card, label)
    assert GONE in card.text
    assert card.labels == ["Whisper", "Deals", "Play"]


async def test_an_offer_loses_its_buttons_on_time_after_the_date_is_set_back(server):
    _, helen, paris, _ = await seat_three(server)
    await helen.slash(None, "deal offer", to="paris", give="50", hours=3)
    async with server.as_the_bot(), server.transactions.database.writing() as tx:
        await clocks.skip(tx, server.now + 2 * 3600, server.now)
    await server.wait(1.6)
    assert "Accept" not in offer_in(paris).labels


async def test_in_a_megagame_an_offer_of_a_goal_closes_at_the_upkeep(server):
    room = await megagame(server, people=3, factions=3)
    maker, taker, _ = room.heralds
    goal = (await room.economy()).factions[0].goals[0]
    await maker.slash(room.seated.thread, "deal offer", to="seat 1", give=f"{goal} goal")
    card = offer_in(taker)
    await room.rules("open")
    assert "Accept" in card.labels
    await room.next_round("next")
    assert "no longer stands" in card.text


async def test_at_a_tabletop_an_offer_closes_when_its_maker_is_seen_to_have_no_card(server):
    keeper, helen, paris, hector = server.people(4)
    seated = await tabletop(server, keeper, [helen, paris, hector])
    hand = (await seated.scene(helen)).view.cards
    await helen.slash(seated.thread, "deal offer", to=str(paris), give=hand[0])
    await helen.slash(seated.thread, "deal offer", to=str(hector), give=", ".join(hand))
    await hector.click(offer_in(hector), "Accept")
    assert "no longer stands" in offer_in(paris).text

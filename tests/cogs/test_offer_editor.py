"""Putting an offer together by taps."""

import pytest

from games.core.chance import Chance
from games.herald.game import HERALD
from games.herald.printed.data import TALENTS
from games.triumph.data import AMBUSH, CALTROPS, SPY
from tests.cogs.dealing import means, offer_in, options, seat_three
from tests.cogs.refereed import tap


@pytest.fixture
async def table(server):
    return await seat_three(server)


@pytest.fixture
async def race(server):
    """Helen has 83 Talents."""
    state, _ = HERALD.begin(3, {}, Chance(b"race"))
    state.economy.factions[0].stores[TALENTS] = 83
    people = server.people(3)
    return await server.start_at(state, people, "herald"), *people


async def in_four_taps(seated, maker, choose):
    editor = await tap(maker, await maker.slash(seated.thread, "play"), "Deals", "Offer paris")
    await maker.choose(editor, choose([o["value"] for o in options(editor, "Pick a usual")]))
    await tap(maker, editor, "Send")


@pytest.mark.parametrize(
    ("usual", "lines"),
    [
        ("100 coins for a truce", ["**helen** gives 100 coins.", "**paris** gives a truce for"]),
        ("Ambush for 50 coins", ["**helen** gives Ambush.", "**paris** gives 50 coins."]),
        ("50 coins for a card", ["**helen** gives 50 coins.", "**paris** gives a card."]),
    ],
)
async def test_a_usual_offer_takes_four_taps_from_the_panel(table, usual, lines):
    seated, helen, paris, _ = table
    await in_four_taps(seated, helen, lambda _: usual)
    assert all(line in offer_in(paris).text for line in lines)


async def test_so_do_goods_for_goods(race):
    seated, helen, paris, _ = race
    await in_four_taps(seated, helen, lambda usual: usual[0])
    ((terms,),) = seated.server.sql("SELECT terms FROM offers")
    assert TALENTS not in terms
    assert "accepted" in (await paris.click(offer_in(paris), "Accept")).text


async def test_only_offers_that_can_be_paid_are_proposed(table):
    _, helen, *_ = table
    editor = await helen.slash(None, "deal offer", to="paris")
    assert "150 coins for a truce" not in [o["value"] for o in options(editor, "Pick a usual")]


async def test_amounts_reach_all_that_is_held_and_any_other_can_be_typed(race):
    _, helen, *_ = race
    editor = await helen.slash(None, "deal offer", to="paris")
    await helen.choose(editor, TALENTS)
    assert "gives 83 Talents" in (await helen.click(editor, "83")).text
    await helen.choose(editor, TALENTS)
    assert "whole number" in (await helen.fill(editor, "Another amount…", amount="lots")).text
    assert "gives 37 Talents" in (await helen.fill(editor, "Another amount…", amount=" 37")).text


@pytest.mark.parametrize("way", ["send", "menu", "command"])
async def test_a_counter_to_an_offer_for_a_card_asks_which_card(table, way):
    seated, helen, paris, _ = table
    await helen.slash(None, "deal offer", to="paris", give="50", get="a card")
    if way == "command":
        draft = await paris.slash(None, "deal counter", get="50")
    else:
        draft = await paris.click(offer_in(paris), "Counter")
        await (paris.choose(draft, SPY) if way == "menu" else tap(paris, draft))
        await tap(paris, draft, "Send")
    if way != "menu":
        await paris.choose(draft, f"{SPY}#0")
    await helen.click(offer_in(helen), "Accept")
    assert (await means(seated))[:2] == [
        {"coins": 50, AMBUSH: 1, SPY: 1},
        {"coins": 350, CALTROPS: 1},
    ]


async def test_a_counters_draft_starts_with_what_its_maker_can_pay(table):
    _, helen, paris, _ = table
    await paris.slash(None, "deal offer", to="helen", give="spy", get="250, caltrops, 2 cards")
    draft = await helen.click(offer_in(helen), "Counter")
    assert "**helen** gives 100 coins and a card (was: 250 coins, " in draft.text


async def test_the_draft_says_that_picking_a_truce_again_removes_it(table):
    _, helen, *_ = table
    editor = await helen.slash(None, "deal offer", to="paris")
    await helen.choose(editor, "truce")
    first = options(editor, "You give")[0]
    assert (first["label"], first["description"]) == ("✓ A truce", "Pick it again to remove it")
    await helen.choose(editor, "truce")
    assert not any("✓" in each["label"] for each in options(editor, "You give"))
    assert "**helen** gives nothing" in editor.text

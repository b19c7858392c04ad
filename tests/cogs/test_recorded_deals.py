"""A deal that a referee writes down, from its recording to each way that it can end."""

import pytest

from bot.messages.ids import Press, Route
from games.core.seats import REFEREE
from tests.cogs.dealing import options
from tests.cogs.megagame import megagame
from tests.cogs.refereed import GUEST, battle, printed_state_of, rings, tap

SALE = {"first": "paris", "second": "hector", "gives": "a card", "gets": "50"}


@pytest.fixture
async def table(server):
    """Helen keeps score for Paris, Hector and a guest. Hector has 50 coins."""
    keeper, paris, hector = server.people(3)
    seated = await battle(server, keeper, [paris, hector], [GUEST])
    await hector.slash(seated.thread, "tabletop laurel")
    return seated, keeper, paris, hector


def deal_in(person):
    """Their one DM of a recorded deal."""
    (only,) = (dm for dm in person.dms if "recorded" in dm.text)
    return only


async def cards_of(seated, seat):
    return (await printed_state_of(seated)).players[seat].cards


async def confirm_with_a_card(seated, paris):
    card, *_ = await cards_of(seated, 0)
    await paris.choose(await paris.click(deal_in(paris), "Confirm"), f"{card}#0")
    return card


async def test_all_three_see_who_is_left_and_the_scorekeeper_never_sees_the_card(table):
    seated, keeper, paris, hector = table
    assert "Only a referee" in (await paris.slash(seated.thread, "deal record", **SALE)).text
    before = [rings(person) for person in table[1:]]
    seen = [(await keeper.slash(seated.thread, "deal record", **SALE)).words]
    for person in table[1:]:
        assert "for both to confirm" in (await person.slash(seated.thread, "deal list")).text
        assert "Deals (1)" in (await person.slash(seated.thread, "play")).labels
    card = await confirm_with_a_card(seated, paris)
    for person in table[1:]:
        assert "waits for **hector**" in deal_in(person).text
        assert ("Confirm" in deal_in(person).labels) == (person is hector)
    assert "waits for hector" in (await paris.slash(seated.thread, "deal accept")).text
    seen += [
        deal_in(keeper).words,
        str(await keeper.complete(seated.thread, "deal cancel", "offer")),
    ]
    seen.append((await keeper.slash(seated.thread, "deal record", **SALE)).words)
    await hector.click(deal_in(hector), "Confirm")
    assert (await printed_state_of(seated)).paychests == (50, 0, 0)
    assert all("it is paid" in deal_in(person).text for person in table[1:])
    assert [rings(person) - n for person, n in zip(table[1:], before, strict=True)] == [0, 2, 1]
    history = await keeper.slash(seated.thread, "deal history")
    seen += [shown.words for shown in (history, *keeper.dms, *seated.posts)]
    assert (card in deal_in(hector).text, card in "".join(seen)) == (True, False)


@pytest.mark.thorough
async def test_the_second_party_can_confirm_first_and_by_command(table):
    seated, keeper, paris, hector = table
    await keeper.slash(seated.thread, "deal record", **SALE, promise="Peace")
    assert await keeper.complete(seated.thread, "deal accept", "offer") == []
    assert "Confirm" in (await paris.slash(seated.thread, "deal accept")).labels
    (choice,) = await hector.complete(seated.thread, "deal accept", "offer")
    await hector.slash(seated.thread, "deal accept", offer=choice["value"])
    assert "**paris** gives a card, and promises: “Peace”" in deal_in(keeper).text
    card, *_ = await cards_of(seated, 0)
    await paris.slash(seated.thread, "deal accept", offer=choice["value"], cards=card)
    assert (await printed_state_of(seated)).paychests == (50, 0, 0)
    assert card not in (await keeper.slash(seated.thread, "deal history")).words


@pytest.mark.parametrize(
    ("by", "command", "told"),
    [
        (1, "cancel", "**Scorekeeper** cancelled"),
        pytest.param(2, "withdraw", "**paris** rejected", marks=pytest.mark.thorough),
        pytest.param(3, "decline", "**hector** rejected", marks=pytest.mark.thorough),
    ],
)
async def test_any_of_the_three_can_call_it_off_and_the_other_two_are_rung(
    table, by, command, told
):
    seated, keeper, paris, hector = table
    await keeper.slash(seated.thread, "deal record", **SALE)
    await confirm_with_a_card(seated, paris)
    stale = deal_in(hector).id_of("Confirm")
    await table[by].slash(seated.thread, f"deal {command}")
    for person in table[1:]:
        assert told in deal_in(person).text
        panel = await person.slash(seated.thread, "play")
        assert ("The deal between" in panel.text) == (person is not table[by])
        assert person is table[by] or deal_in(person).rang
    assert "That deal has been" in (await hector.press(deal_in(hector), stale)).text
    assert (await printed_state_of(seated)).paychests == (0, 50, 0)
    assert "has recorded" in (await keeper.slash(seated.thread, "deal record", **SALE)).text
    for person in table[1:]:
        assert "The deal between" not in (await person.slash(seated.thread, "play")).text


async def test_slips_are_refused_and_the_end_of_the_game_is_told(server, table):
    seated, keeper, *_ = table

    async def record(**changes):
        return (await keeper.slash(seated.thread, "deal record", **SALE | changes)).text

    assert "paris cannot pay 50 coins" in await record(gives="50", gets="a card")
    assert "two different" in await record(second="paris")
    await record()
    again = await record(first="hector", second="paris", gives="50", gets="a card")
    assert "recorded already: hector gives 50 coins, and paris gives a card" in again
    assert "</deal cancel" in (await keeper.slash(seated.thread, "deal decline")).text
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    for person in table[1:]:
        assert "The game ended before" in deal_in(person).text
        assert not {"Confirm", "Reject", "Cancel the deal"} & {*deal_in(person).labels}


async def test_recording_by_button_tells_nothing_of_a_hand_and_a_guest_confirms(table):
    seated, keeper, paris, hector = table
    held = await cards_of(seated, 0)
    absent = next(card for card in (await printed_state_of(seated)).deck if card not in held)
    parties = await tap(keeper, await keeper.slash(seated.thread, "deal list"), "Record a deal")
    editor = await keeper.tick(parties, ["0", "2"])
    assert options(editor, "From paris") == options(editor, f"From {GUEST}")
    press = Press.parse(editor.id_of("Record"))
    for route in (Route.SEND, Route.USUAL):
        assert "only for an offer" in (await keeper.press(editor, press._replace(route=route))).text
    await keeper.press(editor, press._replace(route=Route.WARE, value="give"), absent)
    await tap(keeper, editor, "Record")
    assert "short of" in (await paris.click(deal_in(paris), "Confirm")).text
    for person in (keeper, hector):
        forged = await person.press(seated.posts[0], deal_in(paris).id_of("Confirm"))
        assert "⚠️" in forged.text
    await tap(keeper, deal_in(keeper), f"Confirm for {GUEST}")
    assert f"confirmed by **{GUEST}**" in deal_in(paris).text
    assert (await seated.player(keeper)).acting == REFEREE


@pytest.mark.thorough
async def test_a_private_deal_for_the_same_thing_stops_it_without_telling_the_scorekeeper(table):
    seated, keeper, paris, hector = table
    for _ in range(2):
        await keeper.slash(
            seated.thread, "tabletop correct", player="hector", what="give", amount="50", reason="x"
        )
    await keeper.slash(seated.thread, "deal record", **SALE)
    card, *_ = await cards_of(seated, 0)
    await paris.slash(seated.thread, "deal offer", to="hector", give=card, get="50")
    await hector.click(hector.dms[-1], "Accept")
    assert "since struck another" in (await hector.click(deal_in(hector), "Confirm")).text
    listed = await keeper.slash(seated.thread, "deal history")
    assert ("has recorded" in listed.text, card in listed.words) == (True, False)


@pytest.mark.thorough
async def test_it_lapses_when_all_can_see_that_it_cannot_be_paid(table):
    seated, keeper, *_ = table
    await keeper.slash(seated.thread, "deal record", first="hector", second="paris", gives="50")
    fine = {"player": "hector", "what": "take", "amount": "50", "reason": "x"}
    await keeper.slash(seated.thread, "tabletop correct", **fine)
    assert all("has lapsed" in deal_in(each).text and deal_in(each).rang for each in table[1:])


@pytest.mark.thorough
async def test_control_records_between_factions_and_one_herald_answers_for_each(server):
    room = await megagame(server, 4, factions=3)
    seated, (first, second, third, fellow) = room.seated, room.heralds
    deal = {"first": "seat 0", "second": "seat 1", "promise": "Peace"}
    await room.control.slash(seated.thread, "deal record", **deal)
    assert "No offer is open" in (await third.slash(seated.thread, "deal list")).text
    await first.click(deal_in(first), "Confirm")
    assert "Confirm" not in deal_in(fellow).labels
    await second.click(deal_in(second), "Confirm")
    assert all("it is paid" in deal_in(each).text for each in (room.control, first, fellow))

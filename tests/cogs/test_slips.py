"""A referee's undo in a noisy room, and the reverse that is offered when it is too late."""

import pytest

from bot.messages.ids import Press
from bot.store import log
from tests.cogs.megagame import megagame
from tests.cogs.refereed import rings, tabletop_lobby, tap
from tests.limits import MENU
from tests.stateful.test_stateful import check_its_export_verifies


@pytest.fixture
async def room(server):
    """In an Action Round, in which the Aristocrats have 9 Wine."""
    room = await megagame(server, 3, factions=3)
    await room.rules("grant", faction="aristocrats", what="9 wine")
    await room.rules("open")
    return room


async def wine(room):
    return [faction.stores["Wine"] for faction in (await room.economy()).factions]


async def undo(room, person=None):
    return await (person or room.control).slash(room.seated.thread, "undo")


async def undo_earlier(room, place):
    more = await tap(room.control, await room.control.slash(room.seated.thread, "play"), "More")
    acts = await tap(room.control, more, "Undo an earlier act")
    return await room.control.choose(acts, acts.parts(MENU)[0]["options"][place]["value"])


async def check_export(room):
    table = await room.seated.table()
    async with room.seated.server.transactions.reading() as tx:
        entries = await log.entries(tx, table.id, range(table.entries))
        check_its_export_verifies(table, entries, await log.packed_states(tx, table.id))


async def test_a_grant_is_undone_after_an_unrelated_move_and_the_room_never_hears_of_it(room):
    amazon, aristocrat, _ = room.heralds
    panel = await room.rules("grant", faction="amazons", what="4 wine")
    await room.types(aristocrat, "feed", commodity="wine")
    heard, rung = await room.public_lines(), rings(amazon)
    await tap(room.control, panel, "Undo")
    assert (await wine(room), await room.public_lines()) == ([0, 8, 0], heard)
    assert rings(amazon) == rung + 1
    assert "↩️ “Control grants the Amazons 4 Wine" in amazon.dms[-1].text.replace("**", "")
    assert "Taken back" not in (await aristocrat.slash(room.seated.thread, "play")).text

    await undo(room, aristocrat)
    assert await wine(room) == [0, 9, 0]
    await check_export(room)


async def test_a_rollback_does_not_bring_an_undone_act_back(server, room):
    await room.rules("grant", faction="amazons", what="4 wine")
    await room.types(room.heralds[1], "feed", commodity="wine")
    await undo(room)
    await server.moderator("draco").slash(room.seated.thread, "admin rollback", moves=1, reason="x")
    assert await wine(room) == [0, 9, 0]
    await check_export(room)


async def test_an_earlier_act_is_undone_and_later_ones_stand(room):
    await room.rules("take", faction="aristocrats", what="2 wine")
    await room.rules("grant", faction="democrats", what="3 wine")
    await undo_earlier(room, 1)
    assert await wine(room) == [0, 9, 3]
    await undo(room)
    assert await wine(room) == [0, 9, 0]
    await check_export(room)


async def test_an_undo_button_takes_back_its_own_act_and_not_an_assistants(server, room):
    assistant = server.person("draco")
    await room.control.slash(room.seated.thread, "invite", player=assistant.member, seat="Control")
    invitation = next(post for post in room.seated.posts if "Take the seat" in post.labels)
    await assistant.click(invitation, "Take the seat")
    panel = await room.rules("grant", faction="amazons", what="4 wine")
    await room.types(assistant, "grant", faction="democrats", what="3 wine")
    await tap(room.control, panel, "Undo")
    assert await wine(room) == [0, 9, 3]


async def test_a_refusal_says_why_and_its_reverse_works_once(room):
    await room.rules("grant", faction="amazons, aristocrats", what="4 wine")
    await room.types(room.heralds[0], "feed", commodity="wine")
    refusal = await undo(room)
    assert "depended on it: “The Amazons deliver 1 Wine" in refusal.text
    button = refusal.id_of("Take it back")
    await room.heralds[0].press(room.seated.posts[0], button)
    assert await wine(room) == [3, 13, 0]
    panel = await tap(room.control, refusal, "Take it back")
    assert "⚠️" in (await room.control.press(panel, button)).text
    prompt = (await room.seated.player(room.control)).prompt
    again = await room.control.press(panel, Press.parse(button)._replace(number=prompt))
    assert "reversed already" in again.text
    assert await wine(room) == [0, 9, 0]
    await check_export(room)


async def test_a_reverse_that_has_changed_under_its_button_is_shown_again(room):
    await room.rules("grant", faction="amazons", what="4 wine")
    await room.types(room.heralds[0], "feed", commodity="wine")
    refusal = await undo(room)
    await room.types(room.heralds[0], "feed", commodity="wine")
    again = await room.control.click(refusal, "Take it back")
    assert ("Wine −1" in again.text, await wine(room)) == (True, [1, 9, 0])


async def test_a_grant_that_is_all_spent_is_named_as_left_to_settle(room):
    await room.rules("grant", faction="amazons", what="1 wine")
    await room.types(room.heralds[0], "feed", commodity="wine")
    refusal = (await undo(room)).text
    assert "Nothing is left to reverse." in refusal
    assert "for you to settle in the room: Amazons 1 Wine." in refusal
    assert await wine(room) == [0, 9, 0]


async def test_opening_stands_once_goods_are_delivered(room):
    await room.types(room.heralds[1], "feed", commodity="wine")
    assert "depended on it: “The Aristocrats deliver" in (await undo(room)).text
    assert (await room.seated.state()).phase == "Action Round"


@pytest.mark.parametrize("action", [0, 5])
async def test_undoing_open_brings_back_the_timer_as_it_was(server, action):
    room = await megagame(server, 3, factions=3)
    await room.rules("timer", diplomacy=10, action=action)
    ends = server.now + 600
    await server.wait(0.2)
    await room.rules("open")
    await room.rules("close")
    await undo(room)
    await undo(room)
    timer = (await room.seated.table()).refereeing.running_timer
    assert (timer.kind, timer.ends, timer.told_over) == ("Diplomacy Round", ends, True)
    await server.wait(0.2)
    await room.rules("open")
    timer = (await room.seated.table()).refereeing.running_timer
    assert (timer and timer.ends - server.now) == (300 if action else None)


async def test_a_scorekeepers_act_is_undone_after_a_players_unrelated_move(server):
    keeper, *players = server.people(4)
    seated = await server.begin(await tabletop_lobby(server, keeper, players), [keeper, *players])
    await keeper.slash(seated.thread, "tabletop roster", units="Ogre 50", player=str(players[0]))
    await players[1].slash(seated.thread, "tabletop roster", units="Troll 70")
    assert "⚠️" not in (await keeper.slash(seated.thread, "undo")).text
    state = str(await seated.state())
    assert ("Ogre" in state, "Troll" in state) == (False, True)

"""What both refereed modes have for people in a room: the live board, assistants and quiet."""

import pytest

from tests.cogs.megagame import megagame
from tests.cogs.refereed import GUEST, battle, printed_state_of, tap
from tests.limits import SILENT

GIFT = {"what": "give", "amount": "100", "reason": "Best painted"}


@pytest.fixture
async def table(server):
    """Helen keeps score for Paris, Hector and a guest."""
    keeper, *players = server.people(3)
    return await battle(server, keeper, players, [GUEST]), keeper, *players


def board(seated):
    """There is one, and nothing comes after it."""
    (only,) = (post for post in seated.posts if post.pictures)
    assert only.message.id == seated.posts[-1].message.id
    return only


def invitation(seated):
    return next(post for post in reversed(seated.posts) if "Take the seat" in post.labels)


async def skip_turn(seated, moderator):
    await moderator.slash(seated.thread, "admin skip", reason="x")


async def test_the_board_is_edited_in_place_and_follows_phases_kills_and_guests(server, table):
    seated, keeper, *_ = table
    first, names, turns = board(seated).message.id, (await seated.table()).names, set()
    enemy = names[(await printed_state_of(seated)).active - 1]
    await keeper.slash(seated.thread, "tabletop next", enemy=enemy)
    assert "Hero" in board(seated).text
    await keeper.slash(seated.thread, "tabletop kill", unit=f"{enemy} guards")
    assert ("Guards" in board(seated).text, board(seated).message.id) == (True, first)
    for _ in range(3):
        turns.add(up := names[(await printed_state_of(seated)).active])
        assert f"**{up}** is up" in board(seated).text
        await skip_turn(seated, server.moderator())
    assert GUEST in turns


@pytest.mark.parametrize("cause", ["talk", "a correction"])
async def test_a_board_makes_way_for_a_new_one_only_when_something_is_under_it(
    server, table, cause
):
    seated, keeper, paris, hector = table
    old = board(seated)
    await server.wait(2)
    await paris.slash(seated.thread, "tabletop laurel")
    assert (board(seated).message.id, bool(old.stored.edited_timestamp)) == (old.message.id, True)
    if cause == "talk":
        await hector.member.send(seated.thread, "Whose dice are these?")
        await hector.slash(seated.thread, "tabletop laurel")
    else:
        await keeper.slash(seated.thread, "tabletop correct", player="paris", **GIFT)
        assert GIFT["reason"] in seated.posts[-2].text
    assert (old.exists, bool(board(seated).pictures)) == (False, True)


async def test_the_keys_hash_stays_and_the_last_post_takes_the_boards_place(server, table):
    seated, *_ = table
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    assert "SHA-256" in seated.posts[0].text
    assert ["The key was" in post.text for post in seated.posts if post.pictures] == [True]


async def test_turns_ring_for_nobody_and_a_player_keeps_one_dm(server, table):
    seated, _, paris, hector = table
    for person in (paris, hector) * 2:
        await person.slash(seated.thread, "tabletop laurel")
        await skip_turn(seated, server.moderator())
    for person in (paris, hector):
        sent = [
            r
            for r in server.rate_limited()
            if r.path.endswith(f"{person.dms[0].channel_id}/messages")
        ]
        assert [bool(request.json["flags"] & SILENT) for request in sent] == [True, True]
        is_up = (await seated.table()).waits_for(person.id)
        assert ("Your turn" in person.panel(seated).text) == is_up


async def test_a_stale_button_opens_its_question_but_makes_no_move(table):
    seated, keeper, *_ = table
    old = await keeper.slash(seated.thread, "play")
    await keeper.slash(seated.thread, "tabletop correct", player="paris", **GIFT)
    moves, asking = seated.moves, await tap(keeper, old, "Laurel")
    stale = asking.picks[0]
    await keeper.click(asking, "Back")
    assert "out of date" in (await keeper.press(asking, stale[0])).text
    assert seated.moves == moves


async def test_an_assistant_does_what_control_does_and_never_takes_a_faction(server):
    room, aide = await megagame(server, 2), server.person("aide")
    seated, invite = room.seated, {"player": aide.member, "seat": "Control"}
    herald = {"player": room.heralds[0].member, "seat": "control"}
    assert "sees hands" in (await room.control.slash(seated.thread, "invite", **herald)).text
    await room.control.slash(seated.thread, "invite", **invite)
    await aide.click(invitation(seated), "Take the seat")
    await room.types(aide, "grant", faction="Medes", what="gold", amount="7", reason="x")
    assert (await room.economy()).factions[3].stores["Gold"] == 7
    await aide.click(await aide.slash(seated.thread, "resign"), "Resign")
    assert not any("needs a new referee" in post.text for post in seated.posts)
    faction = {"player": aide.member, "seat": "Medes"}
    assert (
        "cannot take another" in (await room.control.slash(seated.thread, "invite", **faction)).text
    )


@pytest.mark.parametrize("guests", [[], [GUEST]])
async def test_a_player_assists_only_a_scorekeeper_who_sees_no_hand(server, guests):
    keeper, paris, *_ = people = server.people(4)
    seated = await battle(server, keeper, people[1:], guests)
    await keeper.slash(seated.thread, "invite", player=paris.member, seat="Scorekeeper")
    await paris.slash(seated.thread, "tabletop correct", player="hector", **GIFT)
    assert (await printed_state_of(seated)).paychests[1] == (0 if guests else 100)


async def test_a_rounds_timer_is_on_the_board_warns_and_ends_nothing(server):
    room = await megagame(server, 2)
    seated = room.seated
    assert (
        "Only Control"
        in (await room.heralds[0].slash(seated.thread, "control timer", action=5)).text
    )
    await room.rules("timer", diplomacy=10, action=5)
    assert f"<t:{server.now + 600}:R>" in board(seated).text
    for minutes, warning in [(8.1, "2 minutes left"), (2, "Time is up")]:
        await server.wait(minutes / 60)
        assert warning in seated.posts[-2].text
    assert (await seated.state()).phase == "Diplomacy Round"
    await room.rules("open")
    assert (countdown := f"Action Round: time runs out <t:{server.now + 300}:R>") in board(
        seated
    ).text
    await server.wait(1 / 60)
    await room.rules("close")
    assert "⏳" not in board(seated).text
    await room.control.slash(seated.thread, "undo")
    assert countdown in board(seated).text
    await room.rules("timer", action=0)
    posts = len(seated.posts)
    await server.wait(0.2)
    assert ("⏳" in board(seated).text, len(seated.posts)) == (False, posts)


async def test_a_timer_does_not_wait_for_a_bot_that_is_down(server):
    room = await megagame(server, 2)
    await room.rules("timer", diplomacy=30)
    await server.restart(down_for=900)
    await server.wait(0.26)
    assert "Time is up" in room.seated.posts[-2].text


async def test_a_factions_panel_follows_the_rounds(server):
    room = await megagame(server, 2)
    await room.rules("open")
    assert "Action Round" in room.heralds[0].panel(room.seated).text


async def test_a_referee_without_dms_is_pinged_only_for_what_is_public(server):
    room = await megagame(server, 2)
    await room.control.slash(None, "settings", notify="ping")
    await room.rules("open")
    await room.types(room.heralds[0], "propose", text="Raid the docks")
    assert f"<@{room.control.id}> you are wanted" in room.seated.posts[-2].text

"""What rings and what a phone shows for it, who hears the result, and what a hand-off costs."""

import random
from typing import NamedTuple

import pytest

from bot.model.player import SeatStatus
from games.registry import ONLINE
from tests.cogs.megagame import DEMOCRATS, megagame
from tests.cogs.refereed import tap
from tests.limits import SILENT
from tests.marks import games


class Phones:
    """The lines of the messages that have rung since it was last looked at."""

    def __init__(self, server, people):
        self._server, self._people, self._since = server, people, 0

    def rung(self):
        """Each with the person whose DMs it came to, or None."""
        dms = {f"/channels/{p.member.user.dm_channel.id}/messages": p for p in self._people}
        requests = self._server.rate_limited(self._since)
        self._since = len(self._server.env.http_requests)
        sent = [r for r in requests if r.method == "POST" and r.path.endswith("/messages")]
        ringing = [r for r in sent if not r.json.get("flags", 0) & SILENT]
        for request in ringing:
            pinged = request.json["allowed_mentions"].get("users", [])
            assert bool(pinged) == (request.path not in dms)
            assert all(f"<@{user_id}>" in request.json["content"] for user_id in pinged)
        return {(dms.get(request.path), request.json["content"]) for request in ringing}


async def prefer_pings(*people):
    for person in people:
        await person.slash(None, "settings", notify="ping")


async def resign(person):
    await tap(person, await person.slash(None, "resign"), "Resign")


async def test_a_turn_a_reminder_a_result_and_a_rematch_each_ring_one_line_by_dm(server):
    phones = Phones(server, people := server.people(2))
    seated = await server.start(people)
    up = await seated.up()
    (rival,) = set(people) - {up}
    assert phones.rung() == {(people[0], "Tricks #1 can start"), (up, "Your turn in Tricks #1")}
    await server.wait(25)
    assert phones.rung() == {(up, "Still your turn in Tricks #1")}
    assert up.panel(seated).picks
    await resign(up)
    assert phones.rung() == {(up, "Tricks #1 is over"), (rival, "You have won Tricks #1")}
    await rival.click(rival.panel(seated), "Rematch")
    assert phones.rung() == {(up, "You are invited to a rematch of Tricks #1")}


async def test_a_turn_a_reminder_and_a_result_each_ring_one_line_by_ping(server):
    phones = Phones(server, people := server.people(2))
    await prefer_pings(*people)
    seated = await server.start(people)
    up = await seated.up()
    assert phones.rung() == {
        (None, f"<@{people[0].id}> Tricks #1 can start"),
        (None, f"<@{up.id}> your turn in Tricks #1"),
    }
    await server.wait(25)
    assert phones.rung() == {(None, f"<@{up.id}> your turn in Tricks #1")}
    await resign(up)
    assert phones.rung() == {(None, f"<@{people[0].id}> <@{people[1].id}> Tricks #1 is over")}
    assert {"Rematch", "Replay"} <= set(seated.posts[-1].labels)


async def test_an_invitation_rings_in_the_thread_since_its_reader_has_not_agreed_to_dms(server):
    phones = Phones(server, people := server.people(4))
    seated = await server.start(people[:3])
    idle = [person for person in seated.people if person is not await seated.up()]
    phones.rung()
    await server.moderator().slash(
        seated.thread,
        "admin replace",
        player=idle[0].member,
        substitute=people[3].member,
        reason="x",
    )
    assert phones.rung() == {(None, f"<@{people[3].id}> you are invited to a seat in Tricks #1")}


async def test_an_offer_and_its_answer_ring_by_dm_without_their_terms_and_never_ping(server):
    phones = Phones(server, people := server.people(3))
    helen, paris, hector = people
    await prefer_pings(hector)
    seated = await server.start(people, "herald")
    phones.rung()
    posts = len(seated.posts)
    await helen.slash(None, "deal offer", to="paris", give="1 talent", promise="Hush")
    assert phones.rung() == {(paris, "An offer waits for you in Herald #1")}
    await paris.click(paris.dms[-1], "Decline")
    assert phones.rung() == {(helen, "Your offer in Herald #1 has been answered")}
    for public in (False, True):
        await helen.slash(None, "deal offer", to="hector", give="1 talent", public=public)
    assert (phones.rung(), len(seated.posts)) == (set(), posts + 1)


@pytest.mark.parametrize("by_dm", [True, False])
async def test_a_secret_play_rings_by_dm_and_never_pings(server, by_dm):
    room = await megagame(server, 3, cards="name,text\nOmen,Ask a question")
    phones = Phones(server, room.seated.people)
    await room.grants("democrats", "omen")
    await room.rules("open")
    if not by_dm:
        await prefer_pings(room.control)
    posts = len(room.seated.posts)
    phones.rung()
    await room.types(room.heralds[DEMOCRATS], "play", card="omen")
    line = f"Something concerns you in {(await room.seated.table()).title}"
    assert phones.rung() == ({(room.control, line)} if by_dm else set())
    assert len(room.seated.posts) == posts
    assert any("Omen" in dm.text for dm in room.control.dms) == by_dm


async def test_a_call_rings_as_one_plain_line_and_at_once_becomes_the_whole_panel(server):
    seated = await server.start(server.people(3))
    panel = (await seated.up()).panel(seated)
    assert (panel.rang, panel.stored.content or "", panel.stored.embeds) == (True, "", [])
    assert (panel.lead, len(panel.pictures), bool(panel.picks)) == (
        "Your turn in Tricks #1",
        1,
        True,
    )


async def test_a_panel_in_embeds_from_an_earlier_release_still_works(server):
    seated = await server.start(server.people(3))
    person = await seated.up()
    panel = person.panel(seated)
    stored = panel.stored
    stored.components = [row for row in stored.components if row["type"] == 1]
    stored.content, stored.embeds, stored.flags = "Your turn", [{"description": "Old"}], 0
    await person.click(panel, "Play a card")
    assert (panel.stored.content or "", panel.stored.embeds, len(panel.pictures)) == ("", [], 1)


async def test_if_discord_will_not_convert_a_line_its_panel_follows_in_silence(server, caplog):
    lobby = await server.lobby(people := server.people(3))
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=400, code=50035)
    seated = await server.begin(lobby, people)
    first, since = await seated.up(), len(server.env.http_requests)
    assert [(dm.rang, bool(dm.picks)) for dm in first.dms] == [(True, False), (False, True)]
    await first.slash(seated.thread, "tricks pass", confirm=True)
    second = await seated.up()
    assert [(dm.rang, bool(dm.picks)) for dm in second.dms] == [(True, False), (False, True)]
    assert "PATCH" not in [request.method for request in server.rate_limited(since)]
    assert caplog.text.count("(50035)") == 1
    await server.restart()
    await second.slash(seated.thread, "tricks pass", confirm=True)
    assert (await seated.up()).panel(seated).rang


async def test_a_line_whose_edit_fails_for_long_is_completed_and_not_rung_again(server):
    lobby = await server.lobby(people := server.people(3))
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=6)
    phones = Phones(server, people)
    phones.rung()
    seated = await server.begin(lobby, people)
    assert len(phones.rung()) == 1
    await server.wait(0.2)
    assert (phones.rung(), bool((await seated.up()).panel(seated).picks)) == (set(), True)


async def test_a_ping_that_is_overtaken_before_it_is_completed_is_removed(server):
    await prefer_pings(*(people := server.people(3)))
    seated = await server.start(people)
    up = await seated.up()
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    await server.wait(24.01)
    line = seated.posts[-1]
    assert (line.message.content, line.labels) == (f"<@{up.id}> your turn in Tricks #1", [])
    server.env.backend.faults.clear()
    await up.slash(None, "tricks pass", confirm=True)
    await server.wait(1)
    assert not line.exists


async def test_a_dm_that_is_overtaken_before_it_is_completed_is_removed(server):
    host, guest = server.people(2)
    lobby = await server.lobby([host])
    server.env.inject_error("PATCH", "/channels/*/messages/*", status=503, times=None)
    await guest.click(lobby, "Join")
    line = host.dms[-1]
    assert (line.message.content, line.labels) == ("Tricks #1 can start", [])
    server.env.backend.faults.clear()
    await guest.click(lobby, "Leave")
    await server.wait(1)
    assert not line.exists


def mentioned_in_silence(server, thread):
    """A mention that is allowed makes someone a member of the thread."""
    posts = (
        r.json for r in server.env.http_requests if r.path == f"/channels/{thread.id}/messages"
    )
    silent = (post for post in posts if post and post.get("flags", 0) & SILENT)
    return [user_id for post in silent for user_id in post["allowed_mentions"].get("users", ())]


async def test_players_and_substitutes_are_mentioned_once_in_each_thread_and_never_added(server):
    *people, volunteer = server.people(4)
    seated = await server.start(people)
    assert (len(seated.posts), all(f"<@{p.id}>" in seated.posts[0].text for p in people)) == (
        1,
        True,
    )
    await resign(people[0])
    await volunteer.click(seated.posts[-1], "Play for Ajax")
    assert mentioned_in_silence(server, seated.thread) == [p.id for p in [*people, volunteer]]
    server.env.backend.delete_channel(seated.thread.id)
    await (await seated.up()).slash(None, "tricks pass", confirm=True)
    assert {*mentioned_in_silence(server, seated.thread)} == {
        p.id for p in [*people[1:], volunteer]
    }
    assert not any(post.rang for post in seated.posts)
    assert not any("thread-members" in request.path for request in server.env.http_requests)


async def test_a_first_post_that_pings_one_player_does_not_ring_for_the_others(server):
    await prefer_pings(*(people := server.people(3)))
    seated = await server.start(people)
    welcome, call = seated.posts
    assert mentioned_in_silence(server, seated.thread) == [person.id for person in people]
    assert (welcome.rang, [p for p in people if f"<@{p.id}>" in call.text]) == (
        False,
        [await seated.up()],
    )


async def test_no_two_forms_have_the_same_id(server):
    helen, paris, _ = people = server.people(3)
    seated = await server.start(people, "herald")
    deals = await helen.slash(seated.thread, "deal list")
    forms = [await helen.member.click(deals.message, label="Whisper") for _ in range(2)]
    assert forms[0].modal["custom_id"] != forms[1].modal["custom_id"]
    await helen.member.submit_modal(forms[0], {"to": ["1"], "text": "Psst"})
    assert "Psst" in paris.dms[-1].text


async def test_all_who_played_hear_the_result_and_the_lobby_shows_it(server):
    phones = Phones(server, people := server.people(5))
    stayed, minded, resigned, pinged, closed = people
    await prefer_pings(pinged)
    seated = await server.start(people)
    await resign(resigned)
    server.sql("UPDATE players SET status = ? WHERE user_id = ?", SeatStatus.MINDED, minded.id)
    closed.close_dms()
    phones.rung()
    await server.moderator().slash(seated.thread, "admin end", reason="x")
    assert {each for each in phones.rung() if each[0] is not closed} == {
        *((person, "Tricks #1 is over") for person in (stayed, minded, resigned)),
        *((None, f"<@{person.id}> Tricks #1 is over") for person in (pinged, closed)),
    }
    pings = [post for post in seated.posts if "is over" in post.text]
    for told in [*(p.panel(seated) for p in (stayed, minded, resigned)), *pings, seated.lobby]:
        assert "nobody wins" in told.text
        assert {"Rematch", "Replay"} <= set(told.labels)
    assert "has a lobby" in (await resigned.click(resigned.panel(seated), "Rematch")).text


class HandOff(NamedTuple):
    requests: int
    """Those that count against Discord's rate limit."""
    called: int
    new_hands: int
    """Of people who were not called."""
    stories: int
    """Messages that went before a panel, with what it had no room for."""
    movers_panel_is_new: bool
    """The mover's own story was too long, so their panel in the DMs was sent again under it."""


async def hand_offs(server, game, style, moves):
    """People play in their DMs, or in the thread with DMs on, or some in each."""
    people, rng = server.people(game.seats[0]), random.Random(1)
    in_dms = {"dm": people, "thread": [], "mixed": people[::2]}[style]
    seated = await server.start(people, game.key)
    found, panels = [], {}
    while (person := await seated.up()) and seated.moves < moves:
        before, since = await seated.table(), len(server.env.http_requests)
        panel = person.panel(seated) if person in in_dms else panels.get(person)
        panels = {person: await seated.tap_as_easy(person, rng, panel)}
        table, requests = await seated.table(), server.rate_limited(since)
        if called := set(table.waiting) - set(before.waiting):
            pairs = zip(before.seating.people, table.seating.people, strict=True)
            dealt_to = {
                now.seat
                for was, now in pairs
                if was.told.hand != now.told.hand and now.user_id != person.id
            }
            stories = sum("Earlier in" in str(request.json) for request in requests)
            is_new = person in in_dms and person.panel(seated).message.id != panel.message.id
            hands = len(dealt_to - called)
            found.append(HandOff(len(requests), len(called), hands, stories, is_new))
    return found


@pytest.mark.parametrize("style", ["dm", "thread", "mixed"])
@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks"]))
async def test_a_hand_off_costs_four_requests_by_dm_and_at_most_five(server, game, style):
    """More only for a further person to call, a bystander's new hand, or a long story."""
    found = await hand_offs(server, game, style, moves={"triumph": 7}.get(game.key, 6))
    assert found
    for each in found:
        extras = 3 * (each.called - 1) + each.new_hands + each.stories
        extras += 2 if each.stories and each.movers_panel_is_new else 0
        assert each.requests - extras <= (4 if style == "dm" else 5)

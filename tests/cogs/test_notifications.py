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
    await helen.slash(None, "deal offer", to="paris", give="1 talent", promise="Hush")
    assert phones.rung() == {(paris, "An offer waits for you in Herald #1")}
    await paris.click(paris.dms[-1], "Decline")
    assert phones.rung() == {(helen, "Your offer in Herald #1 has been answered")}
    for public in (False, True):
        await helen.slash(None, "deal offer", to="hector", give="1 talent", public=public)
    assert (phones.rung(), len(seated.posts)) == (set(), 2)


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


async def test_a_ringing_panel_has_its_picture_and_buttons_and_a_tap_changes_it_in_place(server):
    seated = await server.start(server.people(3))
    person = await seated.up()
    panel = person.panel(seated)
    (file,) = panel.stored.attachments
    images = [embed["image"]["url"] for embed in panel.stored.embeds if "image" in embed]
    assert [url.endswith(file["filename"]) for url in images] == [True]
    await person.click(panel, "Play a card")
    assert (panel.stored.content or "", panel.stored.embeds) == ("", [])
    assert (panel.text.splitlines()[0], len(panel.pictures)) == ("**Your turn in Tricks #1**", 1)


async def test_players_and_substitutes_are_added_to_the_thread_and_to_one_made_again(server):
    *people, volunteer = server.people(4)
    seated = await server.start(people)

    def members():
        everyone = server.env.backend.get_channel(seated.thread.id).thread_members
        return {person for person in [*people, volunteer] if person.id in everyone}

    assert members() == set(people)
    await resign(people[0])
    await volunteer.click(seated.posts[-1], "Play for helen")
    assert volunteer in members()
    server.env.backend.delete_channel(seated.thread.id)
    await (await seated.up()).slash(None, "tricks pass", confirm=True)
    assert members() == {*people[1:], volunteer}
    assert not any(post.rang for post in seated.posts)


async def test_a_player_who_cannot_be_added_to_the_thread_holds_up_no_post(server):
    server.env.inject_error("PUT", "/channels/*/thread-members/*", status=404, code=10007, times=3)
    seated = await server.start(server.people(3))
    assert (len(seated.posts), server.sql("SELECT * FROM outbox")) == (1, [])
    assert not (await seated.table()).delivery.trouble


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
            found.append(HandOff(len(requests), len(called), len(dealt_to - called), stories))
    return found


@pytest.mark.parametrize("style", ["dm", "thread", "mixed"])
@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks"]))
async def test_a_hand_off_costs_three_requests_by_dm_and_at_most_four(server, game, style):
    """More only for a further person to call, a bystander's new hand, or a long story."""
    found = await hand_offs(server, game, style, moves={"triumph": 7}.get(game.key, 6))
    assert found
    for each in found:
        extras = 2 * (each.called - 1) + each.new_hands + each.stories
        assert each.requests - extras <= (3 if style == "dm" else 4)

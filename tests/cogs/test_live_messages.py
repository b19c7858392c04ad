"""A person's DMs hold one panel for each game, and no answered offer looks open."""

import random

import pytest

from bot.handlers import context
from bot.handlers.context import Context
from bot.messages.ids import Press, Route
from bot.model import letters
from bot.model.delivery import Destination
from bot.play import moves
from bot.play.privacy.people import erase
from bot.play.telling import live
from bot.service.delivery import sender, tidying
from bot.service.delivery.courier import Courier
from games.core.events import Line
from games.core.log import Entry, Kind
from tests.cogs.megagame import megagame
from tests.cogs.refereed import tap
from tests.games.phalanx.kit import battle


@pytest.fixture
async def seated(server):
    return await server.start(server.people(3))


async def check_panels(seated):
    """Nobody has two, and theirs says that it is their turn only if it is."""
    table = await seated.table()
    for person in seated.people:
        calls = ["our turn in" in panel.text.splitlines()[0] for panel in person.panels(seated)]
        assert calls == [True] if table.waits_for(person.id) else calls in ([], [False])


async def in_the_dm(seated, person):
    await tap(person, person.panel(seated), "Pass", "Yes, pass")


async def in_the_thread(seated, person):
    await tap(person, seated.posts[-1], "Play", "Pass", "Yes, pass")


async def by_command(seated, person):
    await person.slash(None, "tricks pass", confirm=True)


async def by_time_out(seated, _person):
    await seated.server.wait(96.1)


async def by_a_moderator(seated, _person):
    await seated.server.moderator().slash(seated.thread, "admin skip", reason="x")


async def by_resigning(seated, person):
    await tap(person, await person.slash(seated.thread, "resign"), "Resign")


@pytest.mark.parametrize(
    "move", [in_the_dm, in_the_thread, by_command, by_time_out, by_a_moderator, by_resigning]
)
async def test_a_call_stops_calling_wherever_the_move_was_made(seated, move):
    await move(seated, await seated.up())
    assert seated.moves == 1
    await check_panels(seated)


async def test_an_undo_takes_back_the_next_players_call(seated):
    person = await seated.up()
    await in_the_dm(seated, person)
    assert "Your turn" in (await tap(person, person.panel(seated), "More", "Undo")).text
    await check_panels(seated)


async def test_a_rollback_takes_back_the_next_players_call(server, seated):
    await in_the_dm(seated, await seated.up())
    await server.moderator().slash(seated.thread, "admin rollback", reason="x")
    await check_panels(seated)


async def test_a_double_tap_on_undo_takes_back_one_move(server):
    seated = await server.start_at(battle(), server.people(2), "phalanx")
    person = await seated.up()
    await person.slash(None, "phalanx offer")
    panel = await person.slash(None, "phalanx obstacle", to="e5")
    undo = panel.id_of("Undo")
    for _ in range(2):
        panel = await person.press(panel, undo)
    assert "out of date" in panel.text
    assert server.sql("SELECT count(*) FROM log WHERE kind = 'undo'") == [(1,)]


async def test_a_teammates_move_ends_the_call_for_the_whole_team(server):
    room = await megagame(server, 9, cards="name,text,roll,target\nRaid,Loot,opposed,rival")
    mover, teammate = room.heralds[0], room.heralds[8]
    await room.grants("democrats", "raid")
    await room.rules("open")
    await room.types(room.heralds[2], "play", card="raid", target="amazons", tyche="0")
    assert "Your turn" in teammate.panel(room.seated).text
    await tap(mover, mover.panel(room.seated), "Roll", "0 Tyche")
    assert "Your turn" not in teammate.panel(room.seated).text


@pytest.mark.parametrize("move", [in_the_thread, by_a_moderator])
@pytest.mark.parametrize("how", ["chooses pings", "closes DMs"])
async def test_the_last_panel_of_someone_who_stops_taking_dms_goes_too(server, seated, how, move):
    person = await seated.up()
    if how == "chooses pings":
        await person.slash(None, "settings", notify="ping")
    else:
        person.close_dms()
        await server.wait(25)
    await move(seated, person)
    assert person.panels(seated) == []


async def test_whoever_resigns_on_their_panel_is_told_so_there(seated):
    person = await seated.up()
    await tap(person, person.panel(seated), "More", "Resign", "Resign")
    assert [dm.text for dm in person.dms] == ["You have resigned from **Tricks #1**."]


async def test_several_games_keep_one_panel_each(server):
    (helen,) = server.people(1)
    games = [await server.start([helen], computers=2) for _ in range(3)]
    for seated, move in zip(games * 2, [in_the_dm, in_the_thread, by_command] * 2, strict=True):
        await move(seated, helen)
        assert all(helen.panel(each).rang for each in games)


async def test_next_game_leads_to_the_one_with_the_least_time_left(server):
    helen, paris = server.people(2)
    patient = await server.start([helen], computers=2, choices=["0"])
    urgent = await server.start([helen], computers=2)
    duel = await server.start([helen, paris], "deu")
    rng = random.Random(1)
    while await duel.up() is paris:
        await duel.move_as_easy(paris, rng)
    assert "Next game" not in helen.panel(duel).labels
    while await duel.up() is helen:
        await duel.tap_as_easy(helen, rng, helen.panel(duel))
    assert "Next game" not in (await paris.slash(duel.thread, "play")).labels
    in_thread = await helen.click(await helen.slash(duel.thread, "play"), "Next game")
    shown = await helen.click(helen.panel(duel), "Next game")
    for each in (in_thread, shown):
        assert each.text.startswith("**Your turn in Tricks #2**")
    assert helen.panel(urgent).message.id == shown.message.id
    assert (len(helen.panels(patient)), len(helen.dms)) == (1, 2)
    await in_the_dm(urgent, helen)
    assert urgent.moves > patient.moves


async def test_next_game_says_so_when_no_game_waits_any_more(server, seated):
    idle = [person for person in seated.people if person is not await seated.up()][-1]
    other = await server.start([idle], computers=2)
    panel = await idle.click(idle.panel(seated), "Refresh")
    await by_resigning(other, idle)
    assert "No other game waits" in (await idle.click(panel, "Next game")).text


async def test_a_panel_that_has_been_deleted_is_replaced(server, seated):
    person = await seated.up()
    old = person.panel(seated)
    server.env.backend.delete_message(old.channel_id, old.message.id)
    await by_a_moderator(seated, person)
    assert (old.exists, person.panel(seated).rang) == (False, False)
    await check_panels(seated)
    assert server.sql("SELECT * FROM outbox") == []


async def test_a_restart_between_sending_a_panel_and_removing_the_last_leaves_one(
    server, seated, monkeypatch
):
    async def cut_short(*_):
        raise ConnectionError

    with monkeypatch.context() as patch:
        patch.setattr(sender, "tidy", cut_short)
        await in_the_dm(seated, await seated.up())
    assert len((await seated.up()).panels(seated)) == 2
    await server.restart()
    await server.wait(0.01)
    await check_panels(seated)


async def call_again(server, seated, person):
    """From within the bot, until the new panel has come and the old one has gone."""
    async with server.transactions.changing(seated.id) as change:
        await change.owe(letters.CALL, person.id)
    await server.env.bot.service._deliveries.finished(Destination(seated.id, person.id))


@pytest.mark.parametrize("label", ["Play a card", "More"])
async def test_a_tap_on_a_panel_that_has_just_been_removed_leaves_one(
    server, seated, monkeypatch, label
):
    person, begin = await seated.up(), Context.begin

    async def overtaken(ctx):
        monkeypatch.setattr(Context, "begin", begin)
        await begin(ctx)
        await call_again(server, seated, person)

    monkeypatch.setattr(Context, "begin", overtaken)
    await person.click(person.panel(seated), label)
    assert person.panel(seated).picks


async def test_a_tap_on_a_panel_that_is_just_being_removed_leaves_one(server, seated, monkeypatch):
    person, remove = await seated.up(), tidying.unless_refused
    old = person.panel(seated)

    async def tapped_meanwhile(request):
        monkeypatch.setattr(tidying, "unless_refused", remove)
        async with server.transactions.changing(seated.id) as change:
            await live.adopt_as_panel(change, person.id, old.message.id)
        return await remove(request)

    monkeypatch.setattr(tidying, "unless_refused", tapped_meanwhile)
    await server.wait(25)
    assert (old.exists, bool(person.panel(seated).picks)) == (False, True)


async def test_a_panel_moves_under_a_story_that_it_has_no_room_for(server, seated):
    person = await seated.up()
    async with server.as_the_bot(), server.transactions.changing(seated.id) as change:
        lines = [Line(f"Omen {number} is told at length. " * 10) for number in range(20)]
        await change.append(Entry(change.table.entries, Kind.NOTICE, lines))
    await person.press(person.panel(seated), Press(Route.PLAY, seated.id))
    assert all(f"Omen {number} " in "".join(dm.text for dm in person.dms) for number in range(20))
    assert person.panel(seated).message.id == person.dms[-1].message.id
    assert not person.panel(seated).rang


async def test_a_panel_catches_up_if_the_answer_to_a_tap_is_lost(server, seated, monkeypatch):
    async def lost(_call, _message):
        raise ConnectionResetError

    person = await seated.up()
    asking = await person.click(person.panel(seated), "Pass")
    monkeypatch.setattr(context, "rewrite", lost)
    server.expects_faults = True
    await person.press(asking, asking.picks[0][0])
    assert "is waiting for" in person.panel(seated).text


async def test_an_answer_that_arrives_late_does_not_leave_an_old_panel(server, monkeypatch):
    room, rewrite = await megagame(server, 3, factions=3), context.rewrite
    herald, table_id = room.heralds[0], room.seated.id
    assert "Diplomacy Round](" in herald.panel(room.seated).text

    async def overtaken(call, message):
        monkeypatch.setattr(context, "rewrite", rewrite)
        async with server.transactions.changing(table_id) as change:
            await moves.command(change, room.control.id, {"move": "open"})
        await server.env.bot.service._deliveries.finished(Destination(table_id, herald.id))
        return await rewrite(call, message)

    monkeypatch.setattr(context, "rewrite", overtaken)
    await herald.press(herald.panel(room.seated), Press(Route.PLAY, table_id))
    assert "Action Round](" in herald.panel(room.seated).text


async def test_a_panel_that_arrives_as_its_reader_deletes_their_data_is_not_recorded(
    server, seated, monkeypatch
):
    person, send = await seated.up(), Courier.send

    async def erased_meanwhile(*arguments, **options):
        monkeypatch.setattr(Courier, "send", send)
        async with server.transactions.writing() as batch:
            await erase(batch, person.id)
        return await send(*arguments, **options)

    monkeypatch.setattr(Courier, "send", erased_meanwhile)
    await server.wait(25)
    assert await seated.player(person) is None
    assert server.sql("SELECT * FROM live_messages WHERE user_id = ?", person.id) == []


ENDS = {
    "accept": "accepted",
    "decline": "declined",
    "counter": "countered",
    "withdraw": "withdrew",
    "mute": "declined",
    "end": "no longer stands",
}


@pytest.mark.parametrize("end", ENDS)
async def test_an_offer_that_closes_elsewhere_stops_looking_open_in_dm_and_thread(server, end):
    helen, paris, _ = people = server.people(3)
    seated = await server.start(people, "herald")
    await helen.slash(None, "deal offer", to="paris", give="1 talent", public=True)
    card, post = paris.dms[-1], seated.posts[-1]
    assert ("Accept" in card.labels, "📨" in post.text) == (True, True)
    since = len(server.env.http_requests)
    if end == "end":
        await server.moderator().slash(seated.thread, "admin end", reason="x")
    else:
        number = str(Press.parse(card.id_of("Accept")).number)
        options = {"counter": {"get": "2 talents"}, "mute": {"player": "helen"}}
        options = options.get(end, {"offer": number})
        await (helen if end == "withdraw" else paris).slash(None, f"deal {end}", **options)
    assert ENDS[end] in card.text
    assert ENDS[end] in post.text
    assert not {"Accept", "Counter", "Decline"} & set(card.labels)
    edits = [r.path for r in server.rate_limited(since) if r.method == "PATCH"]
    assert sum(path.startswith(f"/channels/{post.channel_id}/") for path in edits) == 1


async def test_an_offer_sent_from_a_panel_is_followed_and_no_new_panel_removes_it(server):
    helen, paris, _ = people = server.people(3)
    seated = await server.start(people, "herald")
    card = await tap(helen, helen.panel(seated), "Deals", "Offer paris")
    await helen.fill(card, "Add words…", promise="peace", request="")
    await server.wait(25)
    assert "Withdraw" in (await helen.click(card, "Send")).labels
    await paris.slash(None, "deal decline")
    assert ("declined" in card.text, "Withdraw" in card.labels) == (True, False)
    await helen.click(card, "Play")
    assert helen.panel(seated).message.id == card.message.id


async def test_a_closed_offer_that_meets_the_limit_on_old_edits_is_rewritten_later(server):
    helen, paris, _ = people = server.people(3)
    await server.start(people, "herald")
    await helen.slash(None, "deal offer", to="paris", give="1 talent")
    card = paris.dms[-1]
    server.env.inject_error("PATCH", "/channels/*", status=429, code=30046)
    await helen.slash(None, "deal withdraw")
    assert "Accept" in card.labels
    await server.wait(0.01)
    assert ("withdrew" in card.text, server.sql("SELECT * FROM outbox")) == (True, [])


async def test_the_offer_of_someone_who_deletes_their_data_closes_and_loses_their_words(server):
    helen, paris, _ = people = server.people(3)
    await server.start(people, "herald")
    await helen.slash(None, "deal offer", to="paris", promise="Hush")
    card = paris.dms[-1]
    await tap(helen, await helen.slash(None, "privacy"), "Delete…", "Delete my data")
    assert ("Accept" in card.labels, "Hush" in card.text) == (False, False)

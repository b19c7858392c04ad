import random
from datetime import timedelta

import pytest

from bot import utc
from bot.messages.ids import Press, Route, seat_press
from bot.model.player import SeatStatus
from bot.model.table import Status
from bot.utc import HOUR
from games.registry import GAMES, ONLINE
from tests.cogs.absent import reminders
from tests.marks import games


def others(seated, person):
    return [other for other in seated.people if other is not person]


@pytest.fixture
async def seated(server):
    """It is midnight UTC, and the first player has the default two days."""
    return await server.start(server.people(3))


async def short_game(server, people, game="tricks", computers=0):
    lobby = await server.lobby(people, game, computers)
    await people[0].pick(lobby, (str(Press(Route.SET, server.newest, value="pace")), "12"))
    return await server.begin(lobby, people)


async def test_one_reminder_at_half_time_and_one_near_the_end(server, seated):
    person = await seated.up()
    assert f"until <t:{server.now + 48 * HOUR}:f>" in seated.posts[0].text
    for hours, count in [(23.9, 0), (0.2, 1), (17.8, 1), (0.2, 2), (5.8, 2)]:
        await server.wait(hours)
        assert len(reminders(person)) == count
    assert not any(reminders(other) for other in others(seated, person))
    assert len(seated.posts) == 1


async def test_reminders_keep_out_of_quiet_hours(server, seated):
    person = await seated.up()
    await person.slash(None, "settings", time_zone="athens", quiet_hours="7pm-8am")
    for hours, moment in [(36, "02 06:00"), (12, "02 16:30")]:
        await server.wait(hours)
        assert f"{person.panel(seated).message.created_at:%d %H:%M}" == moment
    assert len(reminders(person)) == 2


async def test_a_call_in_quiet_hours_is_silent(server):
    people = server.people(3)
    for person in people:
        await person.slash(None, "settings", quiet_hours="22-8")
    seated = await server.start(people)
    assert (await seated.up()).dms[-1].message.flags.silent


async def test_someone_who_prefers_pings_gets_calls_and_reminders_in_the_thread(server):
    people = server.people(3)
    for person in people:
        await person.slash(server.channel, "settings", notify="ping")
    seated = await server.start(people)
    await server.wait(25)
    person = await seated.up()
    assert sum(post.pings(person) for post in seated.posts) == 2
    assert person.dms == []


async def test_when_time_is_up_the_others_may_give_a_day_or_have_the_default_made(server):
    seated = await short_game(server, server.people(3))
    late = await seated.up()
    rival = others(seated, late)[0]
    await server.wait(12.1)
    choice = seated.posts[-1]
    assert "other players" in (await late.click(choice, "Give a day")).text
    assert "no seat" in (await server.person("thersites").click(choice, "Give a day")).text
    await rival.click(choice, "Give a day")
    assert "not up" in (await rival.click(choice, "Give a day")).text
    assert "not up" in (await rival.click(choice, "Make the default move")).text
    assert (await seated.player(late)).clock.deadline == server.now + 24 * HOUR
    await server.wait(24.1)
    for _ in range(2):
        await rival.press(choice, choice.id_of("Make the default move"))
    assert seated.moves == 1
    assert f"**{late}** passes" in seated.posts[-1].text


async def test_after_a_second_period_the_default_move_is_made_by_itself(server):
    seated = await short_game(server, server.people(3))
    await server.wait(23.9)
    assert seated.moves == 0
    await server.wait(0.2)
    assert seated.moves == 1


async def test_with_no_pace_no_move_is_made_and_no_deadline_is_shown(server):
    seated = await server.start(server.people(3), choices=["0"])
    await server.wait(100)
    assert (seated.moves, len(seated.posts)) == (0, 1)
    assert "until" not in seated.posts[0].text


async def test_downtime_costs_nobody_time(server, seated):
    person = await seated.up()
    await server.wait(10)
    await server.restart(down_for=5 * 24 * HOUR)
    assert (await seated.player(person)).clock.deadline == server.now + 38 * HOUR
    assert reminders(person) == []


@pytest.mark.thorough
async def test_a_lost_connection_costs_nobody_time(server, seated):
    async with server.as_the_bot() as bot:
        await bot.on_shard_disconnect(0)
    await server.wait(50)
    async with server.as_the_bot() as bot:
        await bot.on_shard_resumed(0)
    await server.wait(0.01)
    left = (await seated.player(await seated.up())).clock.deadline - server.now
    assert left == pytest.approx(48 * HOUR, abs=60)


async def test_a_holiday_stops_clocks_and_is_told_to_the_table(server, seated):
    person, start = await seated.up(), server.now
    await person.slash(None, "away", days=3)
    assert "away until 4 January" in seated.posts[-1].text
    assert (await seated.player(person)).clock.deadline == start + 120 * HOUR
    await server.wait(30)
    assert reminders(person) == []
    await person.slash(None, "away", days=0)
    assert (await seated.player(person)).clock.deadline == server.now + 48 * HOUR


async def test_a_turn_that_comes_in_a_holiday_starts_at_its_end(server, seated):
    mover = await seated.up()
    for person in others(seated, mover):
        await person.slash(None, "away", days=10)
    await mover.slash(seated.thread, "tricks pass", confirm=True)
    assert (await seated.player(await seated.up())).clock.deadline == server.now + 12 * 24 * HOUR


async def test_holidays_are_bounded_over_the_year(server):
    helen = server.person("helen")
    for _ in range(2):
        await helen.slash(None, "away", days=21)
        await server.restart(down_for=21 * 24 * HOUR)
    assert "18 days left" in (await helen.slash(None, "away", days=21)).text


async def test_a_lobby_that_never_starts_closes(server):
    lobby = await server.lobby(server.people(1))
    await server.wait(7 * 24 + 0.2)
    assert "closed" in lobby.text


async def test_a_table_with_no_person_left_closes(server):
    seated = await short_game(server, server.people(1), "tricks", computers=1)
    await server.wait(3 * 24 + 1)
    assert "no person left" in seated.posts[-1].text


async def play_without(server, seated, absent, until):
    """The others move at once, and have the default made as soon as they may."""
    rng = random.Random(1)
    while (table := await seated.table()).waiting and not until(table):
        present = [p for p in others(seated, absent) if table.waits_for(p.id)]
        if present:
            await seated.move_as_easy(present[0], rng)
            continue
        await server.wait(12.1)
        if "Make the default move" in seated.posts[-1].labels:
            await others(seated, absent)[0].click(seated.posts[-1], "Make the default move")


@pytest.mark.parametrize("game", games(ONLINE, usual=["tricks", "herald"]))
@pytest.mark.thorough
async def test_a_game_in_which_one_player_never_moves_reaches_its_end(server, game):
    people = server.people(2)
    seated = await short_game(server, people, game.key, computers=game.seats[0] - 2)
    await play_without(server, seated, people[1], until=lambda table: False)
    table = await seated.table()
    assert table.status is Status.OVER
    assert table.result == game.result(await seated.state()) or table.result.winners == (0,)
    assert table.seating.record_of(people[1].id).misses > 0


@pytest.fixture
async def minded(server):
    """The second person has missed two turns."""
    people = server.people(2)
    seated = await short_game(server, people, computers=1)
    await play_without(server, seated, people[1], until=lambda table: 1 in table.computers)
    assert (await seated.player(people[1])).misses == 2
    return seated


async def test_a_player_can_take_their_seat_back_from_the_computer(minded):
    absent = minded.people[1]
    assert "minding" in (await absent.slash(minded.thread, "hand")).text
    told = next(dm for dm in absent.dms if "Take my seat back" in dm.labels)
    panel = await absent.click(told, "Take my seat back")
    assert "In hand:" in panel.words
    player = await minded.player(absent)
    assert (player.status, player.misses) == (SeatStatus.PLAYING, 0)


async def test_a_volunteer_gets_the_seats_hand_and_its_old_player_does_not(server, minded):
    rival, absent = minded.people
    volunteer, post = server.person("patroclus"), minded.posts[-1]
    assert "already have a seat" in (await rival.click(post, "Play for paris")).text
    await volunteer.click(post, "Play for paris")
    game = GAMES["tricks"]
    assert game.hand(game.view(await minded.state(), 1)) in volunteer.dms[-1].words
    assert "no longer" in (await absent.click(post, "Play for paris")).text
    assert (await minded.table()).names[:2] == ["helen", "patroclus"]


async def test_nobody_who_has_held_one_seat_may_take_another(server):
    helen, paris, hector = people = server.people(3)
    seated = await server.start(people)
    for person in (paris, hector):
        await person.click(await person.slash(seated.thread, "resign"), "Resign")
    await hector.press(await hector.slash(None, "privacy"), Press(Route.ERASE, value="confirmed"))
    assert "cannot take another" in (await hector.click(seated.posts[-1], "Play for Circe")).text
    answer = await paris.press(seated.posts[-1], seat_press(Route.TAKE_SEAT, seated.id, 2))
    assert "cannot take another" in answer.text
    assert [player.user_id for player in (await seated.table()).seating.people] == [helen.id]


async def test_an_undo_gives_back_the_time_that_was_left(server):
    seated = await short_game(server, server.people(3))
    mover = await seated.up()
    await mover.slash(seated.thread, "tricks pass", confirm=True)
    for person in others(seated, mover):
        await person.slash(None, "away", days=3)
    await server.wait(25)
    assert f"until <t:{server.now + 12 * HOUR}:f>" in (await mover.slash(None, "undo")).text
    await server.wait(1)
    assert (await seated.up(), (await seated.player(mover)).misses) == (mover, 0)


async def test_someone_who_is_overdue_stays_so_on_holiday(server):
    seated = await short_game(server, server.people(3))
    late = await seated.up()
    await server.wait(12.1)
    choice = seated.posts[-1]
    await late.slash(None, "away", days=21)
    assert "is up, overdue" in seated.posts[-1].text
    await others(seated, late)[0].click(choice, "Make the default move")
    assert seated.moves == 1


async def test_an_offers_hours_do_not_run_in_a_pause_or_downtime(server):
    helen, paris, _ = people = server.people(3)
    seated, solon = await server.start(people, "herald"), server.moderator()
    await helen.slash(seated.thread, "deal offer", to="paris", give="1 talent", hours=3)
    await server.wait(1)
    await server.restart(down_for=5 * HOUR)
    await solon.slash(seated.thread, "admin pause", reason="x")
    await server.wait(4)
    await server.restart(down_for=5 * HOUR)
    await solon.slash(seated.thread, "admin resume", reason="x")
    for hours, is_open in [(1.9, True), (0.2, False)]:
        await server.wait(hours)
        assert ("helen to paris" in (await paris.slash(None, "deal list")).text) == is_open


async def test_one_sweep_with_the_wrong_date_changes_no_clock(server, seated, monkeypatch):
    true_time = utc.moment
    with monkeypatch.context() as wrong:
        wrong.setattr(utc, "moment", lambda: true_time() - timedelta(days=30))
        await server.wait(0.6)
    await server.wait(0.6)
    assert (
        47 * HOUR
        <= (await seated.player(await seated.up())).clock.deadline - server.now
        <= 48 * HOUR
    )


async def test_a_paused_game_waits_for_nobody_and_calls_again_when_it_resumes(server, seated):
    person, solon = await seated.up(), server.moderator()
    other = await server.start([person], computers=1)
    await solon.slash(seated.thread, "admin pause", reason="x")
    assert (await person.slash(None, "games")).text.count("your turn") == 1
    assert f"#{other.id}" in (await person.slash(None, "play")).text
    before = person.panel(seated)
    await solon.slash(seated.thread, "admin resume", reason="x")
    call = person.panel(seated)
    assert (before.exists, call.rang, bool(call.picks)) == (False, True, True)

"""Signing up, dropping out, limits and crashes. Whole seasons are in test_seasons.py."""

from collections import Counter
from unittest.mock import patch

import discord
import pytest

from bot.messages.ids import Press, Route
from bot.play.leagues.rounds import AT_ONCE
from bot.service.delivery.courier import Courier
from bot.utc import DAY
from tests.cogs.files import everything_stored
from tests.cogs.seasons import Club


@pytest.fixture
def club(server):
    return Club(server, 5)


def first_seat_wins(club):
    return lambda table: club.decide(table, table.seating.people[0])


async def tables_of(club, person):
    return [table for table in await club.running() if table.seating.find(person.id)]


async def test_the_sign_up_follows_who_joins_and_leaves(server, club):
    helen, *others = club.people
    refused = await helen.slash(server.channel, "league create", name="Mine", game="tricks")
    assert "Manage Server" in refused.text
    await club.sign_up("iliad", seats=5, options="Heroes: tiebreak", pace=24)
    assert all(word in club.post.text for word in ["5 entrants", "Quick", "1 day", "tables of 5"])
    assert "already" in (await helen.click(club.post, "Join")).text
    await helen.click(club.post, "Leave")
    assert (str(helen) in club.post.text, helen.dms) == (False, [])
    assert "needs 5 entrants, and has 4" in (await club.moderates("league start")).text
    for command in ("start", "end"):
        assert "Manage Server" in (await others[0].slash(server.channel, f"league {command}")).text
    await club.moderates("league end")
    assert ("called off" in club.post.text, club.post.labels) == (True, [])


@pytest.mark.parametrize(
    ("given", "why"),
    [
        ({"seats": 6}, "for 2–5 players"),
        ({"length": "quick"}, "no option “length”. It has none"),
        ({"options": "rounds=3"}, "no option “rounds”"),
        ({"options": "mirrored"}, "a name and a value"),
        ({"name": " winter "}, "no other here is using"),
    ],
)
async def test_a_league_that_cannot_be_played_is_refused(server, given, why):
    club = Club(server, 0)
    await club.sign_up("tricks")
    assert (
        why
        in (await club.moderates("league create", **{"name": "B", "game": "tricks"} | given)).text
    )


async def test_games_open_a_few_at_a_time_up_to_each_persons_share(server):
    club = Club(server, 7)
    await club.sign_up("deu")
    await club.moderates("league start")
    assert len(await club.running()) == AT_ONCE
    await club.let_games_open()
    tables = await club.running()
    playing = Counter(player.user_id for table in tables for player in table.seating.people)
    assert (max(playing.values()), len(playing)) == (2, 7)
    assert all(table.delivery.thread_id and table.options["length"] == "quick" for table in tables)
    assert (
        "closed"
        in (await server.person("late").press(club.post, Press(Route.JOIN_LEAGUE, number=1))).text
    )
    listed = (await club.people[0].slash(server.channel, "league games")).text
    assert listed.count("being played") + listed.count("to come") == 6


@pytest.mark.parametrize("limit", [{"tables": 1}, {"tables_each": 1}])
async def test_a_game_waits_for_room(server, limit):
    club = Club(server, 3)
    await club.moderates("admin setup", **limit)
    friendly = await server.start(club.people[:2])
    await club.start("tricks")
    assert [table.id for table in await club.running()] == [friendly.id]
    await club.moderates("admin end", table="1", reason="x")
    await server.wait(0.2)
    assert [table.game_key for table in await club.running()] == ["tricks"]


@pytest.mark.parametrize("way", ["withdraw", "ban", "delete"])
@pytest.mark.thorough
async def test_whoever_goes_before_half_their_duels_never_played(server, club, way):
    await club.start("tricks")
    leaver = club.people[0]
    table, *_ = await tables_of(club, leaver)
    await club.decide(table, table.seating.player(leaver.id))
    await club.let_games_open()
    if way == "withdraw":
        question = await leaver.slash(server.channel, "league withdraw")
        assert "none will count" in question.text
        await leaver.click(question, "Withdraw")
    elif way == "ban":
        await club.moderates("admin ban", player=leaver.member, reason="x")
    else:
        await leaver.press(
            await leaver.slash(None, "privacy"), Press(Route.ERASE, value="confirmed")
        )
        assert b"player0" not in everything_stored(server)
        assert "player0" not in club.post.words
    await club.finish(first_seat_wins(club))
    standings, games = await club.sheets()
    assert (standings[-1]["withdrawn"], standings[-1]["points"]) == ("yes", "0")
    assert Counter(row["state"] for row in games) == {"void": 2 * 4, "finished": 2 * 6}
    assert "🏆" in server.messages(server.channel)[-1].text


async def test_after_half_their_results_stand_and_the_rest_are_forfeited(server, club):
    await club.start("tricks")
    leaver = club.people[0]
    for _ in range(2):
        while not (tables := await tables_of(club, leaver)):
            await first_seat_wins(club)((await club.running())[0])
            await club.let_games_open()
        await club.decide(tables[0], tables[0].seating.player(leaver.id))
    await leaver.click(await leaver.slash(server.channel, "league withdraw"), "Withdraw")
    await club.finish(first_seat_wins(club))
    standings = await club.standings()
    assert (standings[str(leaver)][0], sum(points for points, _ in standings.values())) == (4, 20)
    assert str(leaver) not in server.messages(server.channel)[-1].text


async def test_an_early_resignation_counts(server):
    club = Club(server, 3)
    await club.start("tricks", pace=12, at_a_time=1)
    (table,) = await club.running()
    loser, winner = map(club.person, table.seating.people)
    await loser.click(await loser.slash(None, "resign"), "Resign")
    assert (await club.standings())[str(winner)][0] == 2


async def test_a_league_seat_takes_no_substitute_and_a_player_does_not_moderate_it(server, club):
    club.people[0] = club.moderator
    await club.start("tricks", seats=4)
    table = (await tables_of(club, club.moderator))[0]
    refused = await club.moderates("admin end", table=str(table.id), reason="x")
    assert "another moderator" in refused.text
    rival = next(player for player in table.seating.people if player.user_id != club.moderator.id)
    await club.person(rival).press(club.post, Press(Route.CONFIRM_RESIGN, table.id))
    take = Press(Route.TAKE_SEAT, table.id, rival.seat + 1)
    assert "no substitutes" in (await server.person("keen").press(club.post, take)).text


@pytest.mark.thorough
async def test_holidays_stop_a_league_clock_for_two_weeks_of_a_season(server):
    club = Club(server, 3)
    await club.start("tricks", at_a_time=1)
    (table,) = await club.running()
    (player,) = table.seating.holders(table.waiting[0])
    await club.person(player).slash(None, "away", days=10)
    await server.wait(10 * 24)
    await club.person(player).slash(None, "away", days=21)
    deadline = (await club.running())[0].seating.player(player.user_id).clock.deadline
    assert deadline == pytest.approx(server.now + (4 + 2) * DAY, abs=600)


async def test_a_crash_after_a_result_neither_loses_nor_doubles_the_next_game(server):
    club = Club(server, 3)
    await club.start("tricks", at_a_time=1)
    for expected in (2, 3):
        with patch.object(server.env.bot.service._leagues, "start"):
            await first_seat_wins(club)((await club.running())[0])
            assert await club.running() == []
            await server.restart(down_for=60)
        await server.restart()
        assert (server.newest, len(await club.running())) == (expected, 1)


async def test_a_fault_while_a_game_opens_leaves_no_half_of_it(server):
    server.expects_faults = True
    club = Club(server, 3)
    await club.sign_up("tricks", at_a_time=1)
    with patch("bot.store.leagues.set_due", side_effect=[None, None, OSError]):
        await club.moderates("league start")
    await server.wait(0.1)
    assert (server.newest, len(await club.running())) == (1, 1)


async def test_standings_are_edited_in_place_however_old_and_posted_anew_if_deleted(server, club):
    await club.start("tricks")
    await server.wait(3)
    await first_seat_wins(club)((await club.running())[0])
    assert "1 of 10 games finished" in club.post.text
    server.env.backend.delete_message(server.channel.id, club.post.message.id)
    await first_seat_wins(club)((await club.running())[0])
    (post,) = [shown for shown in server.messages(server.channel) if "Standings" in shown.labels]
    assert "2 of 10 games finished" in post.text


async def test_a_rate_limit_puts_the_standings_off_for_as_long_as_discord_says(server, club):
    await club.start("tricks")
    with patch.object(Courier, "edit", side_effect=discord.RateLimited(200)):
        await club.people[0].click(
            await club.people[0].slash(server.channel, "league withdraw"), "Withdraw"
        )
    await server.wait(150 / 3600)
    assert "withdrawn" not in club.post.words
    await server.wait(60 / 3600)
    assert "withdrawn" in club.post.words


async def test_ending_early_crowns_the_leader_and_lets_running_games_go_on(server, club):
    await club.start("tricks")
    table = (await club.running())[0]
    await first_seat_wins(club)(table)
    await club.moderator.click(await club.moderates("league end"), "End it")
    assert f"**{table.names[0]}** is the champion" in server.messages(server.channel)[-1].text
    await club.moderates("admin void", table=str(table.id), reason="x")
    assert "no champion" in server.messages(server.channel)[-1].text
    before, newest = await club.standings(), server.newest
    await club.finish(first_seat_wins(club))
    assert (await club.standings(), server.newest) == (before, newest)


async def test_a_season_outlives_a_change_of_setup_and_follows_a_game_to_a_new_channel(server):
    club = Club(server, 3)
    await club.start("tricks", at_a_time=1)
    assert not any("/None" in dm.text for person in club.people for dm in person.dms)
    other = server.guild.create_text_channel("other")
    await club.moderates("admin setup", channel=other, games="iliad")
    await first_seat_wins(club)((await club.running())[0])
    (table,) = await club.running()
    server.sql("UPDATE tables SET thread_id = NULL, trouble = 'no channel' WHERE id = ?", table.id)
    await club.moderator.slash(other, "admin resume", table=str(table.id), reason="x")
    assert any("Standings" in shown.labels for shown in server.messages(other))
    await first_seat_wins(club)(table)
    assert (await club.running())[0].delivery.channel_id == other.id


async def test_a_league_is_reached_only_in_its_server_and_its_name_stays_text(server):
    club, name = Club(server, 0), "@everyone **=1+1**"
    await club.moderates("league create", name=name, game="tricks")
    assert "@everyone" not in server.messages(server.channel)[-1].text
    stranger = server.person("stranger")
    answer = await stranger.press(
        await stranger.slash(None, "help"), Press(Route.JOIN_LEAGUE, number=1)
    )
    assert "no such league" in answer.text

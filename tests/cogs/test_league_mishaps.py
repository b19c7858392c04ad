"""A league survives entrants who vanish, rulings, a lost channel and a kicked bot."""

import random
from types import SimpleNamespace

import pytest

from bot.utc import DAY
from tests.cogs.exports import export_of, verify
from tests.cogs.seasons import Club, play_until_it_waits_for


def stage(server):
    return server.sql("SELECT stage FROM leagues")[0][0]


def said_to(person):
    return "\n".join(dm.text for dm in person.dms)


async def play_without(club, absentee, hours, rng):
    """All the others make their moves, and then so many hours pass."""
    for table in await club.running():
        await play_until_it_waits_for(club.server, table, absentee, rng)
    await club.server.wait(hours)


async def lower_number_wins(club, table):
    await club.decide(table, min(table.seating.people, key=lambda player: player.name))


@pytest.mark.thorough
async def test_a_season_with_someone_who_never_moves_ends_by_day_nine(server):
    club, rng = Club(server, 7), random.Random(0)
    await club.start("deu")
    absentee, began = club.people[0], server.now
    while stage(server) == "running":
        await play_without(club, absentee, 6, rng)
        assert server.now <= began + 9 * DAY
    assert "You have missed a turn" in said_to(absentee)
    assert "You have been withdrawn from DEU league #1" in said_to(absentee)
    assert len(server.sql("SELECT * FROM players WHERE user_id = ?", absentee.id)) == 2


@pytest.mark.parametrize("way", ["withdraws", "vanishes"])
@pytest.mark.thorough
async def test_vanishing_gives_the_standings_that_withdrawing_would(server, way):
    club, rng = Club(server, 5), random.Random(0)
    await club.start("tricks", pace=12, at_a_time=3)
    leaver = club.people[4]
    first = (await club.games_of(leaver))[0]
    await club.decide(first, first.seating.player(leaver.id))
    if way == "withdraws":
        await leaver.click(await leaver.slash(server.channel, "league withdraw"), "Withdraw")
    while stage(server) == "running":
        for table in await club.running():
            if not table.seating.find(leaver.id):
                await lower_number_wins(club, table)
        await play_without(club, leaver, 12, rng)
    points = {name: each[0] for name, each in (await club.standings()).items()}
    assert points == {"player0": 6, "player1": 4, "player2": 2, "player3": 0, "player4": 0}


async def test_someone_who_loses_one_game_on_time_but_moves_in_another_stays_in(server):
    club, rng = Club(server, 3), random.Random(0)
    await club.start("tricks", pace=12)
    late = club.people[0]
    forgotten, other = await club.games_of(late)
    await play_until_it_waits_for(club.server, forgotten, late, rng)
    for table in await club.running():
        if table.id != forgotten.id:
            await club.moderates("admin pause", table=str(table.id), reason="x")
    await server.wait(24.1)
    assert "withdrawn from the league" in said_to(late)
    await club.moderates("admin resume", table=str(other.id), reason="x")
    await club.play_out(other)
    await play_until_it_waits_for(club.server, forgotten, late, rng)
    await server.wait(37)
    assert "missed two turns" in (await server.transactions.table(forgotten.id)).result.summary
    assert server.sql("SELECT max(withdrawn) FROM entrants") == [(0,)]
    assert server.sql("SELECT points FROM fixtures WHERE forfeited_by = 1 AND NOT void")


async def test_an_absentee_from_larger_tables_is_withdrawn_from_them_all(server):
    club, rng = Club(server, 3), random.Random(0)
    await club.start("tricks", seats=3, pace=12, at_a_time=1)
    absentee = club.people[0]
    for _ in range(4):
        await play_without(club, absentee, 12.1, rng)
    assert "You have been withdrawn" in said_to(absentee)
    assert len(server.sql("SELECT * FROM players WHERE user_id = ?", absentee.id)) == 1


async def test_a_moderator_removes_an_entrant_who_cannot_sign_up_again(server):
    club = Club(server, 5)
    early, late, *_ = club.people
    await club.sign_up("tricks")
    refused = await late.slash(server.channel, "league remove", player=early.member, reason="x")
    assert "Manage Server" in refused.text
    await club.moderates("league remove", player=early.member, reason="x")
    assert "removed you" in (await early.click(club.post, "Join")).text
    assert "4 entrants" in club.post.text
    await club.moderates("league start")
    late.close_dms()
    await club.moderates("league remove", player=late.member, reason="Rude")
    assert await club.games_of(late) == []
    told = [
        post for post in server.messages(server.channel) if f"<@{late.id}> You are out" in post.text
    ]
    assert [post.rang for post in told] == [True]
    assert "player0" not in await club.standings()
    assert "Join" in (await server.lobby([late])).labels


async def test_a_corrected_winner_changes_ratings_and_title_and_the_export_verifies(
    server, tmp_path
):
    club = Club(server, 3)
    await club.start("tricks")
    first, second, third = club.people
    (table,) = await club.games_of(first, second)
    await club.play_out(table)
    (seat,) = (await server.transactions.table(table.id)).result.winners
    winner = club.person(table.seating.holders(seat)[0])
    loser = second if winner is first else first
    for person in (first, second):
        await club.beats(person, third)
    assert club.champions == [winner]
    thread = server.thread_of(table)
    await club.moderator.slash(thread, "admin correct", winner=loser.member, reason="Cheating")
    assert club.champions == [loser]
    assert ("You have won" in loser.dms[-1].text, "lost the title" in winner.dms[-1].text) == (
        True,
        True,
    )
    assert "ruling has changed who holds the title" in server.messages(server.channel)[-1].text
    assert f"**{loser}** 1" in (await third.slash(thread, "ladder")).text.splitlines()[3]
    assert "You have won" in (await loser.slash(thread, "play")).text
    export = await export_of(SimpleNamespace(thread=thread), loser)
    checked = verify(tmp_path, export).output
    assert (checked[:2], "named another winner" in checked) == ("OK", True)


async def to_the_final(server):
    """Eight play in two pools, and the lower number wins each game."""
    club = Club(server, 8)
    await club.start("tricks", at_a_time=3)
    while not server.sql("SELECT * FROM fixtures WHERE round = 2"):
        await lower_number_wins(club, (await club.running())[0])
        await club.let_games_open()
    return club


@pytest.mark.thorough
async def test_a_final_with_no_finished_game_is_redrawn_after_a_ruling(server):
    club = await to_the_final(server)
    (final,), cheat = await club.running(), club.people[0]
    wins = "SELECT table_id FROM players WHERE user_id = ? AND table_id != ?"
    for (table_id,) in server.sql(wins, cheat.id, final.id):
        await club.moderates("admin void", table=str(table_id), reason="x")
        await club.let_games_open()
    assert (await server.transactions.table(final.id)).league is None
    assert "lost your place in the final" in said_to(cheat)
    finalists = await club.standings(round=2)
    assert (len(finalists), "player0" in finalists) == (2, False)
    await club.finish(lambda table: lower_number_wins(club, table))
    assert [str(person) for person in club.champions] == [min(finalists)]


@pytest.mark.parametrize("command", ["league move", "admin resume"])
async def test_one_command_moves_a_league_and_all_its_games(server, command):
    club = Club(server, 4)
    await club.start("tricks", at_a_time=3)
    await server.delete_channel(server.channel)
    server.channel = refuge = server.guild.create_text_channel("refuge")
    options = {"table": "1", "reason": "x"} if command == "admin resume" else {}
    assert "6 " in (await club.moderates(command, **options)).text
    tables = await club.running()
    assert {table.delivery.thread_id for table in tables} == {each.id for each in refuge.threads}
    for table in tables:
        assert table.seating.holders(table.waiting[0])[0].clock.deadline
        assert any("Play" in post.labels for post in server.messages(server.thread_of(table)))
    assert any("Standings" in post.labels for post in server.messages(refuge))


@pytest.mark.thorough
async def test_a_league_pauses_while_the_bot_is_out_and_nobodys_dms_stay_closed(server):
    club = Club(server, 7)
    await club.sign_up("tricks")
    lobby = await server.lobby(club.people[:5])
    await club.moderates("league start")
    await server.kick_the_bot()
    opened = server.newest
    await server.wait(72)
    assert server.newest == opened
    assert all(table.pause for table in await club.running())
    await server.add_the_bot_again()
    await club.let_games_open()
    assert (server.newest > opened, "has begun" in lobby.text) == (True, True)
    assert server.sql("SELECT * FROM people WHERE dms_closed") == []
    for table in await club.running():
        (up,) = table.seating.holders(table.waiting[0])
        assert (up.clock.deadline is not None, up.misses) == (True, 0)
        assert club.person(up).panel(table).rang

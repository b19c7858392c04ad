"""A moderator who plays gains no game and no title by moderating."""

from types import SimpleNamespace

import pytest

from tests.cogs.absent import under_way
from tests.cogs.seasons import Club


@pytest.fixture
def solon(server):
    return server.moderator("draco")


@pytest.fixture
async def duel(server, solon):
    """It is rated and under way, between the moderator and Helen."""
    return await under_way(await server.start([solon, server.person("helen")], choices=["12"]))


@pytest.fixture
async def club(server, solon):
    """Four play all their duels at once. The first is a moderator, and the club has another."""
    club = Club(server, 4)
    club.people[0] = solon
    await club.start("tricks", at_a_time=3)
    return club


async def ladder(server, reader):
    return (await reader.slash(server.channel, "ladder", game="tricks")).text


async def test_in_their_own_rated_game_they_only_stop_and_extend_clocks(server, solon, duel):
    entries = (await duel.table()).entries
    attempts = [
        ("skip", {}),
        ("rollback", {}),
        ("end", {}),
        ("end", {"winner": solon.member}),
        ("replace", {"player": solon.member, "confirm": True}),
    ]
    for act, options in attempts:
        refused = await solon.slash(duel.thread, f"admin {act}", reason="x", **options)
        assert "for another moderator" in refused.text
    assert (await duel.table()).entries == entries
    for act in ("pause", "resume", "extend"):
        assert "⚠️" not in (await solon.slash(duel.thread, f"admin {act}", reason="x")).text
    await solon.resign(duel.thread)
    for act, options in [("void", {}), ("correct", {"winner": solon.member})]:
        refused = await solon.slash(duel.thread, f"admin {act}", reason="x", **options)
        assert "for another moderator" in refused.text


async def test_they_skip_a_player_only_while_that_player_is_overdue(server, solon, duel):
    await server.wait(12.1)
    assert "default move" in (await solon.slash(duel.thread, "admin skip", reason="x")).text
    assert "another moderator" in (await solon.slash(duel.thread, "admin skip", reason="x")).text


async def test_in_their_own_unrated_game_they_do_all_but_name_the_winner(server, solon):
    seated = await server.start([solon, server.person("helen")], computers=1)
    for act in ("skip", "rollback"):
        assert "⚠️" not in (await solon.slash(seated.thread, f"admin {act}", reason="x")).text
    refused = await solon.slash(seated.thread, "admin end", reason="x", winner=solon.member)
    assert "another moderator" in refused.text


@pytest.mark.parametrize("act", ["replace", "ban"])
async def test_removing_a_rival_and_resigning_is_a_rated_loss(server, solon, duel, act):
    helen = duel.people[1]
    removal = {"player": helen.member, "reason": "x"}
    warning = await solon.slash(duel.thread, f"admin {act}", **removal)
    assert "Tricks #1 can count for you only as a loss" in warning.text
    assert ((await duel.table()).computers, server.sql("SELECT * FROM audit")) == ([], [])
    await solon.slash(duel.thread, f"admin {act}", confirm=True, **removal)
    await solon.resign(duel.thread)
    (row,) = [line for line in (await ladder(server, solon)).splitlines() if "won" in line]
    assert ("draco" in row, "won 0 of 1" in row) == (True, True)
    assert "won" not in (await helen.slash(None, "stats")).text


async def test_a_win_after_removing_a_rival_counts_for_nobody(server, solon, duel):
    removal = {"player": duel.people[1].member, "reason": "x", "confirm": True}
    await solon.slash(duel.thread, "admin replace", **removal)
    await server.moderator().slash(duel.thread, "admin end", winner=solon.member, reason="x")
    assert "No rated game" in await ladder(server, solon)
    assert "won" not in (await solon.slash(None, "stats")).text


async def test_they_cannot_take_a_rated_seat_that_they_have_emptied(server, solon):
    seated = await server.start(server.people(3))
    removal = {"player": seated.people[1].member, "reason": "x"}
    refused = await solon.slash(seated.thread, "admin replace", substitute=solon.member, **removal)
    assert "another moderator" in refused.text
    await solon.slash(seated.thread, "admin replace", **removal)
    panel = await solon.slash(seated.thread, "play")
    assert "cannot take a seat" in (await solon.click(panel, "Play for paris")).text


async def test_an_entrant_decides_no_game_of_their_league_between_others(server, solon, club):
    _, leader, second, third = club.people
    won = await club.beats(leader, second)
    (running,) = await club.games_of(leader, third)
    attempts = [
        (won, "void", {}),
        (won, "correct", {"winner": second.member}),
        (running, "skip", {}),
        (running, "end", {}),
        (running, "replace", {"player": leader.member, "confirm": True}),
    ]
    for table, act, options in attempts:
        refused = await solon.slash(server.thread_of(table), f"admin {act}", reason="x", **options)
        assert "entered that game's league, so this is for another moderator" in refused.text
    assert (
        "you paused"
        in (await solon.slash(server.thread_of(running), "admin pause", reason="x")).text
    )


@pytest.mark.parametrize("command", ["admin ban", "league remove", "admin replace"])
@pytest.mark.thorough
async def test_whoever_removes_a_level_entrant_cannot_be_champion(server, solon, club, command):
    _, pest, second, third = club.people
    thread = server.thread_of((await club.games_of(solon, pest))[0])
    warning = await solon.slash(thread, command, player=pest.member, reason="x")
    assert "You cannot be the champion of “Winter”" in warning.text
    await solon.slash(thread, command, player=pest.member, reason="x", confirm=True)
    assert (await club.standings())["draco"][0] == 0
    for winner, loser in [(solon, second), (solon, third), (second, third)]:
        await club.beats(winner, loser)
    await club.finish(lambda table: club.decide(table, table.seating.player(other(table, pest))))
    assert club.champions == [second]
    crowning = server.messages(server.channel)[-1]
    assert "**draco** removed a rival as moderator, and cannot be champion" in crowning.text
    assert "player2 (winner)" in crowning.words


def other(table, person):
    return next(p.user_id for p in table.seating.people if p.user_id != person.id)


async def test_a_leader_who_removes_someone_behind_can_still_be_champion(server, solon, club):
    _, pest, second, third = club.people
    for winner, loser in [(solon, pest), (solon, second), (solon, third), (second, third)]:
        await club.beats(winner, loser)
    banned = await solon.slash(server.channel, "admin ban", player=pest.member, reason="x")
    assert ("is banned" in banned.text, club.champions) == (True, [solon])


async def test_striking_out_the_leaders_win_over_a_pest_also_costs_the_title(server, solon, club):
    _, pest, leader, third = club.people
    for winner, loser in [(leader, pest), (leader, third), (solon, third)]:
        await club.beats(winner, loser)
    warning = await solon.slash(server.channel, "admin ban", player=pest.member, reason="x")
    assert "cannot be the champion" in warning.text


async def test_they_get_no_walkover_from_someone_whom_they_have_removed(server, solon, monkeypatch):
    lots = SimpleNamespace(sample=lambda entrants, _count: sorted(entrants, reverse=True))
    monkeypatch.setattr("bot.play.leagues.rounds.SystemRandom", lambda: lots)
    club = Club(server, 3)
    club.people[2] = solon
    await club.start("tricks", at_a_time=1)
    await club.beats(*club.people[:2])
    (pest,) = [person for person in club.people if not await club.games_of(person)]
    await solon.slash(server.channel, "league remove", player=pest.member, reason="x", confirm=True)
    assert (await club.standings())["draco"][0] == 0
    assert server.sql("SELECT void FROM fixtures WHERE table_id IS NULL") == [(1,)]


async def test_removing_the_rival_of_a_deciding_game_costs_the_title(server, solon, club):
    _, rival, second, third = club.people
    for winner, loser in [(solon, second), (solon, third), (rival, second), (third, rival)]:
        await club.beats(winner, loser)
    warning = await solon.slash(server.channel, "league remove", player=rival.member, reason="x")
    assert "cannot be the champion" in warning.text


async def test_they_neither_end_their_league_nor_leave_a_game_by_banning_themselves(
    server, solon, club
):
    assert "another moderator" in (await solon.slash(server.channel, "league end")).text
    refused = await solon.slash(server.channel, "admin ban", player=solon.member, reason="x")
    assert ("cannot ban yourself" in refused.text, len(await club.running())) == (True, 6)

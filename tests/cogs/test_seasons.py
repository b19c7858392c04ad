"""Whole seasons, whose standings must equal a count made from the games themselves."""

import pytest

from bot.play.endings import end_game
from games.core.game import Result
from tests.cogs.seasons import Club


def tables_in(games, round, state="finished"):
    return {
        int(row["table"])
        for row in games
        if (row["round"], row["state"]) == (round, state) and row["table"]
    }


async def draw(server, table):
    async with server.as_the_bot(), server.transactions.changing(table.id) as change:
        await change.announce("They agree to a draw.")
        await end_game(change, Result((), "A draw."))


@pytest.mark.thorough
async def test_twenty_four_play_in_two_pools_and_a_final(server):
    club, played = Club(server, 24), []
    await club.start("tricks", seats=4)
    leaver = club.person((await club.running())[-1].seating.people[0])

    async def play(table):
        await club.play_out(table)
        played.append(table.id)
        if len(played) == 3:
            await leaver.click(await leaver.slash(server.channel, "league withdraw"), "Withdraw")
        if len(played) == 5:
            await club.moderates("admin void", table=str(played[1]), reason="x")
        if len(played) % 9 == 0:
            await server.restart(down_for=600)

    await club.finish(play)
    standings, games = await club.sheets()
    assert len(played) == len(set(played)) == server.newest
    assert tables_in(games, "1", "void") == {played[1]}
    assert len(tables_in(games, "1")) == 23
    assert await club.standings() == club.count(tables_in(games, "1"), leaver)
    final = await club.standings(round=2)
    assert final.items() <= club.count(tables_in(games, "2"), leaver).items()
    winners = {row["player"] for row in standings if (row["round"], row["place"]) == ("1", "1")}
    assert (winners <= final.keys(), str(leaver) in final) == (True, False)
    crowning = server.messages(server.channel)[-1]
    assert "Final" in crowning.words
    champions = [name for name, score in final.items() if score == max(final.values())]
    assert all(f"**{name}**" in crowning.text for name in champions)


@pytest.mark.thorough
async def test_seven_play_duels_with_a_drop_out_a_void_game_and_a_draw(server):
    club, played = Club(server, 7), []
    await club.start("tricks")
    leaver = club.people[0]

    async def play(table):
        if not (await server.transactions.table(table.id)).waiting:
            return
        rivals = not table.seating.find(leaver.id)
        played.extend([table.id] * rivals)
        await (draw(server, table) if rivals and len(played) == 1 else club.play_out(table))
        if rivals and len(played) == 2:
            await club.moderates("admin void", table=str(table.id), reason="x")
            await leaver.click(await leaver.slash(server.channel, "league withdraw"), "Withdraw")
        if rivals and len(played) % 6 == 0:
            await server.restart(down_for=600)

    await club.finish(play)
    assert len(played) == 15
    assert await club.standings() == club.count(set(played) - {played[1]}, leaver)
    assert "🏆" in club.post.text


async def test_players_who_are_level_are_parted_by_whom_they_beat_or_share_the_title(server):
    """0 and 1 both win twice, but 0 has beaten 1. Then three beat each other in a ring."""
    for size, beats, title in [
        (4, {(0, 1), (0, 2), (3, 0), (1, 2), (1, 3), (2, 3)}, "**player0** is the champion"),
        (3, {(0, 1), (1, 2), (2, 0)}, "share the title"),
    ]:
        club = Club(server, size)
        await club.start("tricks")

        async def play(table, club=club, beats=beats):
            a, b = table.seating.people
            pair = tuple(club.people.index(club.person(player)) for player in (a, b))
            await club.decide(table, a if pair in beats else b)

        await club.finish(play)
        assert title in server.messages(server.channel)[-1].text

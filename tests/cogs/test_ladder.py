"""Who is on the ladder, where, and under which name."""

import pytest

from tests.cogs.dealing import seat_three
from tests.cogs.duels import beats
from tests.cogs.seasons import Club


async def ladder(server, reader):
    """Its rows and the line that divides them, without the heading and the note."""
    return (await reader.slash(server.channel, "ladder", game="tricks")).text.splitlines()[1:-1]


@pytest.mark.thorough
async def test_wins_over_one_account_rank_below_those_of_someone_who_has_met_three(server):
    honest, *rivals = server.people(4)
    farmer, alt = server.person("farmer"), server.person("alt")
    for _ in range(6):
        await beats(server, farmer, alt)
    for rival in rivals:
        await beats(server, honest, rival)
    first, divider, _why, second, *_ = await ladder(server, honest)
    assert ("helen" in first, "Provisional" in divider, "farmer" in second) == (True, True, True)
    points = [int(row.split("** ")[1].split()[0]) for row in (first, second)]
    assert points[0] < points[1]
    solon = server.moderator()
    await solon.slash(server.channel, "admin ban", player=farmer.member, reason="x")
    assert "farmer" not in "".join(await ladder(server, honest))
    await solon.slash(server.channel, "admin unban", player=farmer.member, reason="x")
    assert second in await ladder(server, honest)


async def test_an_account_that_keeps_deleting_its_data_is_still_one_opponent(server):
    farmer, alt = server.people(2)
    for _ in range(3):
        await beats(server, farmer, alt)
        await alt.delete_data()
    assert "Provisional" in (await ladder(server, farmer))[0]


async def test_a_new_nickname_shows_on_the_ladder_and_in_the_standings(server):
    club = Club(server, 3)
    winner, loser, _ = club.people
    await club.start("tricks")
    await club.beats(winner, loser)
    loser.rename("Phoenix")
    assert "Phoenix" in "".join(await ladder(server, loser))
    assert "Phoenix" in club.post.words
    winner.rename("Nike")
    await loser.slash(server.channel, "stats", player=winner.member)
    assert "Nike" in await club.standings()


async def test_a_new_nickname_is_understood_unless_another_player_has_it(server):
    seated, helen, paris, hector = await seat_three(server)
    for person in (paris, hector):
        person.rename("Alexander")
        await person.slash(seated.thread, "board")
    assert (await seated.table()).names == ["helen", "Alexander", "hector"]
    await helen.slash(None, "whisper", to="alexander", text="A new name")
    assert "A new name" in paris.dms[-1].text

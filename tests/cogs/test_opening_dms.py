"""A person's DMs are opened when they join something, and never in a burst."""

from tests.cogs.seasons import Club


def opened(server, since=0):
    return sum(
        request.path == "/users/@me/channels" for request in server.env.http_requests[since:]
    )


async def test_a_league_opens_each_dm_at_join_with_one_silent_line_and_none_at_its_start(server):
    club = Club(server, 4)
    await club.sign_up("tricks")
    await server.lobby(club.people[:2])
    for person in club.people[2:]:
        (line,) = person.all_dms
        assert ("You have joined **Winter**" in line.text, line.rang) == (True, False)
    since = len(server.env.http_requests)
    await club.moderates("league start")
    assert (opened(server), opened(server, since)) == (4, 0)
    assert all(len(person.all_dms) == len(person.dms) + 1 for person in club.people)


async def test_someone_whose_dms_are_closed_is_told_at_once_and_can_open_them(server):
    helen, paris = server.people(2)
    paris.close_dms()
    lobby = await server.lobby([helen])
    told = await paris.click(lobby, "Join")
    assert ("I cannot DM you" in told.text, told.private, "paris" in lobby.text) == (
        True,
        True,
        True,
    )
    server.env.backend.faults.clear()
    seated = await server.begin(lobby, [helen, paris])
    assert paris.panel(seated)


async def test_after_a_quarantine_no_dm_is_opened_and_players_are_pinged(server, caplog):
    server.expects_faults = True
    helen, paris, hector = people = server.people(3)
    await server.lobby([helen])
    server.env.inject_error("POST", "/users/@me/channels", status=403, code=20026, times=None)
    seated = await server.start(people)
    for _ in people:
        person = await seated.up()
        was_called = helen.panel(seated).rang if person is helen else seated.posts[-1].pings(person)
        assert was_called
        await person.slash(seated.thread, "tricks pass", confirm=True)
    assert (opened(server), caplog.text.count("quarantined")) == (2, 1)
    assert server.sql("SELECT * FROM people WHERE dms_closed") == []
    server.env.backend.faults.clear()
    await server.restart()
    later = await server.start([paris, hector])
    assert paris.panel(later)

"""A tabletop on the simulated server, with a scorekeeper who holds no seat."""

ARMY = "Guards 240, Spearmen 120, Spearmen 120, Scouts 20"
GUEST = "Cassandra"


async def tabletop_lobby(server, keeper, players, guests=(), choices=()):
    lobby = await keeper.slash(server.channel, "new", game="triumph", mode="tabletop")
    for player in players:
        await player.click(lobby, "Join")
    for guest in guests:
        await keeper.fill(lobby, "Add guest", name=guest)
    for value in choices:
        await keeper.choose(lobby, value)
    return lobby


async def battle(server, keeper, players, guests=()):
    """Everyone has ARMY, and the first turn card is drawn."""
    lobby = await tabletop_lobby(server, keeper, players, guests)
    seated = await server.begin(lobby, [keeper, *players])
    for name in [*map(str, players), *guests]:
        await keeper.slash(seated.thread, "tabletop roster", units=ARMY, player=name)
    await keeper.slash(seated.thread, "tabletop start")
    return seated


async def tap(person, panel, *labels):
    for label in labels:
        panel = await person.click(panel, label)
        assert "⚠️" not in panel.text
    return panel


async def printed_state_of(seated):
    return (await seated.state()).printed


def rings(person):
    """How many DMs have notified them."""
    path = f"/channels/{person.member.user.dm_channel.id}/messages"
    sent = (request for request in person.server.env.http_requests if request.path == path)
    return sum(bool(request.json.get("content")) for request in sent)

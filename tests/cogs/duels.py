"""Rated duels of Tricks, ended in as few steps as can be."""

from tests.server import Seated, Shown


async def rated_game(server, people, channel=None):
    """A game that counts as under way."""
    host, *guests = people
    answer = await host.member.slash(channel or server.channel, "new", game="tricks")
    lobby = Shown(server.env, answer.response)
    for guest in guests:
        await guest.click(lobby, "Join")
    await host.click(lobby, "Start")
    seated = Seated(server, lobby, people)
    server.sql("UPDATE tables SET under_way = 1 WHERE id = ?", seated.id)
    return seated


async def beats(server, winner, loser, channel=None):
    seated = await rated_game(server, [winner, loser], channel)
    await loser.resign(seated.thread)
    return seated

"""Starting a demo's game as people would: by `/new` and the lobby."""

from typing import Any

import discord
import simcord

from bot.cli.demo.server import Server
from bot.cli.demo.setup import NAMES, DemoSetup
from bot.messages.ids import Press, Route
from bot.model.ids import TableId
from games.core.game import AnyGame

_TABLE = TableId(1)
_ARMY = "Warlord 140, 2x Spearmen 120, Archers 90, Riders 160"


async def start_game(server: Server, game: AnyGame, setup: DemoSetup) -> simcord.ChannelHandle:
    """Start a game and open everyone's panel. Gives the place where the first person's is.

    That person hosts, or referees.
    """
    host, *others = server.people
    kind: dict[str, Any] = {"game": game.key}
    if game.referee:
        kind = {"game": game.referee.mode_of, "mode": game.key}
    if setup.practice:
        await host.slash(server.games, "new", **kind, **setup.options, practice=True)
        return host.user.dm_channel

    await host.slash(server.games, "new", **kind)
    lobby = server.games.history()[-1]
    for key, value in setup.options.items():
        await host.select(lobby, [value], custom_id=str(Press(Route.SET, _TABLE, value=key)))
    await (_seat_for_referee if game.referee else _seat)(game, lobby, host, others)
    await host.click(lobby, label="Start")
    thread = server.games.threads[-1]
    if game.key == "tabletop":
        for seat in range(max(game.seats[0], len(others))):
            await host.slash(thread, "tabletop roster", units=_ARMY, player=_name_at(seat))
    for person in server.people:
        await person.slash(thread, "play")
    return thread


async def _seat(
    game: AnyGame,
    lobby: discord.Message,
    host: simcord.MemberActor,
    others: list[simcord.MemberActor],
) -> None:
    for person in others:
        await person.click(lobby, label="Join")
    for _ in range(game.seats[0] - len(others) - 1):
        await host.click(lobby, label="Add computer")


async def _seat_for_referee(
    game: AnyGame,
    lobby: discord.Message,
    host: simcord.MemberActor,
    others: list[simcord.MemberActor],
) -> None:
    for seat in range(max(game.seats[0], len(others))):
        if game.teams:
            if seat >= game.seats[0]:
                await host.click(lobby, label="Add faction")
            if seat < len(others):
                join = str(Press(Route.JOIN, _TABLE, value="team"))
                await others[seat].select(lobby, [str(seat)], custom_id=join)
        elif seat < len(others):
            await others[seat].click(lobby, label="Join")
        else:
            form = await host.click(lobby, label="Add guest")
            await host.submit_modal(form, {"name": _name_at(seat)})


def _name_at(seat: int) -> str:
    """The person or guest in a seat of a refereed table. The first name is the referee's."""
    return NAMES[seat + 1]

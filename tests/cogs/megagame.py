"""A megagame on the simulated server."""

import asyncio

from bot.play import moves
from bot.play.story import story
from games.herald.data import FACTIONS
from tests.cogs.refereed import tap

DEMOCRATS, MEDES, OLIGARCHS = map(FACTIONS.index, ("Democrats", "Medes", "Oligarchs"))


class Room:
    """Control and the factions. `heralds` go round the factions in order."""

    def __init__(self, seated):
        self.seated = seated
        self.control, *self.heralds = seated.people

    async def types(self, person, verb, **options):
        panel = await person.slash(self.seated.thread, f"control {verb}", **options)
        assert "⚠️" not in panel.text
        return panel

    async def rules(self, verb, **options):
        return await self.types(self.control, verb, **options)

    async def grants(self, faction, what, amount=1, verb="grant"):
        await self.rules(
            verb, faction=faction, what=what, amount=str(amount), reason="From the map"
        )

    async def economy(self):
        return (await self.seated.state()).economy

    async def public_lines(self):
        table = await self.seated.table()
        async with self.seated.server.transactions.reading() as tx:
            return await story(tx, table, None, "")

    async def clears_goals(self):
        """So that no goal that a test grants is missing from the deck."""
        for faction in (await self.economy()).factions:
            for goal in faction.goals:
                await self.grants(faction.name, f"{goal} goal", verb="take")

    async def rush(self, commands):
        """Each herald's command in a transaction of its own, all begun at the same moment."""
        server = self.seated.server

        async def make(herald, typed):
            async with server.transactions.changing(self.seated.id) as change:
                await moves.command(change, herald.id, typed)

        async with server.as_the_bot():
            return await asyncio.gather(*map(make, self.heralds, commands), return_exceptions=True)

    async def next_round(self, act):
        await self.rules("close")
        await self.rules("upkeep", act=act, confirm=True)


async def megagame(server, people, factions=8, **files):
    control = server.person("solon")
    lobby = await control.slash(server.channel, "new", game="herald", mode="control")
    for _ in range(factions - 3):
        await control.click(lobby, "Add faction")
    heralds = [server.person(f"herald{number}") for number in range(people)]
    for number, herald in enumerate(heralds):
        await herald.choose(lobby, str(number % factions))
    room = Room(await server.begin(lobby, [control, *heralds]))
    for kind, text in files.items():
        file = f"{kind}.csv", text.encode()
        await tap(
            control,
            await control.slash(room.seated.thread, "upload", kind=kind, file=file),
            "Use it",
        )
    await tap(control, await room.rules("upkeep"), "Do the upkeep")
    return room

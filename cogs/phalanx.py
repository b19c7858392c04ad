"""`/phalanx`"""

from discord import app_commands

from bot.client import Polemos
from cogs.base import GameCog, Interaction, Typed
from games.phalanx.game import PHALANX


class Phalanx(GameCog, name="phalanx", description="Make a move in Phalanx"):
    game = PHALANX

    @app_commands.command(name="move", description="Move a unit along the path on a card")
    @app_commands.describe(
        card="The card to play, such as FFR",
        unit="The square of the unit, such as D2",
        to="The square where it stops, such as E4",
    )
    async def march(
        self, interaction: Interaction, card: Typed = None, unit: Typed = None, to: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Step a phalanx forward, without a card")
    @app_commands.describe(units="The two ends of the row that advances, such as B3-E3")
    async def advance(self, interaction: Interaction, units: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play an Obstacle card to block a square")
    @app_commands.rename(lifted="from")
    @app_commands.describe(
        to="The square to block, such as E4", lifted="The obstacle to move, once all are down"
    )
    async def obstacle(
        self, interaction: Interaction, to: Typed = None, lifted: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Give up a card when you have no legal move")
    @app_commands.describe(card="The card to discard")
    async def discard(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Draw a card to end your turn")
    @app_commands.describe(card="The deck, or one of the face-up cards")
    async def draw(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Let your opponent start, when you have won the toss")
    async def defer(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Offer to end the game drawn, and then play your turn")
    async def offer(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Accept the offer of a drawn game")
    @app_commands.describe(confirm="End the game at once, without being asked again")
    async def accept(self, interaction: Interaction, confirm: bool = False) -> None:
        await self.move(interaction)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Phalanx())

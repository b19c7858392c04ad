"""`/tricks`"""

from discord import app_commands

from bot.client import Polemos
from cogs.base import GameCog, Interaction, Typed
from games.tricks.game import TRICKS


class Tricks(GameCog, name="tricks", description="Make a move in Tricks"):
    game = TRICKS

    @app_commands.command(description="Play a card to the trick")
    @app_commands.describe(card="The card to play, such as Bows 7")
    async def play(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(name="pass", description="Give up this trick, and keep your cards")
    @app_commands.describe(confirm="Pass at once, without being asked again")
    async def sit_out(self, interaction: Interaction, confirm: bool = False) -> None:
        await self.move(interaction)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Tricks())

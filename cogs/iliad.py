"""`/iliad`"""

from discord import app_commands

from bot.client import Polemos
from cogs.base import GameCog, Interaction, Typed
from games.iliad.game import ILIAD


class Iliad(GameCog, name="iliad", description="Make a move in Iliad"):
    game = ILIAD

    @app_commands.command(description="Play a card from your hand into your army")
    @app_commands.describe(
        card="The card to play", to="Where it goes: alone, a phalanx, an Elephant or a Horse"
    )
    async def deploy(self, interaction: Interaction, card: Typed = None, to: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Give up one of your cards to destroy a rival's")
    @app_commands.describe(attacker="The card that attacks", target="The card to destroy")
    async def attack(
        self, interaction: Interaction, attacker: Typed = None, target: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(name="pass", description="Take no more turns in this siege")
    @app_commands.describe(confirm="Pass at once, without being asked again")
    async def pass_(self, interaction: Interaction, confirm: bool = False) -> None:
        await self.move(interaction)

    @app_commands.command(description="Take a Victory card after a siege")
    @app_commands.describe(card="The Victory card to take")
    async def take(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Iliad())

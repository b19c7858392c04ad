"""`/iliad`"""

from discord import app_commands

from bot.client import Polemos
from bot.handlers.router import at_table
from bot.messages.ids import Route
from bot.play.moves import PlanIntent
from cogs.base import GameCog, Interaction, Typed, context
from games.iliad.game import ILIAD

QUEUE = "Out of turn: start a new plan with this move"


class Iliad(GameCog, name="iliad", description="Make a move in Iliad"):
    game = ILIAD

    @app_commands.command(description="Play a card from your hand into your army")
    @app_commands.describe(
        card="The card to play",
        to="Where it goes: alone, a phalanx, an Elephant or a Horse",
        queue=QUEUE,
    )
    async def deploy(
        self, interaction: Interaction, card: Typed = None, to: Typed = None, queue: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Give up one of your cards to destroy a rival's")
    @app_commands.describe(
        attacker="The card that attacks", target="The card to destroy", queue=QUEUE
    )
    async def attack(
        self,
        interaction: Interaction,
        attacker: Typed = None,
        target: Typed = None,
        queue: bool = False,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(name="pass", description="Take no more turns in this siege")
    @app_commands.describe(confirm="Pass at once, without being asked again", queue=QUEUE)
    async def pass_(
        self, interaction: Interaction, confirm: bool = False, queue: bool = False
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Take a Victory card after a siege")
    @app_commands.describe(card="The Victory card to take")
    async def take(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Start a new plan: moves to be made when your turns come")
    @app_commands.describe(cancel="Drop your plan")
    async def queue(self, interaction: Interaction, cancel: bool = False) -> None:
        intent = PlanIntent.DROP if cancel else PlanIntent.ANEW
        await context(interaction).serve(at_table, Route.PLAN, self.game, intent)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Iliad())

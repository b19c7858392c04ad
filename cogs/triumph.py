"""`/triumph`"""

from discord import app_commands

from bot.client import Polemos
from cogs.base import GameCog, Interaction, Typed
from games.triumph.game import TRIUMPH


class Triumph(GameCog, name="triumph", description="Make a move in Triumph & Treachery"):
    game = TRIUMPH

    @app_commands.command(description="Pick your army")
    @app_commands.describe(army="One of the ready armies")
    async def muster(self, interaction: Interaction, army: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Give your army its next order, as the first buttons do")
    @app_commands.describe(order="Such as “bolt”, “advance” or “charge”, and a rival")
    async def quick(self, interaction: Interaction, order: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Cast a bolt at a rival's unit, or a ward on your own")
    @app_commands.describe(target="The unit, by name or hex")
    async def cast(self, interaction: Interaction, target: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Move every unit that is not in contact")
    @app_commands.describe(goal="A rival or an objective")
    async def advance(self, interaction: Interaction, goal: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(name="move", description="Walk, run or retreat with one unit")
    @app_commands.describe(unit="Your unit, by name or hex", to="A hex, such as G7")
    async def move_unit(
        self, interaction: Interaction, unit: Typed = None, to: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Shoot with one unit, or with all")
    @app_commands.describe(unit="Your unit, or “all” and a rival", target="The unit to shoot")
    async def shoot(
        self, interaction: Interaction, unit: Typed = None, target: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Charge with one unit, or with all")
    @app_commands.describe(unit="Your unit, or “all” and a rival", target="The unit to charge")
    async def charge(
        self, interaction: Interaction, unit: Typed = None, target: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Fight with one unit; one of the enemy's strikes back")
    @app_commands.describe(
        unit="Your unit", target="The unit to strike", to="The hex to strike from"
    )
    async def fight(
        self, interaction: Interaction, unit: Typed = None, target: Typed = None, to: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Fight wherever you are in contact, and end your turn")
    @app_commands.describe(enemy="Whom to fight, if you touch several players")
    async def done(self, interaction: Interaction, enemy: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Change your enemy without attacking")
    @app_commands.describe(player="Your new enemy")
    async def enemy(self, interaction: Interaction, player: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play a Treachery card in your turn")
    @app_commands.describe(card="The card", target="The player or unit that it is aimed at")
    async def play(
        self, interaction: Interaction, card: Typed = None, target: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Secretly aim, disarm or keep a card, at any time")
    @app_commands.describe(card="The card", order="Anyone, a rival, disarm, keep or let go")
    async def arm(self, interaction: Interaction, card: Typed = None, order: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Discard down to five cards")
    @app_commands.describe(cards="The cards, with commas between them")
    async def discard(self, interaction: Interaction, cards: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Secretly say how your units fight in rivals' turns")
    @app_commands.describe(order="Bounty, weakest or Warlord")
    async def stance(self, interaction: Interaction, order: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Look through the armies and the Treachery cards")
    async def armies(self, interaction: Interaction) -> None:
        await self.browse(interaction)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Triumph())

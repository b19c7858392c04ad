"""`/deu`"""

from typing import TypeAlias

from discord import app_commands

from bot.client import Polemos
from bot.handlers.context import Completions, Context
from bot.messages.text import plain
from cogs.base import GameCog, Interaction, Typed, context
from games.deu.game import DEU
from games.deu.moves import matchup

Name: TypeAlias = app_commands.Range[str, 1, 100]
Listed: TypeAlias = app_commands.Range[str, 1, 2000] | None
"""Cards with commas between them. A hand has no limit, so the list can be long."""

_SUPPORT = {
    "flank": "Units to discard for flanking, with commas between, or none",
    "artillery": "The Artillery to fire, or none",
}
_ORDERS = {"units": "The attackers, with commas between, or all", **_SUPPORT}


async def _units(_interaction: Interaction, text: str) -> Completions:
    names = map(str, matchup.suggestions(text))
    return [app_commands.Choice(name=name, value=name) for name in names]


async def _show_matchup(ctx: Context, attacker: str, blocker: str) -> None:
    result, *cards = map(plain, matchup.matchup(attacker, blocker))
    await ctx.show([f"**{result}**", *(f"-# {card}" for card in cards)])


class Deu(GameCog, name="deu", description="Make a move in DEU"):
    game = DEU

    @app_commands.command(description="Discard a scout to see the enemy hand or a Draw pile")
    @app_commands.describe(unit="The scout to discard", at="What to look at")
    async def scout(self, interaction: Interaction, unit: Typed = None, at: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Discard cards, then draw up to five")
    @app_commands.describe(cards="The cards, with commas between, or all")
    async def discard(self, interaction: Interaction, cards: Listed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Keep your hand and draw up to five")
    async def draw(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play Rally to bring back a casualty")
    @app_commands.describe(card="The card to take from your Casualty pile")
    async def rally(self, interaction: Interaction, card: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play Reserves to draw three more cards")
    async def reserves(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Seal orders to attack, and to flank or fire Artillery")
    @app_commands.describe(**_ORDERS)
    async def attack(
        self,
        interaction: Interaction,
        units: Listed = None,
        flank: Listed = None,
        artillery: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(
        name="attack-and-pass", description="Attack, and play no Tactics unless the enemy does"
    )
    @app_commands.describe(**_ORDERS)
    async def attack_and_pass(
        self,
        interaction: Interaction,
        units: Listed = None,
        flank: Listed = None,
        artillery: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Seal orders without an attack; you may still flank or fire")
    @app_commands.describe(**_SUPPORT)
    async def hold(
        self, interaction: Interaction, flank: Listed = None, artillery: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(name="continue", description="Open the enemy's sealed orders")
    async def continue_(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play Difficult Terrain against the enemy's sealed orders")
    async def terrain(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Put your units in front of the attackers")
    @app_commands.describe(blocks="Yours first, as in: bowmen vs horde, nomads vs psiloi. Or none")
    async def block(self, interaction: Interaction, blocks: Listed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Play Tactics cards in a battle")
    @app_commands.describe(cards="With commas between, as in: shields, bloodlust on bowmen")
    async def tactics(self, interaction: Interaction, cards: Listed = None) -> None:
        await self.move(interaction)

    @app_commands.command(name="pass", description="Play no Tactics in this go")
    async def pass_(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Take your casualties")
    @app_commands.describe(
        hand="Cards to lose from your hand, or none; the Draw pile pays the rest"
    )
    async def casualties(self, interaction: Interaction, hand: Listed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Look through the Discard and Casualty piles")
    async def piles(self, interaction: Interaction) -> None:
        await self.browse(interaction)

    @app_commands.command(description="See what happens when one unit blocks another")
    @app_commands.describe(attacker="The unit that attacks", blocker="The unit that blocks")
    @app_commands.autocomplete(attacker=_units, blocker=_units)
    async def matchup(self, interaction: Interaction, attacker: Name, blocker: Name) -> None:
        await context(interaction).serve(_show_matchup, attacker, blocker)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Deu())

"""`/herald`"""

from typing import TypeAlias

from discord import app_commands

from bot.client import Polemos
from bot.handlers.context import Completions, Context
from cogs.base import GameCog, Interaction, Typed, context
from games.herald.data import THIRTEEN
from games.herald.game import HERALD
from games.herald.moves.previews import of_roll
from games.herald.printed.data import MOST_TYCHE
from games.herald.printed.rules.dice import is_mutual

Tyche: TypeAlias = app_commands.Range[int, 0, MOST_TYCHE]


async def _readings(_interaction: Interaction, _text: str) -> Completions:
    return [app_commands.Choice(name=each.label, value=each.value) for each in THIRTEEN.choices]


async def _show_odds(ctx: Context, tyche: int, target_tyche: int | None, thirteen: str) -> None:
    mutual = is_mutual(HERALD.settings({THIRTEEN.key: thirteen}))
    chance, roll = of_roll(tyche, target_tyche, mutual=mutual)
    await ctx.show([f"**{chance}**", f"-# {roll}"])


class Herald(GameCog, name="herald", description="Make a move in Herald"):
    game = HERALD

    @app_commands.command(description="Seal the suggested orders, and be Ready")
    async def accept(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Make the purchase that your panel suggests")
    async def shop(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Be Ready with your orders as they stand")
    async def ready(self, interaction: Interaction) -> None:
        await self.move(interaction)

    @app_commands.command(description="Choose your two errands")
    @app_commands.describe(
        errands="Up to two, with a comma between, or none",
        commodity="What to buy at the Harbour",
        amount="How much of it",
    )
    async def errands(
        self,
        interaction: Interaction,
        errands: Typed = None,
        commodity: Typed = None,
        amount: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Add a card to your sealed orders")
    @app_commands.describe(
        card="The card, or none to take yours back",
        target="The rival, for an aimed card",
        tyche="Tyche to spend, for a card with a roll",
    )
    async def play(
        self,
        interaction: Interaction,
        card: Typed = None,
        target: Typed = None,
        tyche: Typed = None,
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="List your deliveries, the most urgent first")
    @app_commands.describe(
        deliveries="With commas between, as in: banquet, feed wine. Or none",
        limits="The most Hunger to pay, as in: banquet up to 5. Or none",
    )
    async def deliver(
        self, interaction: Interaction, deliveries: Typed = None, limits: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Set the Tyche that you spend if you are attacked")
    @app_commands.describe(tyche="Tyche against each opposed card")
    async def defend(self, interaction: Interaction, tyche: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Buy Special Action cards or an extra goal")
    @app_commands.describe(what="A number of cards, or goal", pay="What pays for the cards")
    async def buy(self, interaction: Interaction, what: Typed = None, pay: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Place a Colossus or a Megaproject")
    @app_commands.describe(work="The work to place", commodity="What a Megaproject will harvest")
    async def place(
        self, interaction: Interaction, work: Typed = None, commodity: Typed = None
    ) -> None:
        await self.move(interaction)

    @app_commands.command(description="Vote on slavery, in the last round of Act I or II")
    @app_commands.describe(slavery="Outlaw or keep")
    async def vote(self, interaction: Interaction, slavery: Typed = None) -> None:
        await self.move(interaction)

    @app_commands.command(description="Look back at what happened in each round")
    async def chronicle(self, interaction: Interaction) -> None:
        await self.browse(interaction)

    @app_commands.command(description="The exact chance that a Special Action succeeds")
    @app_commands.describe(
        opposed="Whether the target rolls too; so it is if you give their Tyche",
        tyche="Your extra dice, from Tyche or a Hero",
        target_tyche="The target's extra dice",
        thirteen="What a 13 does in an opposed roll",
    )
    @app_commands.autocomplete(thirteen=_readings)
    async def odds(
        self,
        interaction: Interaction,
        opposed: bool | None = None,
        tyche: Tyche = 0,
        target_tyche: Tyche = 0,
        thirteen: app_commands.Range[str, 1, 50] = "either",
    ) -> None:
        resisted = target_tyche > 0 if opposed is None else opposed
        against = target_tyche if resisted else None
        await context(interaction).serve(_show_odds, tyche, against, thirteen)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Herald())

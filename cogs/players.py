"""Commands about a person, and for learning the games."""

from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import looking, reading
from bot.handlers.visit import Completions
from bot.messages.help import help_page
from bot.messages.ids import Press, Verb
from cogs.base import GAME_CHOICES, Interaction, visit


class Players(commands.Cog):
    @app_commands.command(description="List your games, and see which wait for you")
    async def games(self, interaction: Interaction) -> None:
        await visit(interaction).serve(looking.games, Press(Verb.GAMES))

    @app_commands.command(description="Learn a game, or look up a card or ruling")
    @app_commands.describe(game="Whose rules", search="A card or a word to look up")
    @app_commands.choices(game=GAME_CHOICES)
    async def rules(
        self,
        interaction: Interaction,
        game: str | None = None,
        search: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        await visit(interaction).serve(reading.rules, game, search)

    @rules.autocomplete("search")
    async def _rule_titles(self, interaction: Interaction, text: str) -> Completions:
        return await visit(interaction).complete(
            reading.complete, interaction.namespace.game, text[:100]
        )

    @app_commands.command(description="How to play games with Polemos")
    async def help(self, interaction: Interaction) -> None:
        await visit(interaction).show(help_page())


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Players())

"""Commands about a person, and for learning the games."""

from typing import Literal

from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.clocks.stopping import LONGEST_HOLIDAY
from bot.handlers import looking, personal, reading
from bot.handlers.visit import Completions
from bot.messages.help import help_page
from bot.messages.ids import Press, Verb
from cogs.base import GAME_CHOICES, MODE_CHOICES, Interaction, Typed, visit


class Players(commands.Cog):
    @app_commands.command(description="List your games, and see which wait for you")
    async def games(self, interaction: Interaction) -> None:
        await visit(interaction).serve(looking.games, Press(Verb.GAMES))

    @app_commands.command(description="Learn a game, or look up a card or ruling")
    @app_commands.describe(game="Whose rules", search="A card or a word to look up")
    @app_commands.choices(game=GAME_CHOICES + MODE_CHOICES)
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

    @app_commands.command(description="See or change how I reach you")
    @app_commands.describe(
        time_zone="A large city in your time zone, for your quiet hours",
        quiet_hours="When nothing should ring, such as 22-8, or: none",
        notify="How to tell you that you are up",
        text_only="Boards as text instead of pictures, for screen readers",
    )
    async def settings(
        self,
        interaction: Interaction,
        time_zone: Typed = None,
        quiet_hours: Typed = None,
        notify: Literal["dm", "ping"] | None = None,
        text_only: bool | None = None,
    ) -> None:
        await visit(interaction).serve(personal.settings, time_zone, quiet_hours, notify, text_only)

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: Interaction, text: str) -> Completions:
        return await visit(interaction).complete(personal.zones, text[:100])

    @app_commands.command(description="Stop your clocks for a holiday, and tell your tables")
    @app_commands.describe(days="How long you will be away; 0 if you are back")
    async def away(
        self, interaction: Interaction, days: app_commands.Range[int, 0, LONGEST_HOLIDAY]
    ) -> None:
        await visit(interaction).serve(personal.away, days)

    @app_commands.command(description="See, export or delete what is stored about you")
    async def privacy(self, interaction: Interaction) -> None:
        await visit(interaction).serve(personal.stored)

    @app_commands.command(description="How to play games with Polemos")
    async def help(self, interaction: Interaction) -> None:
        await visit(interaction).show(help_page())


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Players())

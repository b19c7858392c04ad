"""Commands about games that have been played."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import ratings, replays
from bot.handlers.context import Completions, account_of
from cogs.base import GameName, Interaction, Typed, context, offered_game


class History(commands.Cog):
    @app_commands.command(description="Step through a game; a finished one shows every hand")
    @app_commands.describe(
        table="One of your games; a moderator can give any finished game's number"
    )
    async def replay(self, interaction: Interaction, table: Typed = None) -> None:
        await context(interaction).serve(replays.command, table)

    @replay.autocomplete("table")
    async def _played(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(replays.choices, text)

    @app_commands.command(description="See this server's ratings for a game")
    @app_commands.describe(
        game="Whose ladder; in a game's thread, that game's",
        days="Rate only the games that ended in the last so many days",
        post="Show it to everyone in this channel",
    )
    @app_commands.autocomplete(game=offered_game)
    @app_commands.guild_only()
    async def ladder(
        self,
        interaction: Interaction,
        game: GameName | None = None,
        days: app_commands.Range[int, 1, 3650] | None = None,
        post: bool = False,
    ) -> None:
        await context(interaction).serve(ratings.show_ladder, game, days, post)

    @app_commands.command(description="See someone's ratings, titles and latest games")
    @app_commands.describe(player="Whose; yours if left out")
    async def stats(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await context(interaction).serve(ratings.show_stats, account_of(player or interaction.user))


async def setup(bot: Polemos) -> None:
    await bot.add_cog(History())

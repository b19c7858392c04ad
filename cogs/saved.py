"""`/saved`"""

from typing import TypeAlias

from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import referees, saved
from bot.handlers.context import Completions
from cogs.base import KIND_CHOICES, Interaction, Typed, context

Name: TypeAlias = app_commands.Range[str, 1, 100]


@app_commands.guild_only()
class SavedCommands(
    commands.GroupCog, name="saved", description="The rosters, decks and goals that a server keeps"
):
    @app_commands.command(name="list", description="See what has been uploaded in this server")
    @app_commands.describe(kind="Only files of this kind")
    @app_commands.choices(kind=KIND_CHOICES)
    async def show_list(self, interaction: Interaction, kind: str | None = None) -> None:
        await context(interaction).serve(saved.show_list, kind)

    @app_commands.command(description="Bring a saved file into a refereed game (asks first)")
    @app_commands.describe(
        name="The saved file", player="As scorekeeper, the player or guest whose roster it is"
    )
    async def load(self, interaction: Interaction, name: Name, player: Typed = None) -> None:
        await context(interaction).serve(saved.load, name, player)

    @load.autocomplete("name")
    async def _loadable(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(saved.loadable, text)

    @load.autocomplete("player")
    async def _players(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(referees.every_seat)

    @app_commands.command(description="Delete a file that you saved, or as moderator anyone's")
    @app_commands.describe(name="The saved file")
    async def delete(self, interaction: Interaction, name: Name) -> None:
        await context(interaction).serve(saved.delete, name)

    @delete.autocomplete("name")
    async def _deletable(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(saved.deletable, text)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(SavedCommands())

"""Commands that take and give spreadsheets."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import referees, spreadsheets
from bot.handlers.context import Completions
from bot.model.saved import LONGEST_NAME
from bot.spreadsheets.grid import LARGEST
from cogs.base import KIND_CHOICES, Interaction, Typed, context


class Spreadsheets(commands.Cog):
    @app_commands.command(description="Get a CSV file to fill with your own roster, deck or goals")
    @app_commands.describe(kind="What the file is for")
    @app_commands.choices(kind=KIND_CHOICES)
    async def template(self, interaction: Interaction, kind: str) -> None:
        await context(interaction).serve(spreadsheets.template, kind)

    @app_commands.command(
        description="Bring an army list or a spreadsheet into a refereed game (asks first)"
    )
    @app_commands.describe(
        kind="What the file holds",
        file=f"An army list as text, or a CSV or .xlsx file, up to {LARGEST // 1000} kB",
        player="As scorekeeper, the player or guest whose roster it is",
        guest="The same as player, for a guest",
        name="What this server saves it as, for next time; the file's name if left out",
        shared="Whether others can load it; by default yes, unless it has secrets or names players",
    )
    @app_commands.choices(kind=KIND_CHOICES)
    async def upload(
        self,
        interaction: Interaction,
        kind: str,
        file: discord.Attachment,
        *,
        player: Typed = None,
        guest: Typed = None,
        name: app_commands.Range[str, 1, LONGEST_NAME] | None = None,
        shared: bool | None = None,
    ) -> None:
        await context(interaction).serve(
            spreadsheets.upload, kind, file, whose=player, guest=guest, name=name, shared=shared
        )

    @upload.autocomplete("player")
    async def _players(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(referees.every_seat)

    @upload.autocomplete("guest")
    async def _guests(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(referees.open_seats)

    @app_commands.command(description="Get a game's ledger, and its offers, as CSV files")
    async def export(self, interaction: Interaction) -> None:
        await context(interaction).serve(spreadsheets.export)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Spreadsheets())

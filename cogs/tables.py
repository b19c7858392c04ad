"""The commands that every game has."""

from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import lobby
from bot.handlers.router import at_table
from bot.messages.ids import Verb
from cogs.base import GAME_CHOICES, Interaction, visit
from games.registry import GAMES


class Tables(commands.Cog):
    @app_commands.command(description="Open a lobby for a new game")
    @app_commands.describe(game="The game to play")
    @app_commands.choices(game=GAME_CHOICES)
    @app_commands.guild_only()
    async def new(self, interaction: Interaction, game: str) -> None:
        await visit(interaction).serve(lobby.new, GAMES[game])

    @app_commands.command(description="Open your panel: the board, your hand and your moves")
    async def play(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.PLAY)

    @app_commands.command(description="See the table as it stands")
    async def board(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.BOARD)

    @app_commands.command(description="See your hand, privately")
    async def hand(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.HAND)

    @app_commands.command(description="Read what has happened so far")
    async def log(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.LOG)

    @app_commands.command(description="Take back your last move, if it showed you nothing new")
    async def undo(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.UNDO)

    @app_commands.command(description="Give up your seat (asks first)")
    async def resign(self, interaction: Interaction) -> None:
        await visit(interaction).serve(at_table, Verb.RESIGN)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Tables())

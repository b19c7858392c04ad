"""The commands that every game has."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import lobbies, opening, referees
from bot.handlers.context import Completions
from bot.handlers.router import at_table
from bot.messages.ids import Route
from bot.play.moves import PlanIntent
from cogs.base import (
    WHICH_LENGTH,
    GameLength,
    GameName,
    Interaction,
    context,
    offered_game,
    offered_mode,
)


class Tables(commands.Cog):
    @app_commands.command(description="Open a lobby for a new game")
    @app_commands.describe(
        game="The game to play",
        mode="Play in a room, with a referee, and let me keep the books",
        practice="Start at once, in private, against computers, with lessons and hints",
        length=WHICH_LENGTH,
    )
    @app_commands.autocomplete(game=offered_game, mode=offered_mode)
    async def new(
        self,
        interaction: Interaction,
        game: GameName,
        mode: GameName | None = None,
        practice: bool = False,
        length: GameLength = None,
    ) -> None:
        await context(interaction).serve(opening.new, game, mode, practice, length)

    @app_commands.command(description="Open a lobby, with seats kept for those whom you name")
    @app_commands.describe(
        game="The game to play",
        player="Whom to challenge",
        length=WHICH_LENGTH,
        **dict.fromkeys(["player_2", "player_3", "player_4"], "Someone else to keep a seat for"),
    )
    @app_commands.autocomplete(game=offered_game)
    @app_commands.guild_only()
    async def challenge(
        self,
        interaction: Interaction,
        game: GameName,
        player: discord.Member,
        player_2: discord.Member | None = None,
        player_3: discord.Member | None = None,
        player_4: discord.Member | None = None,
        length: GameLength = None,
    ) -> None:
        invited = [player, player_2, player_3, player_4]
        await context(interaction).serve(opening.with_invited, game, length, invited, seated=True)

    @app_commands.command(description="Open your panel: the board, your hand and your moves")
    async def play(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.PLAY)

    @app_commands.command(description="See the table as it stands")
    async def board(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.BOARD)

    @app_commands.command(description="See your hand, privately")
    async def hand(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.HAND)

    @app_commands.command(description="Read what has happened so far")
    async def log(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.LOG)

    @app_commands.command(description="Take back your last move, if it showed you nothing new")
    async def undo(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.UNDO)

    @app_commands.command(description="Choose your next moves now, in Iliad or Phalanx")
    async def plan(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.PLAN, None, PlanIntent.ADD)

    @app_commands.command(description="Give up your seat (asks first)")
    async def resign(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.RESIGN)

    @app_commands.command(
        description="Keep someone a seat in your lobby or, as referee, at your table"
    )
    @app_commands.describe(
        player="Whom to invite",
        seat="At a refereed table: a faction, a guest's seat, or your title to have them assist",
    )
    @app_commands.guild_only()
    async def invite(
        self,
        interaction: Interaction,
        player: discord.Member,
        seat: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        if seat:
            await context(interaction).serve(referees.invite, player, seat)
        else:
            await context(interaction).serve(lobbies.invite, player)

    @invite.autocomplete("seat")
    async def _open_seats(self, interaction: Interaction, _text: str) -> Completions:
        return await context(interaction).complete(referees.open_seats, to_assist=True)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Tables())

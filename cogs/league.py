"""`/league`"""

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import leagues
from bot.handlers.context import Completions
from bot.messages.ids import Route
from bot.model.ids import UserId
from bot.model.leagues import LONGEST_NAME, LONGEST_SIGN_UP
from bot.model.table import PACES
from bot.play.moderation.organising import Format
from cogs.base import (
    CONFIRM_REMOVAL,
    GameLength,
    GameName,
    Interaction,
    Reason,
    Typed,
    context,
    offered_game,
)

WHICH = {"league": "The league, if the server has several"}
TIMED = [app_commands.Choice(name=name, value=hours) for hours, name in PACES.items() if hours]


@app_commands.guild_only()
class LeagueCommands(
    commands.GroupCog, name="league", description="Play a season against the whole server"
):
    @app_commands.command(description="As moderator, post the sign-up for a new league")
    @app_commands.describe(
        name="What it is called",
        game="The game to play",
        seats="Players at each table; 4 if left out, or 2 in a duel",
        length="The printed game, or the quick house version, which is the default",
        options="The game's other options, such as: target=8",
        pace="The time for a turn",
        at_a_time="Games that one person plays at once; 2 duels or 3 others if left out",
        final="Whether the winners of several pools play a final; they do if left out",
        start="In how many days it begins by itself; left out, it waits for /league start",
    )
    @app_commands.autocomplete(game=offered_game)
    @app_commands.choices(pace=TIMED)
    async def create(
        self,
        interaction: Interaction,
        name: Range[str, 1, LONGEST_NAME],
        game: GameName,
        seats: Range[int, 2, 8] | None = None,
        length: GameLength = None,
        options: Typed = None,
        pace: int | None = None,
        at_a_time: Range[int, 1, 3] | None = None,
        final: bool = True,
        start: Range[int, 1, LONGEST_SIGN_UP] | None = None,
    ) -> None:
        typed = Format(seats, length, options, pace, at_a_time, final, start)
        await context(interaction).serve(leagues.create, name, game, typed)

    @app_commands.command(description="As moderator, close the sign-up and start the games")
    @app_commands.describe(**WHICH)
    async def start(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.start, league)

    @app_commands.command(description="See the points and the cross table")
    @app_commands.describe(**WHICH)
    async def standings(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.as_button, Route.STANDINGS, league)

    @app_commands.command(description="List your games in a league: played, running and to come")
    @app_commands.describe(**WHICH)
    async def games(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.as_button, Route.LEAGUE_GAMES, league)

    @app_commands.command(description="Leave a league (asks first, once it has started)")
    @app_commands.describe(**WHICH)
    async def withdraw(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.as_button, Route.LEAVE_LEAGUE, league)

    @app_commands.command(description="Get a league's standings and games as CSV files")
    @app_commands.describe(**WHICH)
    async def export(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.export, league)

    @app_commands.command(description="As moderator, end a league now, with the standings it has")
    @app_commands.describe(**WHICH)
    async def end(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.as_button, Route.END_LEAGUE, league)

    @app_commands.command(description="As moderator, take an entrant out of a league")
    @app_commands.describe(
        player="Whom to remove", reason="Why: it is logged", confirm=CONFIRM_REMOVAL, **WHICH
    )
    async def remove(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Reason,
        league: Typed = None,
        confirm: bool = False,
    ) -> None:
        await context(interaction).serve(
            leagues.remove, league, UserId(player.id), reason, confirmed=confirm
        )

    @app_commands.command(
        description="As moderator, move a league and all its games to this channel"
    )
    @app_commands.describe(**WHICH)
    async def move(self, interaction: Interaction, league: Typed = None) -> None:
        await context(interaction).serve(leagues.move, league)

    @start.autocomplete("league")
    @remove.autocomplete("league")
    @move.autocomplete("league")
    @standings.autocomplete("league")
    @games.autocomplete("league")
    @withdraw.autocomplete("league")
    @export.autocomplete("league")
    @end.autocomplete("league")
    async def _leagues(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(leagues.choices, text)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(LeagueCommands())

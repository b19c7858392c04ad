"""Commands about a person, and for learning the games."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import (
    blocking,
    listing,
    looking,
    offered,
    people,
    practice,
    privacy,
    puzzles,
    rules,
    searches,
)
from bot.handlers.context import Completions
from bot.messages.ids import Press, Route
from bot.model.ids import UserId
from bot.play.timing.holidays import LONGEST_HOLIDAY
from cogs.base import GameName, Interaction, Typed, context


class Players(commands.Cog):
    @app_commands.command(description="Pick a game to practise in private, with lessons")
    async def learn(self, interaction: Interaction) -> None:
        await context(interaction).serve(practice.learn, Press(Route.LEARN))

    @app_commands.command(description="Solve today's puzzle, in private")
    async def puzzle(self, interaction: Interaction) -> None:
        await context(interaction).serve(puzzles.todays, Press(Route.PUZZLE))

    @app_commands.command(description="Find people to play with")
    async def find(self, interaction: Interaction) -> None:
        await context(interaction).serve(searches.find, Press(Route.FIND))

    @app_commands.command(description="List your games, and those that you can join or watch")
    async def games(self, interaction: Interaction) -> None:
        await context(interaction).serve(listing.games, Press(Route.GAMES))

    @app_commands.command(
        name="rules", description="Read a game's rules, or look up a card or ruling"
    )
    @app_commands.describe(game="Whose rules", search="A card or a word to look up")
    async def read_rules(
        self,
        interaction: Interaction,
        game: GameName | None = None,
        search: app_commands.Range[str, 1, 100] | None = None,
    ) -> None:
        await context(interaction).serve(rules.rules, game, search)

    @read_rules.autocomplete("game")
    async def _games(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(offered.game_and_mode_choices, text)

    @read_rules.autocomplete("search")
    async def _rule_titles(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(
            rules.complete, interaction.namespace.game, text[:100]
        )

    @app_commands.command(description="See or change how I reach you")
    @app_commands.describe(
        time_zone="A large city, a country or an offset such as UTC+2, for your quiet hours",
        quiet_hours="When nothing should ring, such as 22-8, or: none",
        notify="How to tell you that you are up",
        text_only="Boards as text instead of pictures, for screen readers",
        reminders="How often to remind you while a game waits for you",
    )
    async def settings(
        self,
        interaction: Interaction,
        time_zone: Typed = None,
        quiet_hours: Typed = None,
        notify: Literal["dm", "ping"] | None = None,
        text_only: bool | None = None,
        reminders: Literal["more", "usual", "fewer"] | None = None,
    ) -> None:
        await context(interaction).serve(
            people.settings, time_zone, quiet_hours, notify, text_only, reminders
        )

    @settings.autocomplete("time_zone")
    async def _zones(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(people.zones, text[:100])

    @app_commands.command(description="Stop your clocks for a holiday, and tell your tables")
    @app_commands.describe(days="How long you will be away; 0 if you are back")
    async def away(
        self, interaction: Interaction, days: app_commands.Range[int, 0, LONGEST_HOLIDAY]
    ) -> None:
        await context(interaction).serve(people.away, days)

    @app_commands.command(description="Stop someone inviting, nudging or writing to you through me")
    @app_commands.describe(
        player="Whom to block, in every server; left out, this lists your blocks"
    )
    async def block(self, interaction: Interaction, player: discord.User | None = None) -> None:
        await context(interaction).serve(blocking.block, player)

    @app_commands.command(description="Let someone whom you have blocked or muted reach you again")
    @app_commands.describe(player="Whom to unblock")
    async def unblock(self, interaction: Interaction, player: discord.User) -> None:
        await context(interaction).serve(blocking.unblock, UserId(player.id))

    @app_commands.command(description="See, export or delete what is stored about you")
    async def privacy(self, interaction: Interaction) -> None:
        await context(interaction).serve(privacy.stored)

    @app_commands.command(description="How to play games with Polemos")
    async def help(self, interaction: Interaction) -> None:
        await context(interaction).serve(looking.show_help, Press(Route.HELP))


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Players())

"""What every game's cog shares: a subcommand's name and options answer the move's questions."""

from collections.abc import Callable, Coroutine
from typing import Any, ClassVar, Literal, TypeAlias

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import moves, offered, referees
from bot.handlers.context import Completions, Context
from bot.handlers.router import at_table
from bot.messages.ids import Route
from bot.play.moves import GUEST, WORDS
from bot.spreadsheets.kinds import every_kind
from games.core.ask import VERB
from games.core.game import AnyGame

Interaction: TypeAlias = discord.Interaction[Polemos]

Typed: TypeAlias = app_commands.Range[str, 1, 300] | None
"""An option that a person types or completes. Left out, the panel opens at that step."""

GameName: TypeAlias = app_commands.Range[str, 1, 100]
GameLength: TypeAlias = Literal["full", "quick"] | None
Reason: TypeAlias = app_commands.Range[str, 1, 200]

WHICH_LENGTH = "The printed game, or a house version that takes about a week"
CONFIRM_REMOVAL = "If they are your rival: go on, though it can cost you a win or a title"

Completer: TypeAlias = Callable[[Interaction, str], Coroutine[Any, Any, Completions]]

KIND_CHOICES = [
    app_commands.Choice(name=f"{key} ({kind.game.title})", value=key)
    for key, kind in every_kind().items()
]


def context(interaction: Interaction) -> Context:
    return interaction.client.context(interaction)


async def offered_game(interaction: Interaction, text: str) -> Completions:
    return await context(interaction).complete(offered.game_choices, text)


async def offered_mode(interaction: Interaction, text: str) -> Completions:
    return await context(interaction).complete(offered.mode_choices, text)


class GameCog(commands.GroupCog):
    game: ClassVar[AnyGame]

    async def cog_load(self) -> None:
        """Every text option completes to the legal values of the question with its name."""
        for command in self.walk_app_commands():
            if isinstance(command, app_commands.Command):
                for option in command.parameters:
                    if (
                        option.type is discord.AppCommandOptionType.string
                        and not (option.autocomplete or option.choices)
                        and option.name not in WORDS
                    ):
                        command.autocomplete(option.name)(self._completer(option.display_name))

    async def move(self, interaction: Interaction) -> None:
        await context(interaction).serve(moves.command, self.game, _typed(interaction))

    async def browse(self, interaction: Interaction) -> None:
        await context(interaction).serve(at_table, Route.SHEET, self.game)

    def _completer(self, option: str) -> Completer:
        async def complete(interaction: Interaction, _text: str) -> Completions:
            if option == GUEST:
                return await context(interaction).complete(referees.open_seats)
            return await context(interaction).complete(
                moves.complete, self.game, _typed(interaction), option
            )

        return complete


def _typed(interaction: Interaction) -> dict[str, str]:
    assert interaction.command is not None
    given = {
        name: "yes" if value is True else str(value)
        for name, value in interaction.namespace
        if value is not False and value not in (None, "")
    }
    return {VERB: interaction.command.name, **given}

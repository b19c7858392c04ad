"""`/admin`"""

from collections.abc import Awaitable, Callable
from typing import Concatenate

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.client import Polemos
from bot.handlers import moderation, opening
from bot.handlers import setup as setting_up
from bot.handlers.context import Completions, Context, P
from bot.messages.ids import Press, Route
from bot.model.ids import UserId
from bot.model.table import PACES
from bot.play.moderation import acts
from bot.play.moderation.servers import LONGEST_HOLIDAY
from bot.play.moderation.setup import Changes
from cogs.base import (
    CONFIRM_REMOVAL,
    WHICH_LENGTH,
    GameLength,
    GameName,
    Interaction,
    Reason,
    Typed,
    context,
    offered_game,
)

ACT = {
    "reason": "Why: it is logged, and told to the table",
    "table": "The game, if this is not its thread",
}


async def _serve(
    interaction: Interaction,
    handler: Callable[Concatenate[Context, P], Awaitable[None]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    await context(interaction).serve(moderation.with_report_notice, handler, *args, **kwargs)


@app_commands.guild_only()
class Admin(commands.GroupCog, name="admin", description="Moderate this server's games"):
    @app_commands.command(description="See or change where and how games are played here")
    @app_commands.describe(
        channel="Add a channel or forum to those where games go (with none, any will do)",
        remove_channel="Take a channel off that list",
        games="The games on offer, with commas between them, or: all",
        pace="The time for a turn that a new lobby starts with",
        length="The length that a new lobby starts with",
        ping="A role to ping, at most once an hour, when players are wanted",
        remove_ping="Ping nobody for players",
        role="A role whose members can moderate games",
        remove_role="Leave moderation to those with Manage Server",
        log="A channel to tell of moderators' acts, stalled games and reports",
        remove_log="Stop telling that channel",
        tables="The most games that this server can have at a time",
        tables_each="The most games that one person can have at a time",
    )
    @app_commands.choices(pace=[app_commands.Choice(name=n, value=h) for h, n in PACES.items()])
    async def setup(
        self,
        interaction: Interaction,
        channel: discord.TextChannel | discord.ForumChannel | None = None,
        remove_channel: discord.TextChannel | discord.ForumChannel | None = None,
        games: Typed = None,
        pace: int | None = None,
        length: GameLength = None,
        ping: discord.Role | None = None,
        remove_ping: bool = False,
        role: discord.Role | None = None,
        remove_role: bool = False,
        log: discord.TextChannel | None = None,
        remove_log: bool = False,
        tables: Range[int, 0, 10_000] | None = None,
        tables_each: Range[int, 1, 100] | None = None,
    ) -> None:
        given = {
            "pace": pace,
            "length": length,
            "ping_role_id": ping and ping.id,
            "role_id": role and role.id,
            "log_channel_id": log and log.id,
            "most_tables": tables,
            "most_each": tables_each,
        }
        removed = {
            "ping_role_id": remove_ping,
            "role_id": remove_role,
            "log_channel_id": remove_log,
        }
        settings = {key: value for key, value in given.items() if value is not None}
        settings_removed = {key: None for key, remove in removed.items() if remove}
        allow, disallow = ([each.id] if each else [] for each in (channel, remove_channel))
        changes = Changes({**settings, **settings_removed}, allow, disallow, games)
        await _serve(interaction, setting_up.change, changes)

    @app_commands.command(description="Post Learn, Find a game and what is open here, to pin")
    async def home(self, interaction: Interaction) -> None:
        await _serve(interaction, setting_up.put_home)

    @app_commands.command(description="List this server's games, the stalled ones first")
    async def tables(self, interaction: Interaction) -> None:
        await _serve(interaction, moderation.list_tables, Press(Route.ADMIN_TABLES))

    @app_commands.command(description="Stop a game's moves and clocks")
    @app_commands.describe(**ACT)
    async def pause(self, interaction: Interaction, reason: Reason, table: Typed = None) -> None:
        await _serve(interaction, moderation.act, table, reason, acts.PauseGame())

    @app_commands.command(description="Let a game go on, or move it here if its channel is gone")
    @app_commands.describe(**ACT)
    async def resume(self, interaction: Interaction, reason: Reason, table: Typed = None) -> None:
        await _serve(interaction, moderation.resume, table, reason)

    @app_commands.command(description="Give whoever is up more time")
    @app_commands.describe(hours="How much more; a day if left out", **ACT)
    async def extend(
        self,
        interaction: Interaction,
        reason: Reason,
        hours: Range[int, 1, 720] = 24,
        table: Typed = None,
    ) -> None:
        await _serve(interaction, moderation.act, table, reason, acts.Extend(hours))

    @app_commands.command(description="Have the default move made for whoever is up")
    @app_commands.describe(player="Whom to skip, if several are up", **ACT)
    async def skip(
        self,
        interaction: Interaction,
        reason: Reason,
        player: discord.User | None = None,
        table: Typed = None,
    ) -> None:
        who = UserId(player.id) if player else None
        await _serve(interaction, moderation.act, table, reason, acts.Skip(who))

    @app_commands.command(description="Give a player's seat to a computer, until a person takes it")
    @app_commands.describe(
        player="Who loses the seat",
        substitute="Keep the seat for this person",
        confirm=CONFIRM_REMOVAL,
        **ACT,
    )
    async def replace(
        self,
        interaction: Interaction,
        player: discord.User,
        reason: Reason,
        substitute: discord.Member | None = None,
        table: Typed = None,
        confirm: bool = False,
    ) -> None:
        await _serve(
            interaction,
            moderation.replace,
            table,
            reason,
            UserId(player.id),
            substitute,
            confirmed=confirm,
        )

    @app_commands.command(description="Take back a game's last moves")
    @app_commands.describe(moves="How many; one if left out", **ACT)
    async def rollback(
        self,
        interaction: Interaction,
        reason: Reason,
        moves: Range[int, 1, 200] = 1,
        table: Typed = None,
    ) -> None:
        await _serve(interaction, moderation.act, table, reason, acts.RollBack(moves))

    @app_commands.command(description="End a game, with a winner or with none, or close a lobby")
    @app_commands.describe(winner="Who wins; nobody if left out", **ACT)
    async def end(
        self,
        interaction: Interaction,
        reason: Reason,
        table: Typed = None,
        winner: discord.User | None = None,
    ) -> None:
        who = UserId(winner.id) if winner else None
        await _serve(interaction, moderation.act, table, reason, acts.EndGame(who))

    @app_commands.command(description="Strike a finished game's result from ratings and leagues")
    @app_commands.describe(**ACT)
    async def void(self, interaction: Interaction, reason: Reason, table: Typed = None) -> None:
        await _serve(interaction, moderation.act, table, reason, acts.Void())

    @app_commands.command(description="Name another winner for a finished game")
    @app_commands.describe(winner="Who wins instead", **ACT)
    async def correct(
        self, interaction: Interaction, winner: discord.User, reason: Reason, table: Typed = None
    ) -> None:
        await _serve(interaction, moderation.act, table, reason, acts.Correct(UserId(winner.id)))

    @app_commands.command(description="Stop the clocks of all this server's games")
    @app_commands.describe(days="For how long; 0 ends the holiday", reason=ACT["reason"])
    async def holiday(
        self, interaction: Interaction, days: Range[int, 0, LONGEST_HOLIDAY], reason: Reason
    ) -> None:
        await _serve(interaction, moderation.holiday, days, reason)

    @app_commands.command(description="Open a game for others, without taking a seat")
    @app_commands.describe(
        game="The game to play",
        length=WHICH_LENGTH,
        **dict.fromkeys(
            ["player_1", "player_2", "player_3", "player_4", "player_5"], "Keep a seat for them"
        ),
    )
    @app_commands.autocomplete(game=offered_game)
    async def match(
        self,
        interaction: Interaction,
        game: GameName,
        player_1: discord.Member | None = None,
        player_2: discord.Member | None = None,
        player_3: discord.Member | None = None,
        player_4: discord.Member | None = None,
        player_5: discord.Member | None = None,
        length: GameLength = None,
    ) -> None:
        invited = [player_1, player_2, player_3, player_4, player_5]
        await _serve(interaction, opening.with_invited, game, length, invited, seated=False)

    @app_commands.command(
        description="Keep someone out of this server's games, and free their seats"
    )
    @app_commands.describe(player="Whom to ban", reason=ACT["reason"], confirm=CONFIRM_REMOVAL)
    async def ban(
        self, interaction: Interaction, player: discord.User, reason: Reason, confirm: bool = False
    ) -> None:
        await _serve(interaction, moderation.ban, UserId(player.id), reason, confirmed=confirm)

    @app_commands.command(description="Let someone play again")
    @app_commands.describe(player="Whose ban to lift", reason="Why: it is logged")
    async def unban(self, interaction: Interaction, player: discord.User, reason: Reason) -> None:
        await _serve(interaction, moderation.unban, UserId(player.id), reason)

    @app_commands.command(description="Read what moderators have done, and why")
    async def audit(self, interaction: Interaction) -> None:
        await _serve(interaction, moderation.audit, Press(Route.AUDIT))

    @pause.autocomplete("table")
    @resume.autocomplete("table")
    @extend.autocomplete("table")
    @skip.autocomplete("table")
    @replace.autocomplete("table")
    @rollback.autocomplete("table")
    @end.autocomplete("table")
    async def _tables(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(moderation.table_choices, text)

    @void.autocomplete("table")
    @correct.autocomplete("table")
    async def _finished(self, interaction: Interaction, text: str) -> Completions:
        return await context(interaction).complete(moderation.table_choices, text, finished=True)


async def setup(bot: Polemos) -> None:
    await bot.add_cog(Admin())

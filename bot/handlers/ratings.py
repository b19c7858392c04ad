"""`/ladder` and `/stats`. Each server has its own."""

from bot.handlers.channels import channels_seen
from bot.handlers.context import Context
from bot.handlers.finding import in_thread
from bot.handlers.offered import game_named
from bot.messages.ratings import ladder_page
from bot.messages.stats import stats_page
from bot.model.people import Account
from bot.play import ratings, stats
from games.core.refusal import Refused
from games.registry import GAMES


async def show_ladder(ctx: Context, name: str | None, days: int | None, post: bool) -> None:
    here = await in_thread(ctx)
    game = await game_named(ctx, name) if name else GAMES.get(here.game_key if here else "")
    if game is None:
        raise Refused("Choose a game: each has its own ladder.")
    await (ctx.begin_in_public() if post else ctx.begin())
    ladder = await _ladder(ctx, ctx.interaction.guild_id or 0, game.key, days)
    await ctx.show(ladder_page(game, ladder, None if post else ctx.user_id, days))


async def show_stats(ctx: Context, account: Account) -> None:
    await ctx.begin()
    guild_id = ctx.interaction.guild_id
    if guild_id is None and account.user_id != ctx.user_id:
        raise Refused("Ask about someone else in the server where they play.")
    viewer = stats.Viewer(ctx.user_id, guild_id, channels_seen(ctx))
    record = await ctx.read(stats.of_person, account.user_id, viewer)
    theirs = {
        game: rating
        for game, server in record.ladders.items()
        for rating in await _ladder(ctx, server, game, None)
        if rating.user_id == account.user_id
    }
    await ctx.show(stats_page(account.display_name, record, theirs))


async def _ladder(ctx: Context, guild_id: int, game: str, days: int | None) -> list[ratings.Rating]:
    played = await ctx.read(ratings.rated_games, guild_id, game, days)
    return await ratings.ladder(played, await ctx.read(ratings.banned_in, guild_id))

"""`/games`, and the pages of a list of games."""

from bot.handlers.channels import can_see
from bot.handlers.context import Context
from bot.handlers.finding import live_tables, running_games
from bot.messages.ids import Press, Route
from bot.messages.listing import Item, game_list, games_page, page_of
from bot.model.table import Table
from bot.play import finding
from bot.play.leagues.finding import entered_by
from bot.play.openings import openings_in
from bot.play.searches.looking import search_of


async def games(ctx: Context, press: Press) -> None:
    """The value, if any, is the route of a command that has asked which game it is for."""
    await ctx.begin()
    route = next((each for each in Route if each == press.value), Route.PLAY)
    if route is not Route.PLAY:
        await ctx.show(game_list(await running_games(ctx), ctx.user_id, route, press.number))
        return
    items = await _own_and_open(ctx)
    shown, _, _ = page_of(items, ctx.user_id, press.number)
    if await ctx.service.close_if_deleted([each for each in shown if isinstance(each, Table)]):
        items = await _own_and_open(ctx)
    search = await ctx.read(search_of, ctx.member.guild_id, ctx.user_id)
    await ctx.show(games_page(items, ctx.user_id, press.number, looking=search is not None))


async def _own_and_open(ctx: Context) -> list[Item]:
    """Their own games, and whatever they could join or watch in the channels that they can see."""
    own, guild_id = await live_tables(ctx), ctx.interaction.guild_id
    if guild_id is None:
        return [*own]
    openings = await ctx.read(openings_in, guild_id)
    offered = [game.key for game in openings.games]
    lobbies = await ctx.read(finding.open_lobbies, ctx.user_id, guild_id)
    others = [lobby for lobby in lobbies if lobby.game.online_key in offered]
    others += await ctx.read(finding.to_watch, ctx.user_id, guild_id)
    entered = await ctx.read(entered_by, ctx.user_id, guild_id)
    sign_ups = [league for league in openings.sign_ups if league.id not in entered]
    return [
        *own,
        *(table for table in others if can_see(ctx, table.delivery.channel_id)),
        *(league for league in sign_ups if can_see(ctx, league.channel_id)),
    ]

"""`/puzzle`, and which buttons work at a puzzle's table."""

from bot.handlers import panels
from bot.handlers.channels import id_of_channel
from bot.handlers.context import Context
from bot.messages import puzzles as messages
from bot.messages.ids import Press, Route
from bot.model.table import Table
from bot.play.lobbies import puzzles
from games.core.refusal import Refused

_MOVING = {Route.PLAY, Route.PICK, Route.BACK, Route.PAGE}
_LOOKING = {Route.BOARD, Route.HAND, Route.LOG, Route.RULES, Route.FIND}


async def todays(ctx: Context, _press: Press) -> None:
    """The panel is the answer, wherever they ask, so a puzzle needs no DM."""
    await ctx.begin()
    channel_id = id_of_channel(ctx)
    table = await ctx.write(puzzles.open_todays, ctx.account, channel_id, ctx.interaction.id)
    if table is None:
        await ctx.show(messages.already_solved())
    else:
        await ctx.service.computers_done(table.id)
        await panels.play(ctx, Press(Route.PLAY, table.id))


def check_route(table: Table, route: Route) -> None:
    """Whatever is added to games is absent from puzzles, until it is listed above."""
    if table.puzzle and route not in _MOVING | _LOOKING:
        raise Refused(
            "That is for games, and this is a puzzle. A wrong move costs nothing, and you can "
            "stop whenever you like."
        )

"""Opening a person's DMs when they first join something."""

from bot.handlers.context import Context
from bot.messages import people as messages


async def greet(ctx: Context, joined: str) -> None:
    """Confirm by DM that they are in `joined`, or tell them here that their DMs are closed.

    Call it once the interaction has been answered.
    """
    nonce = str(ctx.interaction.id)
    if not await ctx.service.greet(ctx.user_id, messages.greeting(joined), nonce):
        await ctx.follow_up([messages.dms_closed()])

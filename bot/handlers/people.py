"""`/settings` and `/away`."""

import asyncio

from bot import utc
from bot.handlers.context import Context
from bot.messages import people as messages
from bot.model.people import Reminders
from bot.play import people
from bot.play.timing import holidays
from bot.play.timing.clocks import LEAGUE_HOLIDAY
from bot.play.timing.quiet_hours import read_quiet_hours
from bot.play.timing.time_zones import read_zone, zone_choices
from games.core.ask import Choice


async def settings(
    ctx: Context,
    zone: str | None,
    quiet: str | None,
    notify: str | None,
    text_only: bool | None,
    reminders: str | None,
) -> None:
    await ctx.begin()
    chosen: dict[str, object] = {}
    if zone:
        chosen["zone"] = await asyncio.to_thread(read_zone, zone)
    if quiet:
        chosen["quiet"] = read_quiet_hours(quiet)
    if notify:
        chosen |= {"prefers_pings": notify == "ping", "dms_closed": False}
    if text_only is not None:
        chosen["text_only"] = text_only
    if reminders:
        chosen["reminders"] = Reminders(reminders)
    await ctx.show(messages.settings(await ctx.write(people.change_settings, ctx.user_id, chosen)))


async def zones(_ctx: Context, text: str) -> list[Choice]:
    return await asyncio.to_thread(zone_choices, text)


async def away(ctx: Context, days: int) -> None:
    await ctx.begin()
    until = await ctx.write(holidays.go_away, ctx.user_id, days)
    stopped = (
        f"Your clocks are stopped until <t:{until}:f>, though a turn that is overdue stays so, "
        f"and a league allows {LEAGUE_HOLIDAY // utc.DAY} days a season. "
        "To come back sooner: /away days: 0."
    )
    await ctx.show([stopped if days else "Welcome back. Your clocks are running again."])

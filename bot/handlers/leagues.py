"""`/league`, and the buttons of a league's messages."""

import asyncio
from collections.abc import Callable

from bot.handlers.channels import can_see, games_channel
from bot.handlers.context import Context, narrowed
from bot.handlers.finding import in_thread
from bot.handlers.greeting import greet
from bot.handlers.offered import game_named
from bot.handlers.reach import is_older
from bot.messages import leagues as messages
from bot.messages.blocks import Download
from bot.messages.ids import Press, Route, number_in
from bot.messages.text import plain
from bot.model.ids import LeagueId, UserId
from bot.model.leagues import League, LeagueStage, Season
from bot.play.leagues import entrants, finding, sheets
from bot.play.moderation import organising
from bot.spreadsheets.writing import csv_file
from games.core.ask import Choice
from games.core.fuzzy import best_matches
from games.core.refusal import Refused
from games.core.words import counted, listed


async def create(ctx: Context, name: str, game_name: str, typed: organising.Format) -> None:
    await ctx.begin()
    channel, game = games_channel(ctx), await game_named(ctx, game_name)
    league = await ctx.write(
        organising.create, ctx.member, channel.id, name, game, typed, ctx.interaction.id
    )
    await _show_sign_up(ctx, league.id)


async def next_season(ctx: Context, press: Press) -> None:
    last = (await _pressed(ctx, press)).league
    league = await ctx.write(organising.next_season, ctx.member, last.id, ctx.interaction.id)
    await _show_sign_up(ctx, league.id)


async def start(ctx: Context, which: str | None) -> None:
    league_id = await _meant(ctx, which, lambda league: league.stage is LeagueStage.SIGN_UP)
    await ctx.show(messages.started(await ctx.write(organising.start, ctx.member, league_id)))


async def end(ctx: Context, press: Press) -> None:
    league = (await _pressed(ctx, press)).league
    if await ctx.write(organising.end, ctx.member, league.id, confirmed=bool(press.value)):
        await ctx.show([f"You have ended **{plain(league.name)}**."])
    else:
        await ctx.show(messages.ending(league))


async def remove(
    ctx: Context, which: str | None, user_id: UserId, reason: str, *, confirmed: bool
) -> None:
    league_id = await _meant(ctx, which, lambda league: league.is_live)
    league = await ctx.write(
        organising.remove, ctx.member, league_id, user_id, reason, confirmed=confirmed
    )
    await ctx.show([f"<@{user_id}> is out of **{plain(league.name)}**, and is told so."])


async def move(ctx: Context, which: str | None) -> None:
    league_id = await _meant(ctx, which, lambda league: league.is_live)
    league, games = await ctx.write(organising.move, ctx.member, league_id, games_channel(ctx).id)
    running = counted(games, "running game")
    await ctx.show([f"**{plain(league.name)}** has moved here, with {running}."])


async def export(ctx: Context, which: str | None) -> None:
    season = await ctx.read(finding.season, await _meant(ctx, which, lambda each: each.is_live))

    def files() -> list[Download]:
        named = {"standings": sheets.standings(season), "games": sheets.games(season)}
        stem = f"league-{season.league.id}"
        return [Download(f"{stem}-{name}.csv", csv_file(rows)) for name, rows in named.items()]

    await ctx.show([f"**{plain(season.league.name)}**", *await asyncio.to_thread(files)])


async def as_button(ctx: Context, route: Route, which: str | None) -> None:
    """A command that does what the button of this route does."""
    league_id = await _meant(
        ctx, which, lambda league: league.is_live, own_first=route is not Route.END_LEAGUE
    )
    handlers = {
        Route.STANDINGS: standings,
        Route.LEAGUE_GAMES: games,
        Route.LEAVE_LEAGUE: leave,
        Route.END_LEAGUE: end,
    }
    await handlers[route](ctx, Press(route, number=league_id))


async def join(ctx: Context, press: Press) -> None:
    league = (await _pressed(ctx, press)).league
    await ctx.write(entrants.join, league.id, ctx.account)
    await ctx.show(messages.signed_up(league))
    await greet(ctx, league.name)


async def leave(ctx: Context, press: Press) -> None:
    season = await _pressed(ctx, press)
    league = season.league
    if await ctx.write(entrants.withdraw, league.id, ctx.user_id, confirmed=bool(press.value)):
        await ctx.show([f"You have left **{plain(league.name)}**."])
    else:
        await ctx.show(messages.withdrawal(season, entrants.active_entrant(season, ctx.user_id)))


async def standings(ctx: Context, press: Press) -> None:
    season, page = await _pressed(ctx, press), number_in(press.value) if press.value else None
    await ctx.show(await asyncio.to_thread(messages.standings_page, season, ctx.user_id, page))


async def games(ctx: Context, press: Press) -> None:
    season = await _pressed(ctx, press)
    threads = await ctx.read(finding.threads, season.league.id)
    await ctx.show(messages.games_page(season, ctx.user_id, number_in(press.value), threads))


async def choices(ctx: Context, text: str) -> list[Choice]:
    known = narrowed(text, await _visible(ctx), lambda league: [league.name])
    return [Choice(_label(league), _label(league)) for league in known]


async def _show_sign_up(ctx: Context, league_id: LeagueId) -> None:
    await ctx.service.league_shown(league_id)
    await ctx.show(messages.sign_up_posted((await ctx.read(finding.season, league_id)).league))


def _label(league: League) -> str:
    """A league's name with its number, since a name can be used again once its league is over."""
    return f"{league.name} ({league.game.title} league {league.id})"


async def _visible(ctx: Context) -> list[League]:
    known = await ctx.read(finding.in_server, ctx.member.guild_id)
    return [league for league in known if _is_open_to(ctx, league)]


def _is_open_to(ctx: Context, league: League) -> bool:
    """Whether they can see the league's channel. If that is gone, anyone in the server may."""
    guild = ctx.interaction.guild
    if not guild or guild.id != league.guild_id:
        return False
    return can_see(ctx, league.channel_id) or not guild.get_channel(league.channel_id)


async def _pressed(ctx: Context, press: Press) -> Season:
    await ctx.begin()
    season = await ctx.read(finding.season, LeagueId(press.number))
    if not _is_open_to(ctx, season.league):
        raise Refused("I know of no such league.")
    if (pressed := ctx.interaction.message) and is_older(pressed, season.league.not_before):
        raise Refused("That button is from a league that I no longer have.")
    return season


async def _meant(
    ctx: Context, which: str | None, likely: Callable[[League], bool], *, own_first: bool = False
) -> LeagueId:
    """The league that a command means.

    That is the one it names, or that of the thread or post that it was typed in. Otherwise it is
    the one that is `likely`, or else the newest.
    """
    await ctx.begin()
    known, table = await _visible(ctx), await in_thread(ctx)
    if which:
        exact = [each for each in known if which in (_label(each), each.name)]
        known = exact or best_matches(which, known, lambda league: [league.name])
    elif table and table.league:
        return table.league.id
    else:
        here = ctx.interaction.channel_id
        known = [league for league in known if league.posted.post_id == here] or known
    meant = [*filter(likely, known)] or known[:1]
    if own_first:
        entered = await ctx.read(finding.entered_by, ctx.user_id, ctx.member.guild_id)
        meant = [league for league in meant if league.id in entered] or meant
    if not meant:
        named = f" called “{which}”" if which else ""
        raise Refused(f"There is no league{named} here. A moderator can use /league create.")
    if len(meant) > 1:
        names = listed((league.name for league in meant), "or")
        raise Refused(f"Which league? Choose {names} with the option “league”.")
    return meant[0].id

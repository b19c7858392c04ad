"""What a moderator does with a league: create it, start it, and end it early."""

import re
from dataclasses import dataclass

from bot import utc
from bot.model.ids import LeagueId
from bot.model.leagues import MOST_LEAGUES, League, LeagueStage, Season
from bot.model.moderation import Member
from bot.model.table import DEFAULT_PACE
from bot.play.admission import check_allowed
from bot.play.authority import authorised, record
from bot.play.batch import Batch
from bot.play.leagues.rounds import schedule_round
from bot.play.leagues.schedule import fewest_entrants
from bot.play.leagues.standings import all_pools, champions
from bot.store import leagues
from games.core.fuzzy import words_in
from games.core.game import LENGTH, QUICK, AnyGame
from games.core.refusal import Refused
from games.core.words import counted

USUAL_SEATS = 4


@dataclass(frozen=True)
class Format:
    """A league's settings as they were typed. None stands for the default."""

    seats: int | None = None
    length: str | None = None
    options: str | None = None
    pace: int | None = None
    at_a_time: int | None = None
    final: bool = True


async def create(
    batch: Batch, member: Member, channel_id: int, name: str, game: AnyGame, typed: Format
) -> League:
    tx, name = batch.tx, " ".join(name.split())
    setup = await authorised(tx, member)
    check_allowed(setup, game.key, channel_id)
    live = [each.name for each in await leagues.in_server(tx, member.guild_id) if each.is_live]
    if not name or name.casefold() in map(str.casefold, live):
        raise Refused("A league needs a name that no other here is using.")
    if len(live) >= MOST_LEAGUES:
        raise Refused(f"A server can have {MOST_LEAGUES} leagues going. End one first.")
    seats = typed.seats or min(USUAL_SEATS, game.seats[-1])
    game.check_seats(seats)
    options = _read_options(typed.options or "")
    if typed.length or game.has_quick_version:
        options = {LENGTH: typed.length or QUICK} | options
    game.settings(options)  # Refuses any that the game does not have.
    league = League(
        guild_id=member.guild_id,
        channel_id=channel_id,
        name=name,
        game_key=game.key,
        options=options,
        seats=seats,
        pace=typed.pace or setup.pace or DEFAULT_PACE,
        at_a_time=typed.at_a_time or (2 if seats == 2 else 3),
        final=typed.final,
    )
    await leagues.add(tx, league)
    batch.leagues.add(league.id)
    await record(tx, member, f"created the league “{name}”", "")
    return league


async def start(batch: Batch, member: Member, league_id: LeagueId) -> Season:
    await authorised(batch.tx, member)
    season = await batch.season(league_id)
    league, needed = season.league, fewest_entrants(season.league.seats)
    if league.stage is not LeagueStage.SIGN_UP:
        raise Refused("That league has already started.")
    if len(season.entrants) < needed:
        raise Refused(f"It needs {counted(needed, 'entrant')}, and has {len(season.entrants)}.")
    league.stage, league.began = LeagueStage.RUNNING, utc.now()
    await leagues.set_stage(batch.tx, league)
    await schedule_round(batch.tx, season, [*season.entrants.values()])
    await record(batch.tx, member, f"started the league “{league.name}”", "")
    return season


async def end(batch: Batch, member: Member, league_id: LeagueId, *, confirmed: bool) -> bool:
    """End a league with its standings as they are. Running games go on, and do not count.

    Once it has started this needs to be `confirmed`, and returns False if not.
    """
    await authorised(batch.tx, member)
    season = await batch.season(league_id)
    league, unsettled = season.league, [each for each in season.fixtures if not each.is_settled]
    if not league.is_live:
        raise Refused("That league is over already.")
    if season.entrant(member.user_id) in champions(all_pools(season)):
        raise Refused("Ending it now would make you champion, so that is for another moderator.")
    if season.fixtures and not confirmed:
        return False
    for fixture in unsettled:
        if fixture.table_id:
            async with batch.changing(fixture.table_id) as change:
                change.table.league = None
                await change.announce("The league has ended, so this game no longer counts in it.")
        fixture.void = True
    await leagues.save_fixtures(batch.tx, league.id, unsettled)
    league.stage = LeagueStage.OVER if season.fixtures else LeagueStage.CANCELLED
    await leagues.set_stage(batch.tx, league)
    await record(batch.tx, member, f"ended the league “{league.name}”", "")
    return True


def _read_options(text: str) -> dict[str, str]:
    """Read options typed as 'target=8, heroes: tiebreak'."""
    pairs = [words_in(part) for part in re.split("[,;]", text) if words_in(part)]
    if any(len(pair) != 2 for pair in pairs):
        raise Refused("Write options as a name and a value, with commas between: target=8.")
    return {pair[0]: pair[1] for pair in pairs}

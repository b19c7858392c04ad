"""What a moderator does with a league: create, start, move or end it, and remove an entrant."""

import re
from dataclasses import dataclass
from itertools import count

from msgspec import structs

from bot import utc
from bot.model.delivery import Destination
from bot.model.ids import LeagueId, UserId
from bot.model.leagues import (
    LONGEST_NAME,
    MOST_LEAGUES,
    League,
    LeaguePosted,
    LeagueStage,
    Season,
    running_tables,
)
from bot.model.letters import EntrantNews, Moderated
from bot.model.moderation import Member
from bot.model.table import DEFAULT_PACE
from bot.play.admission import check_allowed
from bot.play.authority import authorised, record
from bot.play.batch import Batch
from bot.play.leagues import entrants
from bot.play.leagues.finals import release
from bot.play.leagues.rounds import begin
from bot.play.leagues.schedule import fewest_entrants
from bot.play.moderation import moving, stakes
from bot.play.typed_text import one_line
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
    sign_up_days: int | None = None


async def create(
    batch: Batch,
    member: Member,
    channel_id: int,
    name: str,
    game: AnyGame,
    typed: Format,
    not_before: int = 0,
) -> League:
    setup = await authorised(batch.tx, member)
    seats = typed.seats or min(USUAL_SEATS, game.seats[-1])
    game.check_seats(seats)
    options = _read_options(typed.options or "")
    if typed.length or game.has_quick_version:
        options = {LENGTH: typed.length or QUICK} | options
    game.settings(options)  # Refuses any that the game does not have.
    league = League(
        guild_id=member.guild_id,
        channel_id=channel_id,
        name=one_line(name),
        game_key=game.key,
        options=options,
        seats=seats,
        pace=typed.pace or setup.pace or DEFAULT_PACE,
        at_a_time=typed.at_a_time or (2 if seats == 2 else 3),
        final=typed.final,
        sign_up_days=typed.sign_up_days,
        not_before=not_before,
    )
    return await _open_sign_up(batch, member, league)


async def next_season(batch: Batch, member: Member, league_id: LeagueId, not_before: int) -> League:
    """Open a sign-up with the settings of a league that is over."""
    await authorised(batch.tx, member)
    last = (await leagues.season(batch.tx, league_id)).league
    known = await leagues.in_server(batch.tx, last.guild_id)
    if last.stage is not LeagueStage.OVER:
        raise Refused("That league is not over yet.")
    if following := next((each for each in known if each.follows == last.id), None):
        raise Refused(f"That league has had its next season opened already: “{following.name}”.")
    league = structs.replace(
        last,
        name=_next_name(last.name, {each.name.casefold() for each in known}),
        follows=last.id,
        stage=LeagueStage.SIGN_UP,
        began=0,
        not_before=not_before,
        paused=False,
        crowned=[],
        posted=LeaguePosted(),
    )
    return await _open_sign_up(batch, member, league)


async def start(batch: Batch, member: Member, league_id: LeagueId) -> Season:
    await authorised(batch.tx, member)
    season = await batch.season(league_id)
    league, needed = season.league, fewest_entrants(season.league.seats)
    if league.stage is not LeagueStage.SIGN_UP:
        raise Refused("That league has already started.")
    if len(season.remaining) < needed:
        raise Refused(f"It needs {counted(needed, 'entrant')}, and has {len(season.remaining)}.")
    await begin(batch.tx, season)
    await record(batch, member, f"started the league “{league.name}”", "")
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
    stakes.check_may_end_league(season, member.user_id)
    if season.fixtures and not confirmed:
        return False
    await release(batch, unsettled, "The season has been ended")
    for fixture in unsettled:
        fixture.void = True
    await leagues.save_fixtures(batch.tx, league.id, unsettled)
    league.stage = LeagueStage.OVER if season.fixtures else LeagueStage.CANCELLED
    await leagues.set_stage(batch.tx, league)
    await record(batch, member, f"ended the league “{league.name}”", "")
    return True


async def remove(
    batch: Batch,
    member: Member,
    league_id: LeagueId,
    user_id: UserId,
    reason: str,
    *,
    confirmed: bool,
) -> League:
    """Withdraw an entrant, who cannot sign up for this league again."""
    await authorised(batch.tx, member)
    season = await batch.season(league_id)
    league, entrant = season.league, season.entrant(user_id)
    if not league.is_live:
        raise Refused("That league is over.")
    if entrant is None or entrant.withdrawn:
        raise Refused("They are not in that league.")
    running = running_tables(season.games_of(entrant))
    await stakes.charge_removal(
        batch, member.user_id, user_id, running, [league_id], confirmed=confirmed
    )
    done = f"removed an entrant from the league “{league.name}”"
    act_id = await record(batch, member, done, reason, user_id)
    for table_id in running:
        await batch.owe_at(Destination(table_id), Moderated(act_id))
    if league.stage is LeagueStage.SIGN_UP:
        entrant.withdrawn = True  # Their row stays until the start, to keep them from joining.
        await leagues.save_entrant(batch.tx, league_id, entrant)
    else:
        await entrants.drop(batch, season, entrant, by=member.user_id)
    await entrants.tell(batch, season, entrant, EntrantNews.REMOVED)
    return league


async def move(
    batch: Batch, member: Member, league_id: LeagueId, channel_id: int
) -> tuple[League, int]:
    """Move a league to this channel. Returns it, and how many running games went with it."""
    await authorised(batch.tx, member)
    league = (await batch.season(league_id)).league
    if league.channel_id == channel_id:
        raise Refused(
            "That league is here already. Type this in the channel that it is to move to."
        )
    moved = await moving.move_league(batch, league_id, channel_id)
    await record(batch, member, f"moved the league “{league.name}” to another channel", "")
    return league, len(moved)


async def _open_sign_up(batch: Batch, member: Member, league: League) -> League:
    tx = batch.tx
    check_allowed(await authorised(tx, member), league.game_key, league.channel_id)
    live = [each.name for each in await leagues.in_server(tx, member.guild_id) if each.is_live]
    if not league.name:
        raise Refused("A league needs a name that can be seen.")
    if league.name.casefold() in map(str.casefold, live):
        raise Refused("A league needs a name that no other here is using.")
    if len(live) >= MOST_LEAGUES:
        raise Refused(f"A server can have {MOST_LEAGUES} leagues going. End one first.")
    if league.sign_up_days:
        league.starts = utc.now() + league.sign_up_days * utc.DAY
    await leagues.add(tx, league)
    batch.leagues.add(league.id)
    await record(batch, member, f"created the league “{league.name}”", "")
    return league


def _next_name(name: str, taken: set[str]) -> str:
    """“Winter” is followed by “Winter, season 2”, and that by “Winter, season 3”."""
    stem = re.sub(r", season \d+$", "", name)
    endings = (f", season {number}" for number in count(2))
    names = (stem[: LONGEST_NAME - len(ending)] + ending for ending in endings)
    return next(each for each in names if each.casefold() not in taken)


def _read_options(text: str) -> dict[str, str]:
    """Read options typed as 'target=8, heroes: tiebreak'."""
    pairs = [words_in(part) for part in re.split("[,;]", text) if words_in(part)]
    if any(len(pair) != 2 for pair in pairs):
        raise Refused("Write options as a name and a value, with commas between: target=8.")
    return {pair[0]: pair[1] for pair in pairs}

"""What a moderator may do where they have a stake in the result. Every act is checked here.

A server may have only one moderator, who must be able to remove a pest. So that is never refused,
but the moderator cannot gain by it.
"""

from collections.abc import Iterable
from copy import deepcopy
from enum import Enum, auto

from bot.model.ids import LeagueId, TableId, UserId
from bot.model.leagues import WIN, Entrant, LeagueStage, Season
from bot.model.player import Counting, SeatStatus
from bot.model.table import Status, Table
from bot.play.batch import Batch
from bot.play.leagues.entrants import strike_out
from bot.play.leagues.standings import latest_standing
from bot.play.seats import is_barred
from bot.store import leagues, tables
from games.core.refusal import Refused
from games.core.seats import REFEREE

_FOR_ANOTHER = "so this is for another moderator"
_STILL_ALLOWED = "You can pause, resume and extend, and skip a player whose time is up."


class Sway(Enum):
    """How far an act can decide a game."""

    NONE = auto()
    """It only stops or extends clocks, or does what any player could."""
    PLAY = auto()
    """It makes or takes back moves, or stops the game."""
    REMOVAL = auto()
    """It takes someone's seat from them."""
    RESULT = auto()
    """It names the winner, or strikes out the result."""


async def weigh_act(
    batch: Batch,
    moderator_id: UserId,
    table: Table,
    sway: Sway,
    subject_id: UserId | None,
    *,
    confirmed: bool,
) -> None:
    """Refuse an act at one table if it is for another moderator, or charge for a removal."""
    if sway is Sway.NONE:
        return
    if sway is Sway.REMOVAL and subject_id and _are_rivals(table, moderator_id, subject_id):
        league_ids = [table.league.id] if table.league else []
        await charge_removal(
            batch, moderator_id, subject_id, [table.id], league_ids, confirmed=confirmed
        )
        return
    still_allowed = f" {_STILL_ALLOWED}" if table.status is Status.RUNNING else ""
    if _has_played(table, moderator_id) and (table.rated or sway is Sway.RESULT):
        raise Refused(f"You have played in that game, {_FOR_ANOTHER}.{still_allowed}")
    if table.league and (await batch.season(table.league.id)).entrant(moderator_id):
        raise Refused(f"You have entered that game's league, {_FOR_ANOTHER}.{still_allowed}")


def check_may_end_league(season: Season, moderator_id: UserId) -> None:
    if season.league.stage is LeagueStage.RUNNING and season.entrant(moderator_id):
        raise Refused(f"You have entered that league, {_FOR_ANOTHER}.")


def check_may_ban(moderator_id: UserId, user_id: UserId) -> None:
    if user_id == moderator_id:
        raise Refused("You cannot ban yourself. To leave a game, use /resign.")


async def charge_removal(
    batch: Batch,
    moderator_id: UserId,
    user_id: UserId,
    table_ids: Iterable[TableId],
    league_ids: Iterable[LeagueId],
    *,
    confirmed: bool,
) -> None:
    """See that a moderator gains nothing by removing someone from these games and leagues.

    Call it before the removal. If that would cost them anything, it must be `confirmed`.
    """
    at_stake = [await tables.load(batch.tx, table_id) for table_id in table_ids]
    games = [table for table in at_stake if _are_rivals(table, moderator_id, user_id)]
    costs = [f"{table.title} can count for you only as a loss." for table in games]
    titles: list[tuple[LeagueId, Entrant]] = []
    for league_id in league_ids:
        season = await batch.season(league_id)
        own, rival = season.entrant(moderator_id), season.entrant(user_id)
        if not (own and rival and _both_compete(season, own, rival)):
            continue
        if own.contends and _stands_in_the_way(season, own, rival):
            titles.append((league_id, own))
            costs.append(f"You cannot be the champion of “{season.league.name}”.")
        elif not games and _have_yet_to_meet(season, own, rival):
            costs.append(f"You score nothing against them in “{season.league.name}”.")
    if costs and not confirmed:
        raise Refused(
            "Nothing is done yet. They are your rival, so removing them has a price. "
            f"{' '.join(costs[-6:])} Ask another moderator, or repeat this with confirm: True."
        )
    for table in games:
        await _mark_seats(batch, table.id, moderator_id, user_id)
    for league_id, own in titles:
        own.cannot_be_champion = True
        await leagues.save_entrant(batch.tx, league_id, own)


async def _mark_seats(batch: Batch, table_id: TableId, moderator_id: UserId, rival: UserId) -> None:
    async with batch.changing(table_id) as change:
        for player in change.table.seating.players:
            if player.user_id == moderator_id:
                player.counting = Counting.ONLY_A_LOSS
            elif player.user_id == rival and player.counting is Counting.ALWAYS:
                player.counting = Counting.NEVER


def _has_played(table: Table, user_id: UserId) -> bool:
    played = any(player.user_id == user_id for player in table.seating.all_who_played)
    return bool(table.entries) and (played or is_barred(table, user_id))


def _are_rivals(table: Table, moderator_id: UserId, user_id: UserId) -> bool:
    """Whether the moderator has had a seat in this running game, and the other holds another."""
    own, other = table.seating.record_of(moderator_id), table.seating.record_of(user_id)
    if not (table.status is Status.RUNNING and own and other):
        return False
    seated = other.status in (SeatStatus.PLAYING, SeatStatus.MINDED)
    opposed = own.seat != other.seat and REFEREE not in (own.seat, other.seat)
    return seated and opposed and own.status is not SeatStatus.INVITED


def _both_compete(season: Season, own: Entrant, rival: Entrant) -> bool:
    running = season.league.stage is LeagueStage.RUNNING
    return running and own is not rival and not (own.withdrawn or rival.withdrawn)


def _stands_in_the_way(season: Season, own: Entrant, rival: Entrant) -> bool:
    """Whether the rival is level or ahead, or striking out their games would lift the moderator.

    The games that the two have yet to finish against each other count as the rival's wins.
    """
    own_round, own_standing = latest_standing(season, own)
    rivals_round, rivals_standing = latest_standing(season, rival)
    unfinished = [game for game in own_standing.games if not game.is_settled]
    conceded = WIN * sum(rival.number in game.entrants for game in unfinished)
    if (rivals_round, rivals_standing.points + conceded) >= (own_round, own_standing.points):
        return True
    without = deepcopy(season)
    strike_out(without, without.entrants[rival.number])
    return latest_standing(without, own)[1].place < own_standing.place


def _have_yet_to_meet(season: Season, own: Entrant, rival: Entrant) -> bool:
    return any(rival.number in game.entrants and game.is_to_come for game in season.games_of(own))

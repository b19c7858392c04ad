"""Who goes on from a finished round, and drawing the next again if a ruling has changed that."""

from collections.abc import Iterable

from bot.model.leagues import Entrant, Fixture, LeagueStage, Season, running_tables
from bot.model.letters import EntrantNews
from bot.play.batch import Batch
from bot.play.leagues.entrants import tell
from bot.play.leagues.standings import all_pools
from bot.store import leagues


def going_on(season: Season, round: int) -> list[Entrant]:
    """Who plays the round after this one, or nobody if this one decides the league.

    They are the pool winners. If those are too few to fill a table, the best of the rest join them.
    """
    league, pools = season.league, [pool for pool in all_pools(season) if pool.round == round]
    winners = [leader for pool in pools for leader in pool.leaders]
    field = [each for pool in pools for each in pool.standings if each.entrant.contends]
    field.sort(key=lambda s: (s.entrant not in winners, s.place, -s.points, -s.tiebreak))
    best = [standing.entrant for standing in field[: max(len(winners), league.seats)]]
    undecided = league.final and len(pools) > 1 and len(winners) > 1
    # If everyone is level, another round would only be the same again.
    narrows = league.seats <= len(best) < sum(len(pool.standings) for pool in pools)
    return best if undecided and narrows else []


async def redraw_if_changed(batch: Batch, before: Season) -> None:
    """Take back the latest round if a ruling has changed who earned a place in it.

    The league then draws it afresh. A round with a finished game stands.
    """
    season = await batch.season(before.league.id)
    if season.league.stage is not LeagueStage.RUNNING:
        return
    round = season.fixtures[-1].round
    games = [fixture for fixture in season.fixtures if fixture.round == round]
    if round == 1 or any(game.table_id and game.points and not game.void for game in games):
        return
    earned, earned_before = (
        {entrant.number for entrant in going_on(each, round - 1)} for each in (season, before)
    )
    if earned != earned_before:
        await release(batch, games, "A ruling has changed who is in this round")
        await leagues.remove_round(batch.tx, season.league.id, round)
        for number in sorted(earned_before - earned):
            await tell(batch, season, season.entrants[number], EntrantNews.LOST_PLACE)


async def release(batch: Batch, fixtures: Iterable[Fixture], why: str) -> None:
    """Let those of the games that are running go on outside their league."""
    for table_id in running_tables(fixtures):
        async with batch.changing(table_id) as change:
            change.table.league = None
            await change.announce(f"{why}, so this game no longer counts in the league.")

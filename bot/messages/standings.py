"""A pool's standings and cross table, as a picture."""

from bot.model.leagues import Entrant, League
from bot.play.leagues.standings import Pool, Standing
from renderers.league import Meeting, Row, pool_picture
from renderers.renderer import Picture


def pool_standings(league: League, pool: Pool) -> Picture:
    rows = [_row(standing, pool) for standing in pool.standings]
    finished = all(game.is_settled for standing in pool.standings for game in standing.games)
    subtitle = " · ".join(filter(None, [league.game.title, pool.name]))
    return pool_picture(league.name, subtitle, rows, duels=league.seats == 2, finished=finished)


def _row(standing: Standing, pool: Pool) -> Row:
    place, entrant, points, tiebreak, games = standing

    def meeting(rival: Entrant) -> Meeting:
        shared = [game for game in games if rival is not entrant and rival.number in game.entrants]
        scores = [n for game in shared if (n := game.points_of(entrant.number)) is not None]
        return Meeting(
            sum(scores) if scores else None,
            running=any(game.is_running for game in shared),
            to_come=any(game.is_to_come for game in shared),
            void=any(game.void for game in shared),
        )

    meetings = [meeting(other.entrant) for other in pool.standings]
    played, counting = standing.played, sum(not game.void for game in games)
    leads = entrant in pool.leaders
    return Row(
        place, entrant.name, points, tiebreak, played, counting, entrant.withdrawn, meetings, leads
    )

"""Each pool's table, worked out afresh from its fixtures, and who has won."""

from collections import defaultdict
from typing import NamedTuple

from bot.model.leagues import WIN, Entrant, Fixture, Season


class Standing(NamedTuple):
    place: int
    """Those who are level on points and tiebreak share a place."""
    entrant: Entrant
    points: int
    tiebreak: float
    games: list[Fixture]

    @property
    def played(self) -> int:
        return sum(game.points_of(self.entrant.number) is not None for game in self.games)


class Pool(NamedTuple):
    round: int
    number: int
    name: str
    """Empty for a league's only pool."""
    standings: list[Standing]

    @property
    def leaders(self) -> list[Entrant]:
        """The best placed of those who have scored, and can still win the league."""
        contenders = [each for each in self.standings if each.points and each.entrant.contends]
        return [each.entrant for each in contenders if each.place == contenders[0].place]


def all_pools(season: Season) -> list[Pool]:
    """Every pool's standings, with the latest round first."""
    games = defaultdict(list)
    for fixture in season.fixtures:
        games[fixture.round, fixture.pool].append(fixture)
    return [
        Pool(round, number, _name(round, number, (round, 2) in games), _table(season, fixtures))
        for (round, number), fixtures in sorted(games.items(), key=lambda item: -item[0][0])
    ]


def latest_round(pools: list[Pool]) -> list[Pool]:
    return [pool for pool in pools if pool.round == pools[0].round]


def champions(pools: list[Pool]) -> list[Entrant]:
    """The leaders of the last round in which anyone scored."""
    scored = [pool for pool in pools if pool.leaders]
    return [leader for pool in latest_round(scored) for leader in pool.leaders]


def latest_standing(season: Season, entrant: Entrant) -> tuple[int, Standing]:
    """The last round that an entrant has reached, and how they stand in it."""
    return next(
        (pool.round, standing)
        for pool in all_pools(season)
        for standing in pool.standings
        if standing.entrant.number == entrant.number
    )


def _name(round: int, number: int, has_others: bool) -> str:
    if round == 1:
        return f"Pool {number}" if has_others else ""
    return f"Round {round}, pool {number}" if has_others else "Final"


def _table(season: Season, fixtures: list[Fixture]) -> list[Standing]:
    """Rank a pool by points, with whoever has withdrawn last.

    Ties go by Sonneborn–Berger: the rivals' points in each game won, or half of them if it was
    shared.
    """
    numbers = sorted({number for fixture in fixtures for number in fixture.entrants})
    games = {n: [fixture for fixture in fixtures if n in fixture.entrants] for n in numbers}
    points = {n: sum(game.points_of(n) or 0 for game in games[n]) for n in numbers}
    tiebreaks = {
        n: sum(
            (game.points_of(n) or 0) / WIN * points[rival]
            for game in games[n]
            for rival in game.entrants
            if rival != n
        )
        for n in numbers
    }
    ranks = {n: (season.entrants[n].withdrawn, -points[n], -tiebreaks[n]) for n in numbers}
    places = {n: 1 + sum(rank < ranks[n] for rank in ranks.values()) for n in numbers}
    return [
        Standing(places[n], season.entrants[n], points[n], tiebreaks[n], games[n])
        for n in sorted(numbers, key=ranks.__getitem__)
    ]

from collections import Counter
from itertools import combinations

import pytest

from bot.play.leagues.schedule import fewest_entrants, games, pools


def meetings(schedule, size):
    met = Counter(pair for game in schedule for pair in combinations(sorted(game), 2))
    return [met[pair] for pair in combinations(range(size), 2)]


@pytest.mark.parametrize("size", range(2, 8))
def test_a_pool_of_duels_is_a_round_robin_with_the_first_seat_shared_out(size):
    schedule = games(range(size), 2)
    assert set(meetings(schedule, size)) == {1}
    firsts = Counter(first for first, _ in schedule)
    assert all(abs(2 * firsts[entrant] - (size - 1)) <= 1 for entrant in range(size))


@pytest.mark.parametrize("seats", range(3, 9))
def test_at_larger_tables_everyone_takes_each_seat_once_and_pairs_meet_equally_often(seats):
    for size in range(seats, 14):
        schedule = games(range(size), seats)
        assert all(len(set(game)) == seats for game in schedule)
        assert all(sorted(seat) == [*range(size)] for seat in zip(*schedule, strict=True))
        assert max(met := meetings(schedule, size)) - min(met) <= 1


@pytest.mark.parametrize("seats", range(2, 9))
def test_any_number_of_entrants_is_split_into_pools_that_can_play(seats):
    for count in range(fewest_entrants(seats), 130):
        split = pools(range(count), seats)
        sizes = [len(pool) for pool in split]
        assert sorted(entrant for pool in split for entrant in pool) == [*range(count)]
        assert fewest_entrants(seats) <= min(sizes) >= max(sizes) - 1
        assert max(sizes) <= (7 if seats == 2 else max(13, 2 * seats - 1))

from games.core.match import Match
from games.deu.game import DEU


def test_easy_beats_random():
    levels = [["easy", "random"], ["random", "easy"]]
    results = [Match(DEU, 2, bytes([n])).play_out(levels[n % 2]) for n in range(40)]
    assert sum(result.winners == (n % 2,) for n, result in enumerate(results)) >= 32

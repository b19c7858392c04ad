from games.core.match import Match
from games.herald.game import HERALD


def test_easy_beats_two_random_players():
    wins = 0
    for seed in range(21):
        levels = ["easy" if seat == seed % 3 else "random" for seat in range(3)]
        wins += Match(HERALD, 3, bytes([seed])).play_out(levels).winners == (seed % 3,)
    assert wins >= 17

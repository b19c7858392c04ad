import os
import subprocess
import sys

import pytest

PLAY = """
from games.core.exports import digest
from games.core.match import Match
from games.registry import ONLINE

for game in ONLINE.values():
    match = Match(game, game.seats[0], b"key")
    for _ in range(4):
        match.play_next([game.levels[0]] * game.seats[0])
    match.play_out(["easy", "random"] * game.seats[0])
    print(digest(match.state))
"""


@pytest.mark.thorough
def test_a_seed_plays_the_same_game_in_every_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second

import os
import subprocess
import sys
from dataclasses import replace

from games.core.record import edition
from games.registry import EVERY

PLAY = """
from games.core.match import Match
from games.core.record import digest, edition
from games.registry import EVERY, GAMES

print(*map(edition, EVERY.values()))
for game in GAMES.values():
    match = Match(game, game.seats[0], b"key")
    for _ in range(4):
        match.play_next(["strong"] * game.seats[0])
    match.play_out(["easy", "random", "easy"])
    print(digest(match.state))
"""


def test_a_seed_plays_the_same_game_in_every_process():
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", PLAY], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in "12"
    )
    assert first == second
    assert first.decode().split()[: len(EVERY)] == [edition(game) for game in EVERY.values()]


def test_the_edition_changes_with_the_rules():
    game = EVERY["iliad"]
    shorter = replace(
        game, start=lambda n, options, dice: game.start(n, {**options, "target": "5"}, dice)
    )
    assert edition(shorter) != edition(game) == edition(replace(game))

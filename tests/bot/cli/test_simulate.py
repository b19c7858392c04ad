import json

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot.cli import app
from bot.cli.simulation import interval


def simulate(arguments):
    return CliRunner().invoke(app, ["simulate", *arguments.split()])


def test_json_gives_shares_by_entrant_and_a_seed_repeats_them():
    command = "iliad --seats random,easy,random --games 12 --seed 4 --option target=8 --json"
    first, second = (json.loads(simulate(command).stdout) for _ in range(2))
    assert (first["games"], first["finished"]) == (12, 12)
    assert sum(first["wins"]) == pytest.approx(1) == sum(first["wins_by_position"])
    assert first["wins"][1] > 0.7 > max(first["wins_by_position"])
    assert first.pop("moves_per_second") > 0 < second.pop("moves_per_second")
    assert first == second


def test_a_quick_game_and_plans_each_save_hand_offs_and_days():
    runs = ("", "--length quick", "--length Quick --plans")
    tallies = [json.loads(simulate(f"iliad --games 9 --json {run}").stdout) for run in runs]
    for figure in ("median_handoffs", "median_days"):
        full, quick, planned = (tally[figure] for tally in tallies)
        assert full > quick > planned > 0
    assert "full or quick" in simulate("iliad --length short").output


def test_the_interval_is_wilsons():
    assert (interval(50, 100), interval(20, 20)) == ((0.404, 0.596), (0.839, 1.0))


def test_images_show_the_first_game(tmp_path):
    result = simulate(f"iliad --games 1 --option target=8 --images {tmp_path / 'new'}")
    assert "1 of 1 games ended" in result.output
    with Image.open(tmp_path / "new" / "iliad-0005-board.png") as image:
        assert image.width >= 800


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "no game “chess”"),
        ("iliad --seats easy,easy", "3–5 players, not 2"),
        ("iliad --seats easy,easy,clever", "no player “clever”"),
        ("iliad --option target=9", "12, 8 or 6"),
        ("iliad --option speed=9", "no option “speed”"),
        ("iliad --option target", "KEY=VALUE"),
    ],
)
def test_bad_arguments_name_their_cause(arguments, cause):
    result = simulate(arguments)
    assert result.exit_code == 2
    assert cause in result.output

import tomllib
from pathlib import Path

from typer.testing import CliRunner

from bot.cli import app

PROJECT = Path(__file__).parents[3] / "pyproject.toml"


def test_version_is_that_of_the_package():
    written = tomllib.loads(PROJECT.read_text(encoding="utf-8"))["project"]["version"]
    shown = CliRunner().invoke(app, ["--version"])
    assert (shown.exit_code, shown.output) == (0, f"Polemos {written}\n")

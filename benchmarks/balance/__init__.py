"""`strong` against itself, measured against the targets that the house numbers were tuned for."""

from importlib import import_module
from pkgutil import iter_modules

from benchmarks.timing import Rows


def run(quick: bool) -> Rows:
    games = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
    return [row for game in games for row in game.run(quick)]

"""What a person gains by trying to cheat the computers in deals."""

from importlib import import_module
from pkgutil import iter_modules

from benchmarks.timing import Rows
from games.registry import GAMES


def run(quick: bool) -> Rows:
    names = [module.name for module in iter_modules(__path__) if module.name in GAMES]
    return [row for name in names for row in import_module(f"{__name__}.{name}").run(quick)]

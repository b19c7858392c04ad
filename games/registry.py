"""The games that the bot offers. Each key also names a module of `renderers` and of `cogs`."""

from games.core.game import AnyGame
from games.iliad.game import ILIAD

GAMES: dict[str, AnyGame] = {game.key: game for game in [ILIAD]}

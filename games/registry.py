"""The games that the bot offers. Each key also names a module of `renderers` and of `cogs`."""

from games.core.game import AnyGame
from games.deu.game import DEU
from games.iliad.game import ILIAD
from games.phalanx.game import PHALANX
from games.triumph.game import TRIUMPH

_ALL: list[AnyGame] = [ILIAD, DEU, PHALANX, TRIUMPH]

GAMES = {game.key: game for game in _ALL}

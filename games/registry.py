"""The games that the bot offers. Each key also names a module of `renderers` and of `cogs`."""

from games.core.game import AnyGame
from games.deu.game import DEU
from games.herald.control.game import CONTROL
from games.herald.game import HERALD
from games.iliad.game import ILIAD
from games.phalanx.game import PHALANX
from games.triumph.game import TRIUMPH
from games.triumph.tabletop.game import TABLETOP

_ALL: list[AnyGame] = [ILIAD, DEU, PHALANX, HERALD, TRIUMPH, CONTROL, TABLETOP]

EVERY = {game.key: game for game in _ALL}
GAMES = {key: game for key, game in EVERY.items() if not game.referee}
"""Those that the bot runs by itself. The rest are their refereed modes."""

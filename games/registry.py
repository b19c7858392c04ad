"""The games that the bot has. Each key also names a module of `renderers` and of `cogs`."""

from games.core.game import AnyGame
from games.deu.game import DEU
from games.herald.control.game import CONTROL
from games.herald.game import HERALD
from games.iliad.game import ILIAD
from games.phalanx.game import PHALANX
from games.tricks.game import TRICKS
from games.triumph.game import TRIUMPH
from games.triumph.tabletop.game import TABLETOP


def _by_key(*games: AnyGame) -> dict[str, AnyGame]:
    return {game.key: game for game in games}


GAMES = _by_key(ILIAD, DEU, PHALANX, HERALD, TRIUMPH)
"""The games that players are offered, which the bot runs by itself."""
MODES = _by_key(CONTROL, TABLETOP)
"""Their refereed modes."""
UNLISTED = _by_key(TRICKS)
"""Games that only the tests, `polemos demo` and `polemos simulate` play."""

ONLINE = GAMES | UNLISTED
EVERY = GAMES | MODES | UNLISTED

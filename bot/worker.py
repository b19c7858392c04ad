"""What runs in the computer players' process. It imports the rules and nothing else."""

import os
import signal
from multiprocessing import parent_process
from threading import Thread

from games.core.chance import Chance
from games.core.game import SeatView
from games.registry import GAMES


def think(game: str, level: str, view: SeatView, key: bytes) -> object:
    return GAMES[game].think(level, view, Chance(key))


def settle_in() -> None:
    """Leave Ctrl-C to the bot, and do not outlive a bot that was killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    Thread(target=_exit_with_the_bot, daemon=True).start()


def _exit_with_the_bot() -> None:
    if bot := parent_process():
        bot.join()
        os._exit(0)
